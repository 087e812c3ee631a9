import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { needsShared, plyground, shared } from "./plyground.mjs";

const small = "2 1\n5 -1\n3\n";
const invisible = (args, input = small, env = {}) =>
  plyground(["invisible", ...args], { input, env });
const oneAgainst = (cards) => `1 ${cards}\n1\n${"1000000 ".repeat(cards)}\n`;

test("prints exactly the judge's output for the official cases", needsShared, () => {
  const inputs = readdirSync(shared("invisible")).filter((name) => name.endsWith(".in"));
  assert.equal(inputs.length, 43);
  for (const name of inputs) {
    const path = shared(`invisible/${name}`);
    const { status, stdout, stderr } = invisible([path]);
    assert.deepEqual([status, stderr], [0, ""]);
    assert.equal(stdout.trim(), readFileSync(path.replace(/in$/, "out"), "utf8").trim());
  }
});

test("--line lists the moves with their reasons, and then the answer", () => {
  const lines = invisible(["--line"]).stdout.trimEnd().split("\n");
  assert.equal(lines[0], "1 play 5       # Player 1 plays 5, and has 5 at stake.");
  assert.deepEqual(
    lines.map((line) => line.replace(/ *#.*/, "")),
    ["1 play 5", "2 pass", "1 pass", "2 pass", "5"],
  );
  assert.match(invisible(["--line"], small, { PLYGROUND_LANG: "ja" }).stdout, /スタック/);
});

test("--json gives the counts, and with --line the outcome of each move", () => {
  assert.deepEqual(JSON.parse(invisible(["--json"], "1 1 5 3").stdout), {
    answer: 2,
    positions: 16,
    tree_nodes: "27",
  });
  const { line } = JSON.parse(invisible(["--json", "--line"]).stdout);
  assert.deepEqual(line[0], {
    player: 1,
    move: "play",
    card: 5,
    scores: [0, 0],
    outcomes: { play: 5, pass: 0 },
    reason: "Player 1 plays 5, and has 5 at stake.",
  });
  assert.deepEqual(line.at(-1).scores, [5, 0]);
});

test("--dot writes the tree, up to the limit on nodes", () => {
  assert.equal(invisible(["--dot", "99"], "1 1 5 3").stdout.match(/shape=/g).length, 27);
  const refused = invisible(["--dot", "99"], `30 30 ${"1 ".repeat(60)}`);
  assert.deepEqual([refused.status, refused.stdout], [2, ""]);
  assert.match(refused.stderr, /50,000/);
});

test("solves beyond the judge's constraints with a note, and names its own limits", () => {
  const { stdout, stderr } = invisible([], oneAgainst(50_000));
  assert.equal(stdout, "-49999999999\n");
  assert.match(stderr, /beyond the judge's constraint of 50\./);
  for (const [args, cards, limit] of [
    [[], 50_001, /50,000/],
    [["--line"], 2001, /2,000/],
  ]) {
    const refused = invisible(args, oneAgainst(cards));
    assert.deepEqual([refused.status, refused.stdout], [2, ""]);
    assert.match(refused.stderr, limit);
  }
});

test("bad input exits with 2 and names the place", () => {
  const { status, stdout, stderr } = invisible([], "2 1\n5 x\n3\n");
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /Line 2, column 3: “x” is not a card/);
});
