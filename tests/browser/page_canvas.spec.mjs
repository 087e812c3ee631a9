// The canvas: sharpness, touch, and life without WebGL.
import { FIELD, GAMES, INVISIBLE, openGame, position } from "./cases.mjs";
import { expect, PHONE, test } from "./fixtures.mjs";

const RATIOS = [1, 1.25, 2, 3];
const WINDOW = { width: 801, height: 601 };

/** The height in CSS pixels of the ink of "1×", the playback speed. */
async function textHeight(visitor, ratio) {
  const [less, more] = [await visitor.rect("slower"), await visitor.rect("faster")];
  const x = less.x + less.width;
  const { width, data } = await visitor.pixels({ ...less, x, width: more.x - x });
  const inkedRows = new Set();
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] < 160) inkedRows.add(Math.floor(at / 4 / width));
  }
  return inkedRows.size / ratio;
}

async function expectSharpAndTrue(visitor, ratio) {
  const bufferError = () =>
    visitor.page.evaluate((scale) => {
      const { width, height, clientWidth, clientHeight } = document.getElementById("canvas");
      return Math.max(
        Math.abs(width - clientWidth * scale),
        Math.abs(height - clientHeight * scale),
      );
    }, ratio);
  await expect.poll(bufferError).toBeLessThanOrEqual(1);
  const DIGIT_HEIGHT = 9.6; // Inter's, at 13 px
  expect(Math.abs((await textHeight(visitor, ratio)) - DIGIT_HEIGHT)).toBeLessThan(1);
  for (const x of [0, 4]) {
    for (const y of [0, 4]) {
      await visitor.click(`cell/${x}/${y}`, [0.1 + 0.2 * x, 0.1 + 0.2 * y]);
      expect((await visitor.state()).selected).toEqual({ x, y });
    }
  }
}

test("at any pixel ratio the buffer is exact, text keeps its size and clicks land", async ({
  newVisitor,
}) => {
  for (const ratio of RATIOS) {
    const visitor = await (await newVisitor({ viewport: WINDOW, deviceScaleFactor: ratio })).open();
    await visitor.load(FIELD);
    await expectSharpAndTrue(visitor, ratio);
  }
});

test("the same holds when the ratio changes under an open page", async ({ visitor }) => {
  await visitor.load(FIELD);
  const session = await visitor.page.context().newCDPSession(visitor.page);
  for (const ratio of RATIOS) {
    const metrics = { ...WINDOW, deviceScaleFactor: ratio, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", metrics);
    await expectSharpAndTrue(visitor, ratio);
  }
});

test("on a phone one tap is one step, a drag scrubs, and a tap selects", async ({ newVisitor }) => {
  const visitor = await (await newVisitor(PHONE)).open();
  const firstSteps = { speed: 500, invisible: 1, territory: 1 };
  for (const game of GAMES) {
    await openGame(visitor, game);
    const panels = () =>
      Promise.all([visitor.rect("play"), visitor.rect(game === "invisible" ? "details" : "side")]);
    const before = await panels();
    await visitor.swipe([await visitor.point("scrub"), await visitor.point("scrub", [0, 0.5])]);
    expect(await position(visitor)).toBe(0);
    await visitor.tap("step-forward");
    expect(await position(visitor)).toBe(firstSteps[game]);
    expect(await panels()).toEqual(before);
    expect(await visitor.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
  await visitor.tap("cell/2/3");
  expect((await visitor.state()).selected).toEqual({ x: 2, y: 3 });
  await visitor.tap("tab/play");
  await visitor.tap("tab/moves");
  expect((await visitor.state()).tab).toBe("moves");
});

test("a tap says all that pointing says", async ({ newVisitor }) => {
  const mouse = await (await newVisitor({ viewport: PHONE.viewport })).open();
  const finger = await (await newVisitor(PHONE)).open();
  const targets = {
    speed: ["pile/A", "flight/B", "race/1800", "bar/5"],
    invisible: ["edge/c", "node/c"],
    territory: ["cell/2/4", "score-graph"],
  };
  for (const game of GAMES) {
    for (const visitor of [mouse, finger]) await openGame(visitor, game);
    for (const id of targets[game]) {
      await mouse.hover(id);
      const sentences = (await mouse.explanation()).split("\n");
      expect(sentences[0], id).not.toBe("");
      await finger.tap(id);
      await finger.settle();
      const shown = await finger.texts();
      for (const sentence of sentences) expect(shown, id).toContain(sentence);
      await mouse.click(id);
      await mouse.settle();
    }
  }
});

test("a lost WebGL context comes back with the same picture", async ({ visitor }) => {
  await openGame(visitor, "territory");
  const [picture, state] = [await visitor.picture(), await visitor.state()];
  const context = await visitor.page.evaluateHandle(() =>
    document.getElementById("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await context.evaluate((each) => each.loseContext());
  await expect(visitor.page.locator("#no-graphics")).toBeVisible();
  await context.evaluate((each) => each.restoreContext());
  await expect(visitor.page.locator("#no-graphics")).toBeHidden();
  expect((await visitor.picture()).equals(picture)).toBe(true);
  expect(await visitor.state()).toEqual(state);
});

test("without WebGL there is a message, the answer and Share", async ({ newVisitor }) => {
  const visitor = await newVisitor();
  const { page } = visitor;
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await visitor.open();
  await visitor.load(INVISIBLE.text);
  await expect(page.locator("#no-graphics")).toBeVisible();
  await expect(page.locator("#answer")).toHaveText(INVISIBLE.answer);
  await expect(page.locator("#summary")).toContainText(INVISIBLE.answer);
  await page.click("#share");
  await expect(page.locator("#share-link")).toHaveValue(await visitor.link());
});
