// Files that leave something open, and files as teams really keep them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { plyground } from "./plyground.mjs";

const cwd = join(import.meta.dirname, "files");
const run = (line, options) => plyground(line.split(" "), { cwd, ...options });
const territory = (line, options) => run(`territory ${line}`, options);
const json = (line, options) => JSON.parse(territory(`${line} --json`, options).stdout);
const ASSUMED = { turns: 60, bonus: { wall: 10, territory: 30, castle: 100 } };

test("no winner is named without the match's length", () => {
  const { stdout, stderr } = territory("replay reply-turn-61.json");
  assert.match(stdout, /^After turn 61 of a match of unknown length\. If it goes on, Team 2 /);
  assert.match(stdout, /^Team 1: 10 = .* \(assuming coefficients 10, 30, 100\)$/m);
  assert.match(stderr, /--turns\.\n.*--bonus\.\n$/);
  const heading = (more) => territory(`replay reply-turn-61.json ${more}`).stdout.split("\n")[0];
  assert.equal(heading("--turns 200"), "After turn 61 of 200. Team 2 is to move.");
  assert.equal(heading("--field config-200.json"), "After turn 61 of 200. Team 2 is to move.");
  assert.equal(heading("--turns 61 --bonus 1,1,1"), "After turn 61, the last. Team 1 wins.");
  assert.match(heading("--turns 61"), /Team 1 wins\. \(assuming coefficients/);
  assert.match(territory("replay reply-turn-61.json --turns 60").stderr, /61 turns are played/);
});

test("a plan says how long a match it needs, and fits the length that is given", () => {
  assert.match(
    territory("plan reply-turn-28.json --horizon 3").stdout,
    /^Team 1 gains .* in 3 turns \(assuming .*\n.*length is unknown.* 60 .*\n.* ends in turn 33,/,
  );
  assert.match(territory("plan reply-turn-28.json --horizon 3 --threat").stdout, /in turn 34,/);
  const plan = json("plan reply-turn-28.json --turns 30 --bonus 7,30,100");
  assert.deepEqual([plan.horizon, plan.gain, plan.assumed], [1, 14, undefined]);
});

test("every JSON report holds what is assumed", () => {
  for (const command of ["replay", "plan --horizon 1", "review --budget 1"]) {
    assert.deepEqual(json(`${command} logs-only.json --field field.csv`).assumed, ASSUMED);
  }
  const { stdout } = territory("review logs-only.json --field field.csv --budget 1");
  assert.match(stdout, /60 turns are assumed.*\n.*100 for a castle are assumed/);
});

test("a link and an export keep what is assumed, and take what is given", () => {
  for (const line of ["link", "territory replay --export record"]) {
    const input = run(`${line} reply-turn-28.json`).stdout;
    assert.deepEqual(json("replay", { input }).assumed, ASSUMED);
    const told = run(`${line} --turns 30 --bonus 1,2,9`, { input });
    const { scores, assumed } = json("replay", { input: told.stdout });
    assert.deepEqual([told.stderr, scores[0].wall_score, assumed], ["", 1, undefined]);
  }
  assert.match(run("link reply-turn-28.json").stderr, /--turns/);
  assert.match(run("link --turns 3", { input: "1 1 5 3" }).stderr, /not a Territory file/);
});

test("an empty last column is refused by name, in the arena too", () => {
  for (const command of ["replay", "arena greedy greedy --field"]) {
    const { status, stderr } = territory(`${command} blank-last-column.csv`);
    assert.equal(status, 2);
    assert.match(stderr, /blank-last-column\.csv: Line 1, column 21: Column 11 .* is empty/);
  }
});

test("the arena shows the notes on its field", () => {
  const input = "a,0,0\n0,0,0\n0,0,b\n";
  const { stderr } = territory("arena greedy random --seeds 1 --turns 2 --field -", { input });
  assert.match(stderr, /^note: .*The field is 3 × 3/m);
});

test("a field is read above a ruler or notes, from coordinates, and before a full stop", () => {
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const field = (name) => territory(`replay ${name} --export field`).stdout;
  for (const name of ["ruler-below.csv", "coordinate-lists.json", "link-full-stop.txt"]) {
    assert.equal(field(name), read("field.csv"), name);
  }
  assert.equal(field("notes-below.csv"), read("notes-below.csv").split(/^,/m)[0]);
  const { match } = JSON.parse(territory("replay coordinate-lists.json --export config").stdout);
  assert.deepEqual(match.bonus, { wall: 1, territory: 2, castle: 9 });
});

test("logs without a board are played on their field", () => {
  const { turn, scores } = json("replay logs-only.json --field field.csv");
  assert.deepEqual([turn, scores[0].wall_score, scores[1].wall_score], [4, 10, 0]);
  assert.match(territory("replay logs-only.json").stderr, /no board.*--field/);
});
