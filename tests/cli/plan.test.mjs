import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { needsShared, plyground, shared } from "./plyground.mjs";

const field = "0,0,0,0,0\n0,0,0,0,0\n0,0,2,0,0\n0,a,0,0,0\n0,0,0,0,b\n";
const run = (args, options) => plyground(["territory", ...args], { input: field, ...options });

function json(args) {
  const { status, stdout, stderr } = run([...args, "--json"]);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

function official(id) {
  const index = readFileSync(shared("territory/records/index.tsv"), "utf8");
  const name = new RegExp(`^${id}\\t(\\w+)`, "m").exec(index)[1];
  return [
    shared(`territory/records/${id}.json`),
    "--field",
    shared(`territory/fields/${name}.csv`),
  ];
}

test("plan prints the contest's encodings", () => {
  const plan = json(["plan", "--horizon", "6"]);
  assert.equal(plan.team, 1);
  assert.equal(plan.gain, 180);
  assert.deepEqual(plan.closed, [{ x: 2, y: 2 }]);
  assert.equal(plan.turns.length, 6);
  assert.deepEqual(Object.keys(plan.turns[0][0]), ["type", "dir"]);
});

test("plan draws the board that it leaves", () => {
  const { stdout } = run(["plan", "--horizon", "6"]);
  assert.match(stdout, /^Team 1 gains 180 in 6 turns\n/);
  assert.match(stdout, /^Turn 6 {3}mason 1: build/m);
  assert.match(stdout, /\[AA \](a1|\* )\+\[AA \]/);
  assert.match(run(["plan"], { env: { PLYGROUND_LANG: "ja" } }).stdout, /^チーム1は/);
});

test("plan lists horizons, alternatives and the threat", () => {
  const deep = json(["plan", "--horizon", "6", "--deepen", "--count", "3"]);
  assert.deepEqual(deep.gains_by_horizon.slice(0, 4), [10, 20, 30, 70]);
  assert.ok(deep.alternatives.length > 0);
  for (const other of deep.alternatives) assert.notDeepEqual(other.closed, deep.closed);
  assert.equal(json(["plan", "--threat", "--horizon", "1"]).team, 2);
});

test("plan refuses options out of range", () => {
  for (const args of [
    ["--horizon", "11"],
    ["--horizon", "0"],
    ["--threads", "0"],
    ["--turn", "1"],
  ]) {
    const { status, stdout, stderr } = run(["plan", ...args]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.notEqual(stderr, "");
  }
});

test("plan solves the article's example, on any number of threads", needsShared, () => {
  const args = ["plan", ...official(157), "--turn", "57"];
  const plan = json([...args, "--threads", "1"]);
  assert.deepEqual([plan.team, plan.horizon], [2, 2]);
  assert.ok(plan.gain >= 1500);
  assert.deepEqual(json([...args, "--threads", "5"]), plan);
});

test("plan says so when the match is over", needsShared, () => {
  const { status, stdout, stderr } = run(["plan", ...official(157), "--json"]);
  assert.equal(status, 0);
  assert.deepEqual(JSON.parse(stdout).turns, []);
  assert.match(stderr, /no turn left.*--turn/);
});
