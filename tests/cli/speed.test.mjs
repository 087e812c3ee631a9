import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { needsShared, plyground, scratch, shared } from "./plyground.mjs";

const race = "3\nC4 C5 CK\n2\nH9 H3\n";
const input = `1\nSA\n1\nC2\n${race}0\n`;
const speed = (args, text = input, env = {}) => plyground(["speed", ...args], { input: text, env });

function check(t, printed) {
  const deals = join(scratch(t), "deals.txt");
  writeFileSync(deals, input);
  return speed([deals, "--check", "-"], printed);
}

test("prints exactly the judge's output for the official cases", needsShared, () => {
  for (const name of ["sample", "edge", "random", "article-is-wrong"]) {
    const { status, stdout, stderr } = speed([shared(`speed/${name}.in`)]);
    assert.deepEqual([status, stderr], [0, ""]);
    assert.equal(stdout, readFileSync(shared(`speed/${name}.out`), "utf8"));
  }
});

test("keeps the order of more deals than one block of output holds", () => {
  const text = "1 SA 1 C2\n1 C2 1 SA\n1 C2 1 SA\n".repeat(5001);
  assert.equal(speed([], text).stdout, "A wins.\nB wins.\nB wins.\n".repeat(5001));
});

test("a file of no deals has an empty answer", () => {
  assert.deepEqual([speed([], "0\n").stdout, speed([], "0\n").status], ["", 0]);
  assert.deepEqual(JSON.parse(speed(["--json"], "0\n").stdout), { deals: [] });
});

test("bad input is located, and no part of an answer is printed", () => {
  for (const args of [[], ["--trace"], ["--json"]]) {
    const { status, stdout, stderr } = speed(args, `${race}2\nS2 S2\n1\nH3\n`);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /Line 6, column 4: Deal 2: S2 occurs twice/);
  }
});

test("--json gives winners, end times and races", () => {
  assert.deepEqual(JSON.parse(speed(["--json"]).stdout).deals, [
    { deal: 1, winner: "A", end_ms: 500, races: 0 },
    { deal: 2, winner: "A", end_ms: 2000, races: 1 },
  ]);
});

test("--trace gives each event its reason, as text, as JSON and in Japanese", () => {
  const text = speed(["--trace", "--deal", "2"]).stdout;
  assert.match(text, /^deal 2\n0 A flip C4 +# /);
  assert.match(text, /^1000 B cancel H3 +# A's C5 reaches pile A first, 200 ms before B's H3/m);
  assert.match(text, /\nA wins\.\n$/);

  const { events } = JSON.parse(speed(["--trace", "--json"]).stdout).deals[1];
  assert.equal(events.length, text.match(/#/g).length);
  const { reason, ...move } = events[5];
  assert.deepEqual(move, { time_ms: 500, robot: "B", action: "left", card: "H3", due_ms: 1200 });
  assert.match(reason, /^H3 is B's only card that fits C4/);

  assert.match(speed(["--trace"], input, { PLYGROUND_LANG: "ja" }).stdout, /200 ms 早く台札 A に/);
});

test("--durations changes the game, and takes five sensible numbers", () => {
  assert.equal(speed(["--durations", "500,500,400,300,500"], race).stdout, "B wins.\n");
  for (const wrong of ["500,500", "0,1,1,1,1", "1,1,1,1,10001", "fast"]) {
    assert.equal(speed(["--durations", wrong]).status, 2, wrong);
  }
});

test("--deal names the number of deals when it is out of range", () => {
  assert.equal(speed(["--deal", "1"]).stdout, "A wins.\n");
  assert.match(speed(["--deal", "3"]).stderr, /no deal 3: the input has 2/);
});

test("--check passes the command's own output and trace", (t) => {
  assert.equal(check(t, speed([]).stdout).status, 0);
  assert.equal(check(t, speed(["--trace"]).stdout).status, 0);
});

test("--check names the first wrong event or verdict of each deal", (t) => {
  const late = check(t, speed(["--trace"]).stdout.replace("1500 B returned", "1400 B returned"));
  assert.equal(late.status, 1);
  assert.match(late.stdout, /^Deal 2: .*"1500 B returned H3".*"1400 B returned H3"\.\n$/);
  assert.match(check(t, "B wins.\n").stdout, /^Deal 1: A wins, but.*\nDeal 2: .*no answer/);
  assert.equal(check(t, "A won\n").status, 2);
});
