import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { needsShared, plyground, scratch, shared } from "./plyground.mjs";

const replay = (args, input = "", env = {}) =>
  plyground(["territory", "replay", ...args], { input, env });
const official = (name) => shared(`territory/${name}`);
const field = "a,0,1\n0,2,0\n0,0,b\n";

/** A record of one turn on `field`, in which the mason walks onto the castle. */
function walk() {
  const record = JSON.parse(replay(["--export", "record"], field).stdout);
  const turn = structuredClone(record.turns[0]);
  turn.turn = 1;
  turn.log = { turn: 1, actions: [{ type: 1, dir: 5, succeeded: true }] };
  turn.board.masons[0][0] = 0;
  turn.board.masons[1][1] = 1;
  record.turns.push(turn);
  return record;
}

test("--json gives an official record's own board and scores", needsShared, () => {
  const path = official("records/157.json");
  const { turns } = JSON.parse(readFileSync(path, "utf8").slice(1));
  for (const [turn, options] of [
    [60, []],
    [57, ["--turn", "57"]],
    [0, ["--turn", "0"]],
  ]) {
    const { status, stdout, stderr } = replay([
      path,
      "--field",
      official("fields"),
      "--json",
      ...options,
    ]);
    const printed = JSON.parse(stdout);
    const board = { structures: printed.board.structures, ...turns[turn].board };
    assert.deepEqual(
      [status, stderr, printed],
      [0, "", { turn, board, scores: turns[turn].scores }],
    );
    assert.deepEqual(board.structures[1].slice(0, 3), [0, 2, 1]);
  }
  const wrong = replay([path, "--field", official("fields/C13.csv")]);
  assert.equal(wrong.status, 2);
  assert.match(wrong.stderr, /C13\.csv: This is the wrong field/);
});

test("draws the board, the last actions and the scores", () => {
  const { status, stdout, stderr } = replay([], JSON.stringify(walk()));
  assert.equal(status, 0);
  assert.match(
    stdout,
    /^After turn 1 of 60\. Team 2 is to move\.\n\ny\\x 0 {3}1 {3}2\n 0 {2}\. {3}\. {3}~\n 1 {2}\. {3}a1 {2}\.\n/,
  );
  assert.match(stdout, /Team 1's mason 1: move down-right\n\nTeam 1: 0 = walls 0/);
  assert.match(stderr, /^note: The field is 3 × 3/);
});

test("a departure exits 1 and names the turn, the cell and the rule", () => {
  const record = walk();
  record.turns[1].log.actions[0].succeeded = false;
  const { status, stdout, stderr } = replay([], JSON.stringify(record));
  assert.equal(status, 1);
  assert.match(stdout, /\[a1 \]/);
  assert.match(
    stderr,
    /Turn 1, \(x=1, y=1\): .* failed .*\nThe rule: A mason may walk on a castle\.\n$/,
  );
  const { departure } = JSON.parse(replay(["--json"], JSON.stringify(record)).stdout);
  assert.deepEqual([departure.turn, departure.cell], [1, { x: 1, y: 1 }]);
  assert.match(
    replay([], JSON.stringify(record), { PLYGROUND_LANG: "ja" }).stderr,
    /城の上には移動できます/,
  );
  assert.deepEqual(
    JSON.parse(replay(["--export", "record"], JSON.stringify(record)).stdout),
    walk(),
  );
});

test("a record without its field is shown as recorded, and asks for the field", (t) => {
  const input = JSON.stringify({ match_id: 1, turns: walk().turns });
  const bare = replay([], input);
  assert.equal(bare.status, 2);
  assert.match(bare.stdout, /a1/);
  assert.match(bare.stderr, /--field/);

  const folder = scratch(t);
  assert.match(replay(["--field", folder], input).stderr, /No CSV in/);
  writeFileSync(join(folder, "one.csv"), field);
  assert.equal(replay(["--field", folder], input).status, 0);
  writeFileSync(join(folder, "two.csv"), field.replace("1", "0"));
  assert.match(replay(["--field", folder], input).stderr, /Both .*one\.csv and .*two\.csv fit/);
});

test("--match chooses from a list", () => {
  const { match } = JSON.parse(replay(["--export", "config"], field).stdout);
  const input = JSON.stringify({
    matches: [
      { ...match, id: 4, first: true },
      { ...match, id: 9, first: false },
    ],
  });
  assert.match(replay([], input).stderr, /holds 2 matches \(4, 9\)/);
  assert.match(replay(["--match", "9"], input).stdout, /Team 2 is to move/);
  assert.equal(replay(["--match", "5"], input).status, 2);
});

test("a configuration's tokens reach no output, not even an error", () => {
  const config = replay(["--export", "config"], field).stdout.replaceAll(/token\d/g, "s3cret");
  for (const input of [
    config,
    config.replace('s3cret"', "s3cret"),
    config.replace('"s3cret"', "s3cret"),
  ]) {
    for (const options of [[], ["--export", "config"], ["--export", "record"]]) {
      const { stdout, stderr } = replay(options, input);
      assert.doesNotMatch(stdout + stderr, /s3cret/);
    }
  }
});

test("a saved study is read as its match", () => {
  const input = JSON.stringify(walk());
  assert.equal(
    replay(["--json"], plyground(["link"], { input }).stdout).stdout,
    replay(["--json"], input).stdout,
  );
});

test("bad input exits 2 with its place and cause", () => {
  for (const [options, input, message] of [
    [[], "a,0,0\n0,0\n0,0,b\n", /Line 2, column 1: This row has 2 cells/],
    [[], '{"turns": [\n', /Line 1, column 12: The JSON ends too soon/],
    [[], `{"turns":${"[".repeat(40)}`, /deeper than the limit of 32/],
    [["--turn", "1"], field, /There is no turn 1/],
    [["--turn", "-1"], field, /There is no turn -1/],
  ]) {
    const { status, stdout, stderr } = replay(options, input);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});
