import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { arena, report, small } from "./arena/arena.mjs";
import { plyground, program, scratch } from "./plyground.mjs";

const tune = (args, cwd) => plyground(["territory", "tune", ...args], { cwd });

function tuned(args, cwd) {
  const { status, stdout, stderr } = tune([...args, "--json"], cwd);
  assert.equal(status, 0, stderr);
  return stdout && JSON.parse(stdout);
}

function assertRefused({ status, stderr }, pattern) {
  assert.match(stderr, pattern);
  assert.equal(status, 2);
}

function folderWith(t, files) {
  const cwd = scratch(t);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return cwd;
}

const casual = ["casual", ...small, "--pairs", "5", "--rate", "50"];

test("a weights file changes a bot's play, in the arena and as a program", (t) => {
  const cwd = folderWith(t, { "w.json": '\ufeff{\r\n"edits_per_mason": 8, "horizon": 4}\r\n' });
  const margins = (bot) =>
    report([bot, "greedy", ...small, "--seeds", "3"], cwd).games.map((game) => game.margin);
  assert.notDeepEqual(margins("casual"), margins("beginner"));
  assert.deepEqual(margins("casual:weights=w.json"), margins("beginner"));
  assert.deepEqual(margins(`${program} territory bot casual:weights=w.json`), margins("beginner"));
});

test("a faulty weights file is refused with its place and cause", (t) => {
  const cwd = folderWith(t, { "typo.json": '{\n"horizn": 4}', "far.json": '{"horizon": 41}' });
  const play = (bot) => arena([bot, "still", ...small], cwd);
  assertRefused(play("champion:weights=typo.json"), /typo\.json.*2.*no weight named “horizn”/);
  assertRefused(play("champion:weights=far.json"), /far\.json.*horizon.*40/);
  assertRefused(play("champion:weights=none.json"), /none\.json/);
  assertRefused(play("greedy:weights=far.json"), /greedy has no weights/);
});

test("results go by the weights, and not by their folder", (t) => {
  const cwd = folderWith(t, { "w.json": '{"link": 1}' });
  mkdirSync(join(cwd, "private"));
  writeFileSync(join(cwd, "private/w.json"), '{ "link" : 1 }');
  const play = (file) =>
    arena([`casual:weights=${file}`, "still", ...small, "--out", "r.jsonl", "--resume"], cwd);
  assert.match(play("private/w.json").stdout, /^A: casual:weights=w\.json$/m);
  assert.equal(play("w.json").status, 0);
  writeFileSync(join(cwd, "w.json"), '{"link": 2}');
  assertRefused(play("w.json"), /another version of A/);
});

test("resuming, and shards with merges, come to the values of one run", (t) => {
  const cwd = folderWith(t, { "whole.jsonl": "" });
  const whole = tuned([...casual, "--rounds", "2", "--jobs", "1", "--save", "tuned.json"], cwd);
  assert.deepEqual(JSON.parse(readFileSync(join(cwd, "tuned.json"), "utf8")), whole.values);

  const first = tuned([...casual, "--rounds", "1", "--out", "run.jsonl"], cwd);
  assert.notDeepEqual(first.values, whole.values);
  assert.deepEqual(tuned([...casual, "--rounds", "2", "-o", "run.jsonl", "--resume"], cwd), whole);

  const merged = [1, 2].map(() => {
    for (const part of [1, 2]) {
      const shard = ["--shard", `${part}/2`, "--out", `${part}.jsonl`, "--resume"];
      tuned([...casual, "--rounds", "2", ...shard, "--from", "whole.jsonl"], cwd);
    }
    return tuned(["--merge", "1.jsonl", "2.jsonl", "--out", "whole.jsonl"], cwd);
  });
  assert.deepEqual(merged, [{ ...first, planned_rounds: 2 }, whole]);
  assertRefused(arena(["--merge", "whole.jsonl"], cwd), /territory tune --merge/);
  assertRefused(tune(["casual", ...small, "-o", "run.jsonl", "--resume"], cwd), /another run/);
});

// Builds on as many of its first turns as "effort" says.
const BUILDER = `count=0
while read -r line; do
  turn=\${line#*'"turn":'}; effort=\${line#*'"effort":'}; count=$((count + 1))
  if [ $count -le \${effort%%[!0-9]*} ]; then type=2 dir=$((2 * count)); else type=0 dir=0; fi
  echo '{"turn":'\${turn%%,*}',"actions":[{"type":'$type',"dir":'$dir'}]}'
done`;
const EFFORT = '{"effort": {"value": 1, "min": 0, "max": 4, "step": 1}}';
const OPEN_FIELD = "0,0,0,0,0,0\n0,a,0,0,b,0\n0,0,0,0,0,0\n";
const onOpenField = ["--parameters", "p.json", "--turns", "8", "--pairs", "2", "--field", "f.csv"];

test("it tunes a program through the parameters in its requests", (t) => {
  const cwd = folderWith(t, { "bot.sh": BUILDER, "p.json": EFFORT, "f.csv": OPEN_FIELD });
  const args = ["sh bot.sh", ...onOpenField, "--rounds", "4", "--rate", "50", "--time", "60000"];
  assert.deepEqual(tuned(args, cwd).values, { effort: 4 });
});

test("it says when a program ignores its parameters, or answers nothing", (t) => {
  const cwd = folderWith(t, { "p.json": EFFORT, "f.csv": OPEN_FIELD });
  const run = (bot) => tune([bot, ...onOpenField, "--rounds", "1", "--time", "60000"], cwd);
  assert.match(run(`${program} territory bot still`).stderr, /Does the bot read “parameters”/);
  assertRefused(run("false"), /has answered no turn/);
  assertRefused(tune(["false"], cwd), /give --parameters/);
});

test("--list prints what --parameters reads, and --save keeps the rest of a weights file", (t) => {
  const cwd = folderWith(t, { "w.json": '{"horizon": 3}', "link.json": '{"link": {}}' });
  const all = tune(["champion", "--list"], cwd).stdout;
  writeFileSync(join(cwd, "all.json"), all);
  assert.equal(tune(["casual", "--list", "--parameters", "all.json"], cwd).stdout, all);

  const args = ["casual:weights=w.json", ...small, "--parameters", "link.json", "--rounds", "1"];
  assert.deepEqual(Object.keys(tuned(args, cwd).values), ["horizon", "link"]);
  assertRefused(tune([...args, "--save", "./w.json"], cwd), /needs \.\/w\.json as it is/);
  assertRefused(tune([...args, "--save", "link.json"], cwd), /link\.json/);
  assert.equal(readFileSync(join(cwd, "link.json"), "utf8"), '{"link": {}}');
});
