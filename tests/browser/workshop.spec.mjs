// A person's bot in Territory. tests/web/territory/workshop_test.cpp has the view's side.
import { readFileSync, writeFileSync } from "node:fs";
import axe from "axe-core";
import { report as arenaReport, small } from "../cli/arena/arena.mjs";
import { openGame } from "./cases.mjs";
import { editorOf, sample } from "./code_panel.mjs";
import { recentRows } from "./documents.mjs";
import { expect, test } from "./fixtures.mjs";

const SHORT_MATCH = JSON.stringify({
  match: {
    turns: 6,
    turnSeconds: 30,
    board: {
      structures: [0, 1, 2, 3, 4].map((y) => [0, 0, y === 2 ? 2 : 0, 0, 0]),
      masons: [0, 1, 2, 3, 4].map((y) => [y === 0 ? 1 : 0, 0, 0, 0, y === 4 ? -1 : 0]),
    },
  },
});

/** It counts its requests, so its output shows which it has been given. */
const counter = (direction, last = "") => `import json, sys
count = 0
for line in sys.stdin:
    count += 1
    print("request", count, file=sys.stderr)
    ${last}
    actions = [{"type": 1, "dir": ${direction}}]
    marks = [{"x": count, "y": 0, "text": count}]
    print(json.dumps({"turn": json.loads(line)["turn"], "actions": actions, "marks": marks}), flush=True)
`;

async function openWorkshop(visitor) {
  await openGame(visitor, "territory");
  await visitor.load(SHORT_MATCH);
  await visitor.page.click("#toggle-code");
  await visitor.page.selectOption("#bot-opponent", "still");
}

async function write(visitor, text) {
  await editorOf(visitor.page).click();
  await visitor.press("ControlOrMeta+a");
  await visitor.paste(text);
}

const outputsOf = ({ matches, current }) =>
  matches[current].nodes.flatMap((node) => node.output ?? []);

test("a bot plays, is asked about a position, and travels in the link", async ({
  visitor,
  newVisitor,
}) => {
  const { page } = visitor;
  const report = page.locator("#results .report");
  await openWorkshop(visitor);
  await write(visitor, counter(4));
  await page.click("#bot-play");
  await expect(page.locator("#results .standing")).toContainText("draw");
  await expect(page.locator("#bot-log pre")).toHaveText(["request 1", "request 2", "request 3"]);
  const played = outputsOf(await visitor.state());
  expect(played.map(({ marks }) => marks[0].x)).toEqual([1, 2, 3]);

  await write(visitor, counter(6));
  await page.click("#ask-turn-5");
  await expect(report).toContainText("move down (played: move right)");
  await expect(report.locator("pre")).toHaveText("request 3");
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run("#code"))).violations).toEqual([]);
  await page.click("#bot-adopt");
  await expect.poll(async () => outputsOf(await visitor.state())).toHaveLength(4);
  await expect((await recentRows(visitor)).filter({ hasText: "Python" })).toHaveCount(2);
  await visitor.press("Escape");

  const other = await newVisitor();
  await other.open(await visitor.link());
  await expect(other.page.locator("#bot-log pre")).toHaveCount(3);
  expect(await other.state()).toEqual(await visitor.state());
  await other.settle();
  expect(other.page.frames()).toHaveLength(1); // no sandbox

  await write(visitor, counter(4, "count //= 2 - count"));
  await visitor.press("ControlOrMeta+Enter");
  await expect(page.locator("#bot-log li[aria-current]")).toContainText(/Turn 3.*ZeroDivision/s);
  await expect(page.locator("#source .cm-line.error")).toContainText("count //= 2");
  await expect(page.locator("#bot-resume")).toBeVisible();
  await page.click("#undo");
  await page.click("#undo");
  expect((await visitor.state()).code.text).toBe(counter(6));
});

test("C++ has a starter, nlohmann/json, and its faults on their lines", async ({ visitor }) => {
  const { page } = visitor;
  const marked = page.locator("#source .cm-line.error");
  await openWorkshop(visitor);
  await page.selectOption("#code-language", "cpp");
  await page.click("#bot-play");
  await expect(page.locator("#results .standing")).toContainText("main.cpp", { timeout: 120_000 });
  expect((await visitor.state()).code.text).toBe(sample("territory/starter.cpp"));

  await write(visitor, '#include "json.hpp"\nint main() {\n  nlohmann::json().turn();\n}\n');
  await page.click("#bot-play");
  await expect(marked).toContainText("turn()", { timeout: 120_000 });
  await expect(page.locator("#bot-mark-0")).toContainText("no member named 'turn'");
  expect((await visitor.state()).matches).toHaveLength(2);

  await write(
    visitor,
    "#include <cstdio>\nint a[9];\nint main() {\n  return a[getchar() << 22];\n}\n",
  );
  await page.click("#bot-play");
  await expect(page.locator("#bot-log .problem")).toContainText("memory that is not its own", {
    timeout: 120_000,
  });
  await expect(marked).toContainText("return a[");
});

test("a game of the command line's arena opens with its output, and its seed", async ({
  visitor,
}) => {
  const { page } = visitor;
  const bot = `import json, sys
for line in sys.stdin:
    request = json.loads(line)
    print("seed", request["seed"], "turn", request["turn"], file=sys.stderr, flush=True)
    actions = [{"type": 1, "dir": 1 + request["seed"] % 8}] * 2
    print(json.dumps({"turn": request["turn"], "actions": actions}), flush=True)
`;
  const [source, results] = ["bot.py", "results.jsonl"].map((name) => test.info().outputPath(name));
  writeFileSync(source, bot);
  const options = ["--seed=21", "--seeds=1", "--time=60000", "--out", results];
  arenaReport([`python3 '${source}'`, "still", ...small, ...options]);
  await visitor.drop({ "results.jsonl": readFileSync(results) });
  await page.click("#arena-tab-games");
  await page.click("#arena-game-0");
  await visitor.click("open-log");
  await expect(page.locator("#bot-log pre")).toHaveText(
    [1, 3, 5, 7].map((turn) => `seed 42 turn ${turn}`),
  );
  await write(visitor, bot);
  await page.click("#ask-turn-7");
  await expect(page.locator("#results .report")).toContainText("would play what was played");
});
