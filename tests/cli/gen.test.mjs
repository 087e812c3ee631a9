import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { plyground, scratch } from "./plyground.mjs";

const gen = (line) => plyground(["gen", ...line.split(" ")]);
const readers = { speed: ["speed"], invisible: ["invisible"], territory: ["territory", "replay"] };

for (const [game, reader] of Object.entries(readers)) {
  test(`${game}: a seed gives one valid case, within the contest's limits`, () => {
    for (const options of ["", " --rare"]) {
      const { status, stdout } = gen(`${game} --seed 7${options}`);
      const read = plyground(reader, { input: stdout });
      assert.deepEqual([status, read.status, read.stderr], [0, 0, ""]);
      assert.equal(gen(`${game} --seed 7${options}`).stdout, stdout);
    }
    assert.notEqual(gen(`${game} --seed 7`).stdout, gen(`${game} --seed 8`).stdout);
  });
}

test("without a seed, it says which it chose", () => {
  const { stdout, stderr } = gen("speed");
  assert.equal(gen(`speed ${/--seed \d+/.exec(stderr)[0]}`).stdout, stdout);
});

test("sizes are as asked", () => {
  assert.equal(gen("speed --seed 1 --deals 3").stdout.split("\n").length, 3 * 4 + 2);
  assert.match(gen("invisible --seed 1 --cards 70").stdout, /^70 70\n/);
  const { match } = JSON.parse(
    gen("territory --seed 1 --width 9 --height 5 --masons 3 --turns 12 --format config").stdout,
  );
  assert.deepEqual(
    [match.board.width, match.board.height, match.board.mason, match.turns],
    [9, 5, 3, 12],
  );
});

test("what cannot be made is refused", () => {
  for (const line of [
    "chess",
    "speed --seed -1",
    "speed --deals 0",
    "territory --size 33",
    "territory --seed 1 --size 3 --masons 5",
  ]) {
    const { status, stdout } = gen(line);
    assert.deepEqual([status, stdout], [2, ""], line);
  }
});

test("a rare match is on the field that the same options give", (t) => {
  const field = join(scratch(t), "field.csv");
  writeFileSync(field, gen("territory --seed 3 --rare --format field").stdout);
  const { match_id, turns } = JSON.parse(gen("territory --seed 3 --rare").stdout);
  assert.equal(turns.length, 201);
  const input = JSON.stringify({ match_id, turns });
  assert.equal(plyground(["territory", "replay", "--field", field], { input }).status, 0);
});

for (const game of ["speed", "invisible"]) {
  test(`${game}: a suite pairs each input with its answer, and replaces nothing unasked`, (t) => {
    const folder = join(scratch(t), "test");
    const suite = (...more) => plyground(["gen", game, "--suite", folder, ...more]).status;
    assert.equal(suite("--seed", "1"), 0);
    const inputs = readdirSync(folder).filter((name) => name.endsWith(".in"));
    assert.ok(inputs.length > 30);
    for (const name of inputs) {
      const { stdout, stderr } = plyground([game, join(folder, name)]);
      assert.deepEqual(
        [stdout, stderr],
        [readFileSync(join(folder, name.replace(/in$/, "out")), "utf8"), ""],
      );
      assert.notEqual(stdout, "");
    }
    assert.equal(suite("--seed", "2"), 2);
    assert.equal(suite("--seed", "2", "--force"), 0);
  });
}
