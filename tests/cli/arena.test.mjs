import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, isRunning, waywardBot } from "./contest.mjs";
import { plyground, scratch, start } from "./plyground.mjs";

const small = ["--size", "7", "--masons", "2", "--turns", "8"];
const rivals = ["random", "still", ...small];

const arena = (args, cwd) => plyground(["territory", "arena", ...args], { cwd });

/** The JSON report without the CPU times, which alone differ from run to run. */
function report(args, cwd) {
  const { status, stdout, stderr } = arena([...args, "--json"], cwd);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout, (key, value) => (key === "cpu_us" ? undefined : value));
}

function replay(link) {
  const input = plyground(["link", "--decode", link]).stdout;
  return JSON.parse(plyground(["territory", "replay", "--json"], { input }).stdout);
}

test("results are not resumed on a field that differs only in what a CSV cannot hold", (t) => {
  const cwd = scratch(t);
  const config = plyground(["gen", "territory", "--seed", "1", "--format", "config"]).stdout;
  const play = (text) => {
    writeFileSync(join(cwd, "field.json"), text);
    const options = "--field field.json --seeds 1 --turns 2 --out run.jsonl --resume".split(" ");
    return plyground(["territory", "arena", "still", "still", ...options], { cwd }).status;
  };
  assert.deepEqual([config, config, config.replace('"wall":10', '"wall":20')].map(play), [0, 0, 2]);
});

test("pairs swap sides over fields and seeds, and each link replays to its score", (t) => {
  const cwd = scratch(t);
  mkdirSync(join(cwd, "fields"));
  writeFileSync(join(cwd, "fields/b.csv"), "a,0,0,0\n0,2,0,0\n0,0,0,b\n");
  writeFileSync(join(cwd, "fields/a.csv"), "0,0,0\na,1,b\n0,0,0\n");
  const { games, a } = report(
    ["--field", "fields", "random", "still", "--seeds", "2", "--seed", "7", "--turns", "20"],
    cwd,
  );
  assert.deepEqual(
    games.map(({ field, seed, first }) => `${field}${seed}${first}`),
    ["a7a", "a7b", "b7a", "b7b", "a8a", "a8b", "b8a", "b8b"],
  );
  assert.equal(a.wins, games.filter(({ margin }) => margin > 0).length);
  for (const game of games.slice(2, 4)) {
    const walls = replay(game.link).scores.map((score) => score.wall_score);
    assert.ok(game.a.wall_score > 0);
    assert.deepEqual(walls, game.first === "a" ? [game.a.wall_score, 0] : [0, game.a.wall_score]);
  }
});

test("shards add up to the unsharded run, whatever the number of jobs", (t) => {
  const cwd = scratch(t);
  const whole = report([...rivals, "--seeds", "7", "--jobs", "1"]);
  const parts = [1, 2, 3].map((index) => {
    const args = [
      "--seeds",
      "7",
      "--jobs",
      "3",
      "--shard",
      `${index}/3`,
      "--out",
      `${index}.jsonl`,
    ];
    return report([...rivals, ...args], cwd).pairs;
  });
  assert.deepEqual(parts, [3, 2, 2]);
  assert.deepEqual(
    report(["--merge", "3.jsonl", "1.jsonl", "2.jsonl", "--out", "all"], cwd),
    whole,
  );
  assert.deepEqual(report(["--merge", "all", "1.jsonl"], cwd), whole);
  assert.match(
    arena(["--merge", "1.jsonl", "2.jsonl"], cwd).stderr,
    /2 of the 7 pairs are missing/,
  );

  report([...rivals, "--seeds", "1", "--seed", "2", "--out", "other.jsonl"], cwd);
  const mixed = arena(["--merge", "1.jsonl", "other.jsonl"], cwd);
  assert.equal(mixed.status, 2);
  assert.match(mixed.stderr, /other.jsonl: Line 1.*first_seed.* is 2 here, not 1/);
});

test("it resumes from a file that was cut in the middle of a line", (t) => {
  const cwd = scratch(t);
  const path = join(cwd, "run.jsonl");
  const args = [...rivals, "--out", "run.jsonl"];
  report([...args, "--seeds", "3", "--resume"], cwd);
  const lines = readFileSync(path, "utf8").split("\n");
  const kept = `${lines.slice(0, 4).join("\n")}\n`;
  writeFileSync(path, kept + lines[4].slice(0, 50));

  assert.match(arena([...args, "--seeds", "5"], cwd).stderr, /Add --resume/);
  assert.match(arena(["still", ...args.slice(1), "--resume"], cwd).stderr, /another tournament/);
  const whole = report([...rivals, "--seeds", "5"]);
  assert.deepEqual(report([...args, "--seeds", "5", "--resume"], cwd), whole);
  const text = readFileSync(path, "utf8");
  assert.ok(text.startsWith(kept));
  assert.equal(
    text
      .trim()
      .split("\n")
      .filter((line) => JSON.parse(line).link).length,
    10,
  );

  for (const resaved of [text.replaceAll("\n", "\r"), `\ufeff\`\`\`\r\n${text}\`\`\`\r\n`]) {
    writeFileSync(path, resaved);
    assert.deepEqual(report([...args, "--seeds", "5", "--resume"], cwd), whole);
    assert.ok(readFileSync(path, "utf8").startsWith(resaved));
  }

  writeFileSync(path, "my notes");
  assert.equal(arena([...args, "--resume"], cwd).status, 2);
  assert.equal(readFileSync(path, "utf8"), "my notes");
});

test("the sequential test stops early, at the pair where a merge stops too", (t) => {
  const cwd = scratch(t);
  const passed = report([...rivals, "--sprt", "0,100", "--jobs", "4"]);
  assert.equal(passed.sprt.verdict, "elo1");
  assert.ok(passed.pairs < 30 && passed.elo.low > 0);
  report([...rivals, "--seeds", "30", "--out", "all"], cwd);
  assert.deepEqual(report(["--merge", "all", "--sprt", "0,100"], cwd), passed);
  assert.equal(report(["random", "random", ...small, "--sprt", "0,100"]).sprt.verdict, "elo0");
});

test("a pair that repeats another is no evidence", (t) => {
  const cwd = scratch(t);
  writeFileSync(join(cwd, "field.csv"), "a,0,0\n0,0,0\nb,0,0\n");
  const args = [
    "--field",
    "field.csv",
    "--turns",
    "2",
    "--seeds",
    "3",
    "--time",
    "60000",
    "--links",
  ];
  const { stdout } = arena([waywardBot("behave"), "still", ...args], cwd);
  assert.match(stdout, /A won 6, B won 0/);
  assert.match(stdout, /2 pairs repeat another/);
  assert.match(stdout, /do not show that either is stronger/);
  assert.equal(stdout.match(/^Game .*#/gm).length, 6);
});

test("no child outlives the run, however it ends", async (t) => {
  for (const signal of [undefined, "SIGINT", "SIGTERM", "SIGKILL"]) {
    const file = join(scratch(t), "pids");
    const pids = () => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : []);
    const bot = waywardBot(signal ? "spawn-and-hang" : "spawn", file);
    const args = [bot, "still", ...small, "--seeds", "1", "--jobs", "2", "--time", "600000"];
    const run = start(t, ["territory", "arena", ...args]);
    await eventually(() => pids().length === 4);
    if (signal) {
      assert.ok(pids().every(isRunning));
      run.child.kill(signal);
    }
    await run.exited;
    await eventually(() => !pids().some(isRunning));
  }
});

test("bad usage says what is wrong", () => {
  for (const [args, reason] of [
    [["random"], /two bots/],
    [["random", "gredy"], /No program “gredy”.*greedy/],
    [["random", "random:depth=3"], /no option “depth”/],
    [["random", "random:ms=0"], /from 1 to/],
    [["random", "./missing.py"], /missing.py/],
    [[...rivals, "--sprt", "10,0"], /lower first/],
    [[...rivals, "--shard", "0/2", "--out", "unused"], /not a shard/],
    [["random", "still", "--field", "missing.csv"], /Cannot read missing.csv/],
  ]) {
    const { status, stderr } = arena(args);
    assert.equal(status, 2, stderr);
    assert.match(stderr, reason);
  }
});
