import { GAMES, INVISIBLE, openGame } from "./cases.mjs";
import { expect, PHONE, test } from "./fixtures.mjs";

const NEWCOMER = [undefined, { newcomer: true }];
const WINDOWS = [
  [375, 553],
  [360, 640],
  [390, 664],
  [667, 331],
  [844, 340],
  [1366, 768],
  [1280, 800],
  // The narrowest for each set of the header's labels.
  ...[720, 900, 1000, 1120, 1260].map((width) => [width, 700]),
];

/** The visible buttons in `scope` that are off screen, covered, cut short, or small on a phone. */
const misfits = (page, scope) =>
  page.locator(`:is(${scope}) button`).evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        if (!button.checkVisibility()) return false;
        const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
        const phone = innerWidth < 720 || innerHeight < 480;
        return (
          Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0 ||
          !button.contains(document.elementFromPoint(left + width / 2, top + height / 2)) ||
          button.scrollWidth > button.clientWidth ||
          (phone && Math.min(width, height) < 44)
        );
      })
      .map((button) => button.id || button.textContent),
  );

test("a newcomer gets the first screen, and each of its ways leads on and back", async ({
  newVisitor,
}) => {
  const visitor = await (await newVisitor()).open(...NEWCOMER);
  const { page } = visitor;
  const home = page.locator("#home");
  await expect(home).toContainText(/AOJ 2087.*AOJ 2741.*Kosen Procon/s);
  expect((await visitor.state()).game).toBe("speed");
  await page.reload();
  await page.click("#home-play");
  expect(await visitor.state()).toMatchObject({ game: "territory", tab: "play" });
  await expect(page.locator("#input")).toBeHidden();
  await page.click("#toggle-input");
  await expect(page.locator("#match-summary")).not.toBeEmpty();
  await expect(page.locator("#text")).toBeHidden();
  await page.click("#toggle-text");
  await expect(page.locator("#text")).toBeVisible();

  await page.goBack();
  await page.click("#home-bug");
  await expect(page.locator("#find-bug")).toBeVisible();
  await page.click("#close-code");
  await page.click("#go-home");
  await page.click("#home-paste");
  await expect(page.locator("#text")).toBeFocused();
  await visitor.paste(INVISIBLE.text);
  await expect(page.locator("#answer")).toHaveText(INVISIBLE.answer);

  await visitor.open(...NEWCOMER);
  await expect(home).toBeHidden();
  expect((await visitor.state()).answer).toBe(INVISIBLE.answer);
  const guest = await (await newVisitor()).open(await visitor.link(), { newcomer: true });
  await expect(guest.page.locator("#home, #input").filter({ visible: true })).toHaveCount(0);
});

test("rules show until they are read, and a script's case leaves the first screen", async ({
  newVisitor,
}) => {
  const visitor = await (await newVisitor()).open(...NEWCOMER);
  const { page } = visitor;
  await page.click("[data-open=speed]");
  await page.click("#rules-read");
  await expect(page.locator("#input")).toBeHidden();
  await openGame(visitor, "invisible");
  await expect(page.locator("#rules")).toBeVisible();

  await visitor.open(...NEWCOMER);
  await page.click("[data-open=speed]");
  await expect(page.locator("#input")).toBeHidden();
  await page.click("#show-rules");
  await expect(page.locator("#rules")).toContainText("robots");
  await page.click("#go-home");
  await visitor.load(INVISIBLE.text);
  await expect(page.locator("#home")).toBeHidden();

  // No misreading gives this answer, so the Debug tab points to the code panel.
  await visitor.paste("987654");
  await visitor.click("show-code");
  await expect(page.locator("#find-bug")).toBeVisible();
});

test("the first screen, the header and its menu fit every window", async ({ newVisitor }) => {
  for (const locale of ["en-US", "ja-JP"]) {
    const visitor = await (await newVisitor({ ...PHONE, locale })).open(...NEWCOMER);
    const { page } = visitor;
    for (const scope of ["header, #home", "header"]) {
      for (const [width, height] of WINDOWS) {
        await page.setViewportSize({ width, height });
        const hasMenu = scope === "header" && (await page.isVisible("#open-tools"));
        if (hasMenu) await page.click("#open-tools");
        expect.soft(await misfits(page, scope), `${locale} ${width} × ${height}`).toEqual([]);
        if (hasMenu) await visitor.press("Escape");
      }
      await openGame(visitor, "territory");
    }
  }
});

test("no label of any tab is cut short at 1280 × 800", async ({ newVisitor }) => {
  for (const locale of ["en-US", "ja-JP"]) {
    const viewport = { width: 1280, height: 800 };
    const visitor = await (await newVisitor({ viewport, locale })).open();
    for (const game of GAMES) {
      await openGame(visitor, game);
      // Until the views' font has come, the system's would be measured.
      await expect.poll(visitor.look).toMatchObject({ glyphMissing: false });
      // A tab may bring tabs of its own, which come first.
      const seen = new Set();
      for (;;) {
        const { marks, cutShort } = await visitor.look();
        expect.soft(cutShort, `${locale} ${game} ${[...seen].at(-1)}`).toBe("");
        const next = marks.findLast(([id]) => /^tab\//.test(id) && !seen.has(id));
        if (!next) break;
        seen.add(next[0]);
        await visitor.click(next[0]);
      }
    }
  }
});
