// Takes the manual's screenshots, of the first screen, each game's first example, a lesson and a bug that has been found.
// Given names, it takes only those.
import { mkdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { openGame } from "../tests/browser/cases.mjs";
import { finished, openPanel } from "../tests/browser/code_panel.mjs";
import { serveSite } from "../tests/browser/site.mjs";
import { Visitor } from "../tests/browser/visitor.mjs";

const FOLDER = "docs/pictures";
/** The engine would go on deepening for minutes. */
const ENGINE_MILLISECONDS = 12_000;
const PICTURES = [
  { name: "bug", game: "speed", colorScheme: "light", locale: "en-US" },
  { name: "bug.ja", game: "speed", colorScheme: "light", locale: "ja-JP" },
  { name: "home", game: undefined, colorScheme: "light", locale: "en-US" },
  { name: "lesson", game: "invisible", colorScheme: "light", locale: "en-US" },
  { name: "lesson.ja", game: "invisible", colorScheme: "light", locale: "ja-JP" },
  { name: "speed", game: "speed", colorScheme: "light", locale: "en-US" },
  { name: "invisible", game: "invisible", colorScheme: "dark", locale: "en-US" },
  { name: "territory", game: "territory", colorScheme: "light", locale: "en-US" },
  { name: "territory.ja", game: "territory", colorScheme: "light", locale: "ja-JP" },
] as const;

async function findBug(visitor: Visitor): Promise<void> {
  const { page } = visitor;
  await openPanel(visitor, "cpp");
  await page.click("#try-example");
  await finished(page);
  await page.waitForSelector("#source .suspect");
  await visitor.settle();
}

async function openMemoLesson(visitor: Visitor): Promise<void> {
  const { page } = visitor;
  await page.click("#open-lessons");
  await page.locator("#lessons .lesson").nth(1).click();
  await page.click("#lesson-moment-4");
  await visitor.settle();
}

const wanted = process.argv.slice(2);
mkdirSync(FOLDER, { recursive: true });
const site = await serveSite();
const browser = await chromium.launch({
  executablePath: process.env.PLYGROUND_CHROMIUM,
  // Without the second, Chromium's headless shell dies when a trial edit reads out of bounds.
  args: ["--enable-unsafe-swiftshader", "--js-flags=--wasm-enforce-bounds-checks"],
});
for (const { name, game, colorScheme, locale } of PICTURES) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const page = await browser.newPage({
    colorScheme,
    locale,
    // The first screen's pictures are then whole.
    reducedMotion: game ? "no-preference" : "reduce",
    viewport: { width: 1440, height: name.startsWith("bug") ? 900 : 860 },
  });
  const visitor = await new Visitor(page, site.url).open(site.url, { newcomer: true });
  if (game) await openGame(visitor, game);
  if (await page.isVisible("#rules-read")) await page.click("#rules-read");
  await visitor.settle();
  if (game === "territory") {
    await visitor.press("l");
    await page.waitForTimeout(ENGINE_MILLISECONDS);
  }
  if (name.startsWith("bug")) await findBug(visitor);
  if (name.startsWith("lesson")) await openMemoLesson(visitor);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `${FOLDER}/${name}.png` });
  await page.close();
}
await browser.close();
site.close();
