// Keyboards, screen readers and Japanese.
import axe from "axe-core";
import { GAMES, openGame, SPEED } from "./cases.mjs";
import { expect, test } from "./fixtures.mjs";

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
  await visitor.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Step back");
  await visitor.press("Escape", "ControlOrMeta+z");
  expect(await visitor.state()).toEqual(start);

  await tabTo(visitor, "#share", "Shift+Tab");
  await visitor.press("Enter");
  await expect(page.locator("#share-status")).toHaveText("Link copied.");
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
