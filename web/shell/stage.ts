import type { Display, MainModule, Page, FrameReport as RawReport } from "page-module";
import { byId } from "./dom.ts";
import { isEmbedded } from "./embed.ts";
import type { Preferences } from "./preferences.ts";
import { nextTask } from "./throttle.ts";

/** Embind types a string field by all that it accepts, though it only ever gives a string. */
type FrameReport = { [Key in keyof RawReport]: Extract<RawReport[Key], string | boolean> };

const LONGEST_STEP_SECONDS = 0.5;
const RATIO_CHECK_MILLISECONDS = 250;
const CONTEXT_OPTIONS = { alpha: false, antialias: false, depth: false };

function isCovered(): boolean {
  const covers = "dialog[open], :popover-open, :is(#bad-link, #home, .over):not([hidden])";
  return document.querySelector(covers) !== null;
}

/** Draws the canvas when something has changed, and never otherwise. */
export class Stage {
  readonly element = byId("stage");
  readonly canvas = byId<HTMLCanvasElement>("canvas");
  readonly page: Page;
  framesDrawn = 0;
  animating = false;

  readonly #parts: MainModule["Parts"];
  readonly #preferences: Preferences;
  readonly #listeners: ((report: FrameReport) => void)[] = [];
  #size = { width: 0, height: 0 };
  #request = 0;
  #lastTime = performance.now();
  #hasGraphics = false;
  #isStarted = false;
  #lent = false;

  constructor(module: MainModule, page: Page, preferences: Preferences) {
    this.#parts = module.Parts;
    this.page = page;
    this.#preferences = preferences;
    // At once, since sentences come from the page in the display's language.
    preferences.addEventListener("change", () => this.#measure());
    this.#measure();
  }

  /** Call once the fonts are in. Nothing is drawn until `start`. */
  async prepare(): Promise<void> {
    // Asked for here, since GLFW does not fail gracefully.
    const hasContext = this.canvas.getContext("webgl2", CONTEXT_OPTIONS) !== null;
    await nextTask();
    this.#setGraphics(hasContext && this.page.startCanvas());
    // At once, because resizing clears the canvas.
    const refit = (): void => {
      this.redraw();
      this.flush();
    };
    new ResizeObserver(refit).observe(this.element);
    this.#watchPixelRatio(refit);
    this.#preferences.addEventListener("change", () => this.redraw());
    // Menus and dialogs tell only themselves that they have closed.
    for (const event of ["toggle", "close"]) addEventListener(event, () => this.redraw(), true);
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // asks for the context back
      this.#setGraphics(false);
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.page.restoreCanvas();
      this.#setGraphics(true);
    });
  }

  /** Lays the page out and draws it, each in a task of its own. */
  async start(): Promise<void> {
    await nextTask();
    this.#measure();
    await nextTask();
    document.body.classList.remove("starting");
    this.#isStarted = true;
    this.redraw();
    this.flush();
  }

  afterFrame(listener: (report: FrameReport) => void): void {
    this.#listeners.push(listener);
  }

  redraw(): void {
    if (this.#isStarted && this.#hasGraphics && !this.#lent)
      this.#request ||= requestAnimationFrame(() => this.flush());
  }

  /** Draws now the frame that is due, if any, so that the study reflects all input so far.
   * Returns whether there was one. */
  flush(): boolean {
    if (!this.#request) return false;
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const now = performance.now();
    const seconds = Math.min((now - this.#lastTime) / 1000, LONGEST_STEP_SECONDS);
    this.#lastTime = now;
    this.#measure();
    const report = this.page.frame(seconds) as FrameReport;
    this.framesDrawn++;
    this.animating = report.animating;
    this.element.style.cursor = report.cursor;
    if (report.animating) this.redraw();
    for (const listener of this.#listeners) listener(report);
    return true;
  }

  /** Until `takeBack`, the canvas is hidden, and only `drawLent` draws: a copy of the study. */
  lend(): void {
    this.page.leave();
    this.redraw();
    this.flush();
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#lent = true;
    this.canvas.hidden = true;
    this.page.beginRecording();
  }

  /** Returns whether anything still moves. */
  drawLent(seconds: number, size: Pick<Display, "width" | "height" | "pixelRatio">): boolean {
    this.#measure({ ...size, reducedMotion: false, parts: this.#parts.picture });
    return this.page.frame(seconds).animating;
  }

  takeBack(): void {
    this.page.endRecording();
    this.#lent = false;
    this.canvas.hidden = false;
    this.redraw();
  }

  #measure(changes: Partial<Display> = {}): void {
    // Laying out a page that is being left would be wasted.
    if (!document.hidden || !this.#isStarted) this.#size = this.element.getBoundingClientRect();
    const { width, height } = this.#size;
    const { dark, japanese, reducedMotion } = this.#preferences;
    this.page.setDisplay({
      // A fraction of a pixel would leave the last row or column unpainted.
      width: Math.max(Math.floor(width), 200),
      height: Math.max(Math.floor(height), isEmbedded ? 120 : 200),
      pixelRatio: devicePixelRatio,
      dark,
      japanese,
      reducedMotion,
      covered: document.hidden || isCovered(),
      parts: isEmbedded ? this.#parts.embed : this.#parts.all,
      ...changes,
    });
  }

  #setGraphics(available: boolean): void {
    this.#hasGraphics = available;
    document.body.classList.toggle("text-only", !available);
    byId("no-graphics").hidden = available;
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.redraw();
  }

  /** By looking, since not every way of changing the ratio fires a media query's event. */
  #watchPixelRatio(changed: () => void): void {
    let known = devicePixelRatio;
    setInterval(() => {
      if (known !== devicePixelRatio) changed();
      known = devicePixelRatio;
    }, RATIO_CHECK_MILLISECONDS);
  }
}
