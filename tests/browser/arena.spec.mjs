import { readFileSync } from "node:fs";
import { join } from "node:path";
import { report } from "../cli/arena/arena.mjs";
import { plyground, root } from "../cli/plyground.mjs";
import { expect, PHONE, test } from "./fixtures.mjs";

const BOTS = ["still", "greedy", "random"];
const FIGURES = { size: 7, masons: 2, turns: 8, seeds: 3 };
const OPTIONS = Object.entries(FIGURES).map(([name, value]) => `--${name}=${value}`);

function fileOf(...args) {
  const path = test.info().outputPath("results.jsonl");
  report([...args, "--out", path]);
  return readFileSync(path, "utf8");
}

/** The lines of a results file, without what depends on the machine or the page's address. */
const linesOf = (text) =>
  text
    .replaceAll(/"cpu_us":\d+|http[^#]*/g, "")
    .split("\n")
    .sort();

async function fillForm(page, bots, figures) {
  // The form is drawn again before this comes, which would lose a click that is half made.
  await page.waitForSelector("#arena-open-files");
  await page.click("#arena-more");
  if (bots.length === 2) await page.click("#arena-remove-2");
  for (const [index, bot] of bots.entries()) await page.selectOption(`#arena-bot-${index}`, bot);
  for (const [name, value] of Object.entries(figures))
    await page.fill(`#arena-${name}`, `${value}`);
}

const rowsOf = (page, id) => page.locator(`#${id} tbody tr`);

test("it plays the command line's games, opens each and comes back, and keeps them", async ({
  visitor,
  page,
}) => {
  await page.click('[data-game="territory"]');
  await page.click("#toggle-arena");
  await fillForm(page, BOTS, FIGURES);
  await page.dblclick("#arena-start");
  await expect(page.locator("#arena-status")).toHaveText("18 games");
  await expect(page.locator("#arena button.saved")).toHaveCount(1);
  const { bytes } = await visitor.download(() => page.click("#arena-download"));
  expect(linesOf(String(bytes))).toEqual(linesOf(fileOf(...BOTS, ...OPTIONS)));
  const { bots, games } = report([...BOTS, ...OPTIONS]);
  await expect(rowsOf(page, "arena-standings").first()).toContainText(
    `Castle-ringergreedy+${Math.round(bots[1].rating.value)}`,
  );

  await page.getByRole("button", { name: /^Random against Castle-ringer/ }).click();
  await page.click("#arena-sort-margin");
  const worst = games
    .filter((game) => `${game.bots}` === "1,2")
    .reduce((a, b) => (b.margin > a.margin ? b : a));
  await rowsOf(page, "arena-games").first().click();
  const points = [worst.a.points, worst.b.points];
  const answer = (worst.first === "a" ? points : points.reverse()).join(" ");
  await expect.poll(visitor.state).toMatchObject({ answer });
  await expect(page.locator("#arena")).toBeHidden();
  await page.getByRole("button", { name: "Back to arena" }).click();
  await expect(page.locator(`#arena-game-${worst.game}`)).toBeFocused();
  await visitor.press("Tab", "Enter");
  await expect(page.locator("#arena")).toBeHidden();
  await page.goBack();
  await page.reload();
  await expect(rowsOf(page, "arena-games")).toHaveCount(6);
});

test("a sequential test stops, resumes after a reload, and ends at the command line's pair", async ({
  visitor,
  page,
}) => {
  const { seeds: _, ...figures } = FIGURES;
  await visitor.open(`${visitor.home}?arena`);
  await page.click("#arena-tests-true");
  await fillForm(page, ["random", "random"], { ...figures, elo1: 15 });
  // Games after the twentieth never begin, or the test could end before Stop is pressed.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    let begun = 0;
    Worker.prototype.postMessage = function (message) {
      if (message.name !== "startGame" || ++begun <= 20) post.call(this, message);
    };
  });
  await page.click("#arena-start");
  await expect(page.locator(".test-chart")).toBeVisible();
  await page.click("#arena-stop");
  await expect(page.locator("#arena-resume")).toBeVisible();
  await page.reload();
  await page.click("#arena-resume");
  const { pairs } = report(["random", "random", ...OPTIONS.slice(0, 3), "--sprt=0,15"]);
  await expect(page.locator("#arena-status")).toHaveText(
    `${(2 * pairs).toLocaleString("en")} games`,
    { timeout: 120_000 },
  );
  await expect(page.locator("#arena-verdict")).toContainText("The test fails");
});

test("results open by paste and by drop, and a damaged file costs nothing", async ({
  visitor,
  page,
}) => {
  const text = fileOf("greedy", "random", ...OPTIONS);
  await visitor.paste(text);
  await expect(page.locator("#arena-title")).toHaveText("Castle-ringer against Random");
  await visitor.drop({ "bad.jsonl": text.replace('"seed":1,"first"', '"seed":"x","first"') });
  await expect(page.locator("#arena .warning")).toContainText(/bad\.jsonl: Line \d, column \d+/);
  await expect(page.locator("#arena-status")).toHaveText("6 games");

  await visitor.drop({
    "old.jsonl": readFileSync(join(root, "tests/cli/arena/released/1-program.jsonl")),
  });
  await expect(page.locator("#arena .saved")).toHaveCount(2);
  await page.click("#arena-tab-games");
  await page.click("#arena-game-0");
  await expect.poll(visitor.state).toMatchObject({ game: "territory" });
});

test("dropped records get the list, which fits a phone", async ({ newVisitor }) => {
  const visitor = await (await newVisitor(PHONE)).open();
  const { page } = visitor;
  const records = report([...BOTS, ...OPTIONS])
    .games.slice(0, 3)
    .map(({ game, link }) => [`${game}.json`, plyground(["link", "--decode", link]).stdout]);
  await visitor.drop(Object.fromEntries(records));
  await expect(rowsOf(page, "arena-games")).toHaveCount(3);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.tap("#arena-game-2");
  await expect.poll(visitor.state).toMatchObject({ matches: [{ names: ["still", "random"] }] });
  await page.tap("#back-to-arena");
  await expect(rowsOf(page, "arena-games")).toHaveCount(3);
});

test("a person's bot plays, games are reviewed, and a bot that cannot play says why", async ({
  visitor,
  page,
}) => {
  const starter = readFileSync(join(root, "assets/programs/territory/starter.py"), "utf8");
  await visitor.open(`${visitor.home}?arena`);
  await expect(page.locator("#arena-start")).toBeVisible();
  await visitor.drop({ "mine.py": starter, "broken.py": `import sys\n1 / 0\n${starter}` });
  await expect(page.locator("#arena-bot-4")).toBeVisible();
  for (const row of [4, 3]) await page.click(`#arena-remove-${row}`);
  await fillForm(page, ["/kept/mine.py", "still"], { ...FIGURES, seeds: 1, timeMs: 60_000 });
  await page.click("#arena-start");
  await expect(page.locator("#arena-status")).toHaveText("2 games", { timeout: 120_000 });

  await page.click("#arena-tab-diagnosis");
  await page.selectOption("#arena-reviewed", "1");
  await page.click("#arena-review");
  await expect(page.locator("#arena-tab")).toContainText("from 2 of 2 games");
  const example = page.locator(".weakness li button").first();
  const turn = Number(/Turn (\d+)/.exec(await example.textContent())[1]);
  await example.click();
  await expect.poll(visitor.state).toMatchObject({ game: "territory", turn });

  await page.goBack();
  await page.selectOption("#arena-bot-0", "/kept/broken.py");
  await page.fill("#arena-turns", "2");
  await page.click("#arena-start");
  await expect(page.locator("#arena .warning")).toContainText(
    /broken\.py has answered no turn.*ZeroDivisionError/s,
    { timeout: 120_000 },
  );
});
