// The canvas: sharpness, touch, idleness, and life without WebGL.
import { FIELD, GAMES, INVISIBLE, openGame, position } from "./cases.mjs";
import { expect, PHONE, test } from "./fixtures.mjs";

const framesDrawn = ({ page }) => page.evaluate(() => window.plygroundProbe.framesDrawn());

test("at any pixel ratio the buffer is exact, text keeps its size and clicks land", async ({
  visitor,
}) => {
  const { page } = visitor;
  await visitor.load(FIELD);
  const session = await page.context().newCDPSession(page);
  const widths = new Set();
  for (const ratio of [1, 1.25, 2, 3]) {
    const metrics = { width: 801, height: 601, deviceScaleFactor: ratio, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", metrics);
    const bufferError = () =>
      page.evaluate((scale) => {
        const { width, height, clientWidth, clientHeight } = document.getElementById("canvas");
        return Math.max(
          Math.abs(width - clientWidth * scale),
          Math.abs(height - clientHeight * scale),
        );
      }, ratio);
    await expect.poll(bufferError).toBeLessThanOrEqual(1);
    widths.add(Math.round((await visitor.rect("tab/moves")).width / 4));
    for (const [x, y] of [
      [0, 0],
      [4, 0],
      [4, 4],
      [0, 4],
    ]) {
      await visitor.click(`cell/${x}/${y}`, [0.1 + 0.2 * x, 0.1 + 0.2 * y]);
      expect((await visitor.state()).selected).toEqual({ x, y });
    }
  }
  expect(widths.size).toBe(1);
});

test("on a phone one tap is one step, a drag scrubs, and a tap selects", async ({ newVisitor }) => {
  const visitor = await (await newVisitor(PHONE)).open();
  for (const game of GAMES) {
    await openGame(visitor, game);
    const bar = await visitor.rect("play");
    await visitor.swipe([await visitor.point("scrub"), await visitor.point("scrub", [0, 0.5])]);
    expect(await position(visitor)).toBe(0);
    await visitor.tap("step-forward");
    expect(await position(visitor)).toBeGreaterThan(0);
    expect(await visitor.rect("play")).toEqual(bar);
    expect(await visitor.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
  expect(await position(visitor)).toBe(1);
  await visitor.tap("cell/2/3");
  expect((await visitor.state()).selected).toEqual({ x: 2, y: 3 });
  await visitor.tap("tab/play");
  await visitor.tap("tab/moves");
  expect((await visitor.state()).tab).toBe("moves");
});

test("an idle page draws nothing, and playback needs no hand", async ({ visitor }) => {
  const counts = [];
  for (const game of GAMES) {
    await openGame(visitor, game);
    const before = await framesDrawn(visitor);
    await visitor.page.waitForTimeout(game === "territory" ? 5000 : 1000);
    counts.push((await framesDrawn(visitor)) - before);
  }
  expect(Math.max(...counts)).toBeLessThanOrEqual(2);

  await visitor.page.focus("#canvas");
  const before = await framesDrawn(visitor);
  await visitor.press("Home");
  await visitor.page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await framesDrawn(visitor)).toBeGreaterThan(before);
  await visitor.press("Space");
  const scrubber = visitor.page.locator('[data-control="scrub"]');
  await expect.poll(async () => +(await scrubber.getAttribute("aria-valuenow"))).toBeGreaterThan(2);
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
