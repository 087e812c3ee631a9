// What the page does as time passes, on a clock that the tests move.
import { GAMES, LARGE_MATCH, openGame, position } from "./cases.mjs";
import { expect, test } from "./fixtures.mjs";

/** Each frame is drawn in software, so fewer pixels make these tests quicker. */
const SMALL = { viewport: { width: 400, height: 560 } };
const TURNS_PER_SECOND = 2.5;

const framesDrawn = ({ page }) => page.evaluate(() => window.plygroundProbe.framesDrawn());

async function framesDuring(visitor, milliseconds) {
  const before = await framesDrawn(visitor);
  await visitor.page.clock.runFor(milliseconds);
  return (await framesDrawn(visitor)) - before;
}

/** Unlike `position`, this draws no frame of its own. */
const shownTurn = async ({ page }) =>
  Number(await page.getAttribute('[data-control="scrub"]', "aria-valuenow"));

async function atStartOfMatch(newVisitor) {
  const visitor = await (await newVisitor(SMALL)).openWithStoppedClock();
  await visitor.load(LARGE_MATCH);
  await visitor.page.focus("#canvas");
  await visitor.press("Home");
  await visitor.page.clock.runFor(1000);
  return visitor;
}

test("a paused page draws at most two frames in five seconds", async ({ newVisitor }) => {
  const visitor = await newVisitor({ ...SMALL, reducedMotion: "no-preference" });
  await visitor.openWithStoppedClock();
  for (const game of GAMES) {
    await openGame(visitor, game);
    expect(await framesDuring(visitor, 5000), game).toBeLessThanOrEqual(2);
  }
});

test("a key, a click and a move each redraw within 100 ms", async ({ newVisitor }) => {
  const visitor = await atStartOfMatch(newVisitor);
  const forward = await visitor.point("step-forward");
  const inputs = [
    () => visitor.press("ArrowRight"),
    () => visitor.click(forward),
    () => visitor.hover([200, 200]),
  ];
  const turns = [];
  for (const input of inputs) {
    await visitor.page.clock.runFor(5000);
    await input();
    expect(await framesDuring(visitor, 100)).toBeGreaterThan(0);
    turns.push(await shownTurn(visitor));
  }
  expect(turns).toEqual([1, 2, 2]);
});

test("playback keeps its rate with no hand on it", async ({ newVisitor }) => {
  const visitor = await atStartOfMatch(newVisitor);
  await visitor.press("Space");
  await visitor.page.clock.runFor(100);
  for (const second of [1, 2, 3]) {
    expect(await framesDuring(visitor, 1000)).toBeGreaterThanOrEqual(60);
    expect(await shownTurn(visitor)).toBe(Math.floor(second * TURNS_PER_SECOND));
  }
});

test("30 seconds of playing, then of scrubbing, leave the address and history alone", async ({
  newVisitor,
}) => {
  const visitor = await atStartOfMatch(newVisitor);
  const { page } = visitor;
  await page.click("#share"); // which puts the link in the address bar
  await visitor.press("Escape");
  await page.focus("#canvas");
  const length = await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...values) => replace(...values, window.writes++);
    return history.length;
  });
  const STEPS = 75;
  const STEP_MS = 30_000 / STEPS;

  await visitor.press("Space");
  for (let step = 0; step < STEPS; step++) await page.clock.fastForward(STEP_MS);
  expect(Math.abs((await position(visitor)) - 30 * TURNS_PER_SECOND)).toBeLessThanOrEqual(2);

  const { x, y, width, height } = await visitor.rect("scrub");
  await visitor.hover("scrub");
  await page.mouse.down();
  for (let step = 1; step <= STEPS; step++) {
    await page.mouse.move(x + (width * step) / STEPS, y + height / 2);
    await page.clock.fastForward(STEP_MS);
  }
  await page.mouse.up();
  expect(await position(visitor)).toBe(200);
  expect(await page.evaluate(() => [window.writes, history.length])).toEqual([1, length]);
});
