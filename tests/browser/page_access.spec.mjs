// Keyboards, screen readers and Japanese.
import axe from "axe-core";
import { FIELD, GAMES, openGame, SPEED } from "./cases.mjs";
import { expect, PHONE, test } from "./fixtures.mjs";

async function seriousFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(" ")}`);
}

async function tabTo({ page }, selector, key = "Tab") {
  for (let presses = 0; presses < 150; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${selector}`);
}

test("keys alone paste, step, undo and share, and the step is read out", async ({ visitor }) => {
  const { page } = visitor;
  await visitor.paste(SPEED.text);
  await visitor.press("Home");
  const start = await visitor.state();
  const summary = page.locator("#summary");
  await expect(summary).toContainText(/A wins/);
  const said = await summary.textContent();

  await tabTo(visitor, '[data-control="step-forward"]');
  await visitor.press("Enter", "Enter");
  await expect(summary).not.toHaveText(said);
  const tree = await page.locator("#view").ariaSnapshot();
  expect(tree).toMatch(/status:\s+- paragraph: .*A wins/);
  expect(tree).toContain(`slider "Position"`);
  await expect(page.getByRole("slider", { name: "Position" })).toHaveAttribute(
    "aria-valuenow",
    "1000",
  );
  expect(await visitor.explanation()).toBe("Step forward");
  await visitor.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Step back");
  await visitor.press("Escape", "ControlOrMeta+z");
  expect(await visitor.state()).toEqual(start);

  await tabTo(visitor, "#share", "Shift+Tab");
  await visitor.press("Enter");
  await expect(page.locator("#share-status")).toHaveText("Link copied.");
});

test("keys alone get a plan, which is read out", async ({ visitor }) => {
  const summary = visitor.page.locator("#summary");
  const use = async (id) => {
    await visitor.rect(id);
    await tabTo(visitor, `[data-control="${id}"]`);
    await visitor.press("Enter");
  };
  await visitor.paste(FIELD);
  await use("tab/plan");
  await expect(summary).toContainText(/Team 1 gains \d+/);
  await visitor.press("x");
  await expect(summary).toContainText("Left alone, Team 2 gains");
});

test("? lists the keys of each view, and each meaning once", async ({ visitor }) => {
  const own = { speed: "Shift+N", invisible: "C", territory: "Shift+Enter" };
  for (const game of GAMES) {
    await openGame(visitor, game);
    await visitor.press("?");
    const keys = await visitor.page.locator("#key-list kbd").allTextContents();
    expect(keys).toEqual(expect.arrayContaining(["Space", "←", "Ctrl+Z", "?", own[game]]));
    const meanings = await visitor.page.locator("#key-list dd").allTextContents();
    expect(meanings).toEqual([...new Set(meanings)]);
    await visitor.press("Escape");
  }
});

test("the players differ in shape or in name, not in colour alone", async ({ visitor }) => {
  for (const [game, names] of [
    ["speed", /Robot A.*Robot B|Robot B.*Robot A/s],
    ["invisible", /Player 1.*Player 2/s],
  ]) {
    await openGame(visitor, game);
    expect(await visitor.texts()).toMatch(names);
  }
  await visitor.load("a,0,b\n0,0,0\n0,0,0\n");
  await visitor.press("1", "b", "x", "Enter", "1", "b", "x", "Enter", "Enter");
  const silhouette = async (cell) => {
    const { data } = await visitor.pixels(await visitor.rect(cell));
    const isVivid = (at) => Math.abs(data[4 * at] - data[4 * at + 2]) > 90;
    return Array.from({ length: data.length / 4 }, (_, at) => isVivid(at));
  };
  for (const row of [0, 1]) {
    const [red, blue] = [await silhouette(`cell/0/${row}`), await silhouette(`cell/2/${row}`)];
    const unlike = red.filter((vivid, at) => vivid !== blue[at]).length;
    expect(unlike / red.filter(Boolean).length).toBeGreaterThan(0.05);
  }
});

test("axe finds nothing serious in any view, light or dark", async ({ visitor }) => {
  const { page } = visitor;
  for (const [index, game] of GAMES.entries()) {
    await page.emulateMedia({ colorScheme: index === 1 ? "dark" : "light" });
    await openGame(visitor, game);
    await page.click(["#open-cases", "#open-settings", "#share"][index]);
    expect(await seriousFaults(page)).toEqual([]);
    await visitor.press("Escape");
  }
});

test("on a phone in Japanese, a tap opens every tab, with its glyphs and nothing for axe", async ({
  newVisitor,
}) => {
  const visitor = await (await newVisitor({ ...PHONE, locale: "ja-JP" })).open();
  const { page } = visitor;
  for (const game of GAMES) {
    await openGame(visitor, game);
    const tabs = (await visitor.look()).marks.map(([id]) => id).filter((id) => /^tab\//.test(id));
    expect(tabs.length).toBeGreaterThan(3);
    for (const tab of tabs) {
      await visitor.tap(tab);
      await visitor.settle();
      await expect(page.locator(`[data-control="${tab}"]`)).toHaveAttribute("aria-pressed", "true");
      await expect.poll(visitor.look, tab).toMatchObject({ glyphMissing: false, explanation: "" });
      expect(await seriousFaults(page), tab).toEqual([]);
    }
  }
});

test("the language follows the browser, and a choice is kept", async ({ newVisitor }) => {
  const visitor = await (await newVisitor({ locale: "ja-JP" })).open();
  const { page } = visitor;
  await expect(page.locator("#share")).toHaveText("共有");
  expect(await visitor.texts()).toMatch(/[ぁ-ん]/);
  await expect(visitor.load("")).rejects.toThrow("入力が空です。");
  await page.click("#open-settings");
  await page.selectOption("#language", "en");
  await expect.poll(() => visitor.texts()).not.toMatch(/[ぁ-ん]/);
  await page.reload();
  await expect(page.locator("#share")).toHaveText("Share");
});
