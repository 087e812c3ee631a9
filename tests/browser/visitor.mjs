import { readFile } from "node:fs/promises";

/** Uses the page as a person does, through real events, aiming at controls and marks by id. */
export class Visitor {
  /** Uncaught exceptions and console errors, such as a blocked request. */
  errors = [];

  constructor(page, home) {
    this.page = page;
    this.home = home;
    page.on("pageerror", (error) => this.errors.push(error.stack ?? String(error)));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
  }

  /**
   * Loads the page afresh, at a link if one is given. Unless `newcomer`, it is past the first
   * screen, and has chosen to keep the input panel and a match's text open.
   */
  async open(url = this.home, { newcomer = false } = {}) {
    await this.page.addInitScript(() => {
      window.plygroundProbe ??= true;
    });
    if (!newcomer) {
      await this.page.addInitScript(() => {
        if (window !== top || location.protocol === "about:") return;
        if (!history.state) history.replaceState({}, "");
        try {
          localStorage["plyground.input"] ??= "open";
          sessionStorage["plyground.text"] ??= "open";
        } catch {
          // The test has turned storage off.
        }
      });
    }
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.ready();
    return this;
  }

  /** Opens the page with a clock that moves only when `page.clock` says, however busy the machine. */
  async openWithStoppedClock(url) {
    const DAY = 86_400_000;
    await this.page.clock.install({ time: 0 });
    await this.open(url);
    await this.page.clock.pauseAt(DAY);
    return this;
  }

  ready = () => this.page.evaluate(() => window.plyground.ready);
  state = () => this.page.evaluate(() => window.plyground.state());
  link = () => this.page.evaluate(() => window.plyground.link());
  load = (text, field) =>
    this.page.evaluate(([...values]) => window.plyground.load(...values), [text, field]);

  /** The canvas after all input so far: `{marks, texts, explanation, glyphMissing, animating, busy}`. */
  look = () => this.page.evaluate(() => window.plygroundProbe.look());
  texts = async () => (await this.look()).texts;
  explanation = async () => (await this.look()).explanation;

  /** Waits until nothing moves and no job runs. */
  settle = () =>
    this.page.waitForFunction(
      () => {
        const { animating, busy } = window.plygroundProbe.look();
        return !animating && !busy;
      },
      null,
      { polling: 100 },
    );

  async has(id) {
    return (await this.look()).marks.some(([name]) => name === id);
  }

  /** Waits for a control or a mark, and gives its place in the window. A control is scrolled to. */
  async rect(id) {
    const found = await this.page.waitForFunction(
      (wanted) => {
        window.plygroundProbe.look();
        const control = document.querySelector(`[data-control="${CSS.escape(wanted)}"]`);
        control?.dispatchEvent(new Event("focus"));
        const mark = window.plygroundProbe.look().marks.find(([name]) => name === wanted);
        if (!mark) return control?.isConnected && control.getBoundingClientRect().toJSON();
        const { left, top } = document.getElementById("stage").getBoundingClientRect();
        const [x, y, width, height] = mark[1];
        return { x: left + x, y: top + y, width, height };
      },
      id,
      { polling: 100, timeout: 60_000 },
    );
    return found.jsonValue();
  }

  /** `[x, y]` of a target, which is an id or such a pair. `at` gives fractions of an id's size. */
  async point(target, at = [0.5, 0.5]) {
    if (Array.isArray(target)) return target;
    const { x, y, width, height } = await this.rect(target);
    return [x + width * at[0], y + height * at[1]];
  }

  hover = async (target, at) => this.page.mouse.move(...(await this.point(target, at)));
  click = async (target, at) => this.page.mouse.click(...(await this.point(target, at)));
  tap = async (target, at) => this.page.touchscreen.tap(...(await this.point(target, at)));

  async drag(from, to) {
    const end = await this.point(to);
    await this.hover(from);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 3 });
    await this.page.mouse.up();
  }

  async wheel(target, deltaY) {
    await this.hover(target);
    const seen = await this.page.evaluateHandle(() => ({
      event: new Promise((done) => addEventListener("wheel", done, { once: true })),
    }));
    await this.page.mouse.wheel(0, deltaY);
    await seen.evaluate(({ event }) => event.then(() => true));
  }

  /** Moves fingers together, each along `[from, to]`: one for a drag, two for a pinch. */
  async swipe(...paths) {
    const session = await this.page.context().newCDPSession(this.page);
    const send = (type, share) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: (type === "touchEnd" ? [] : paths).map(([[x, y], [toX, toY]], id) => ({
          x: x + (toX - x) * share,
          y: y + (toY - y) * share,
          id,
        })),
      });
    await send("touchStart", 0);
    for (const share of [0.4, 0.7, 1]) await send("touchMove", share);
    await send("touchEnd", 1);
    await session.detach();
  }

  /** Presses a button of the header, by way of the menu on a phone. */
  async tool(selector) {
    if (!(await this.page.isVisible(selector))) await this.page.click("#open-tools");
    await this.page.click(selector);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Answers the text dialog. */
  async type(text) {
    await this.page.locator("#prompt[open] #prompt-field :is(input, textarea)").fill(text);
    await this.page.click("#prompt-accept");
  }

  /** Puts text on the real clipboard, and pastes it wherever the focus is. */
  async paste(text) {
    await this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
    await this.press("ControlOrMeta+v");
  }

  /** Drops files, given as `{name: contents}`. They load a moment later, so poll for the result. */
  async drop(files) {
    const encoded = Object.entries(files).map(([name, body]) => [
      name,
      Buffer.from(body).toString("base64"),
    ]);
    await this.page.evaluate((entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, body] of entries) {
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(body), (c) => c.charCodeAt(0))], name),
        );
      }
      const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      document.getElementById("stage").dispatchEvent(event);
    }, encoded);
  }

  /** Does something that saves a file: `{name, bytes}`. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** Paints this frame and all later ones, until the page is loaded again. */
  paint = () =>
    this.page.evaluate(() => {
      window.painting = true;
      dispatchEvent(new Event("toggle"));
      window.plygroundProbe.look();
    });

  /** The device's pixels within a rectangle of the window: `{width, height, data}`, in RGBA. */
  async pixels(rect) {
    await this.paint();
    return this.page.evaluate(({ x, y, width, height }) => {
      // WebGL keeps a frame's pixels only in the task that drew it.
      dispatchEvent(new Event("toggle"));
      window.plygroundProbe.look();
      const canvas = document.getElementById("canvas");
      const { left, top } = canvas.getBoundingClientRect();
      const [across, down, ...size] = [x - left, y - top, width, height].map((length) =>
        Math.round(length * devicePixelRatio),
      );
      const copy = new OffscreenCanvas(...size).getContext("2d");
      copy.drawImage(canvas, -across, -down);
      const data = [...copy.getImageData(0, 0, ...size).data];
      return { width: size[0], height: size[1], data };
    }, rect);
  }

  /** The canvas at rest, as a PNG, with the pointer and the focus out of the way. */
  async picture() {
    await this.page.mouse.move(0, 0);
    await this.page.evaluate(() => document.activeElement?.blur());
    await this.settle();
    await this.paint();
    return this.page.screenshot({ clip: await this.page.locator("#stage").boundingBox() });
  }
}
