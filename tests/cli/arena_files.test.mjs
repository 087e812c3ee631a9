// The arena's results file: whose games it holds, and that none is lost or mixed up.
import assert from "node:assert/strict";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { arena, report, rivals, small } from "./arena/arena.mjs";
import { eventually } from "./contest.mjs";
import { plyground, program, scratch, start } from "./plyground.mjs";

const randomBot = `exec '${program}' territory bot random\n`;
const patient = [...small, "--time", "60000"];

/** A scratch folder with a copy of every released sample. Samples are never changed or removed. */
function withSamples(t) {
  const cwd = scratch(t);
  cpSync(join(import.meta.dirname, "arena/released"), cwd, { recursive: true });
  return cwd;
}

/** Expects status 2 with `reason`, and the file as it was. */
function assertRefused(args, cwd, reason, file) {
  const before = readFileSync(join(cwd, file));
  const { status, stdout, stderr } = arena(args, cwd);
  assert.deepEqual([status, stdout], [2, ""], stderr);
  assert.match(stderr, reason);
  assert.deepEqual(readFileSync(join(cwd, file)), before);
}

test("every released file opens whole", (t) => {
  const cwd = withSamples(t);
  for (const [file, ...expected] of [
    ["1-built-in.jsonl", "random", 5, 0, 3],
    ["1-field.jsonl", "greedy", 4, 0, 2],
    ["1-program.jsonl", "bot.sh", 1, 3, 2],
    ["2-program.jsonl", "mine", 1, 3, 2],
  ]) {
    const { a, b, pairs, games } = report(["--merge", file], cwd);
    assert.deepEqual([a.bot, a.wins, b.wins, pairs], expected);
    const links = readFileSync(join(cwd, file), "utf8").match(/http[^"]*/g);
    assert.deepEqual(
      games.map(({ link }) => link),
      links,
    );
  }
});

test("a released file of several bots opens whole", (t) => {
  const { bots } = report(["--merge", "3-three-bots.jsonl"], withSamples(t));
  assert.deepEqual(
    bots.map(({ name, wins, games }) => `${name} ${wins}/${games}`),
    ["greedy 3/4", "random 2/4", "still 0/4"],
  );
});

test("a released file resumes, if it tells which bots played", (t) => {
  const cwd = withSamples(t);
  const resume = (file) => ["--seeds", "4", "--out", file, "--resume"];
  const onField = ["--field", "small.csv", "--turns", "4"];
  const sample = readFileSync(join(cwd, "1-field.jsonl"), "utf8");
  writeFileSync(join(cwd, "old.jsonl"), sample.replace("greedy", "champion"));
  assert.deepEqual(
    report([...rivals, ...resume("1-built-in.jsonl")], cwd),
    report([...rivals, "--seeds", "4"]),
  );
  assert.equal(report(["greedy", "still", ...onField, ...resume("1-field.jsonl")], cwd).pairs, 4);

  const changed = ["champion", "still", ...onField, ...resume("old.jsonl")];
  assertRefused(changed, cwd, /another version of A/, "old.jsonl");
  assert.equal(report(["--merge", "old.jsonl"], cwd).pairs, 2);

  writeFileSync(join(cwd, "bot.sh"), 'exec "$PLY" territory bot random\n');
  const bots = ["sh bot.sh --key=SECRET", "greedy", ...onField];
  const file = "1-program.jsonl";
  assertRefused([...bots, ...resume(file)], cwd, /do not record which version of A/, file);
  const args = ["territory", "arena", `mine=${bots[0]}`, ...bots.slice(1)];
  const run = plyground([...args, ...resume("2-program.jsonl")], { cwd, env: { PLY: program } });
  assert.match(run.stderr, /Resuming after the 4 games/);
  assert.match(run.stdout, /8 games in 4/);
});

test("without --seeds it resumes the file's own plan and test", (t) => {
  const cwd = scratch(t);
  for (const plan of ["--seeds=14", "--seeds=3", "--sprt=0,100.5"]) {
    const args = [...rivals, "--out", `${plan.slice(2)}.jsonl`];
    const whole = report([...args, plan], cwd);
    const path = join(cwd, args.at(-1));
    writeFileSync(path, readFileSync(path, "utf8").split("\n").slice(0, 3).join("\n"));
    assert.deepEqual(report([...args, "--resume"], cwd), whole);
    assert.deepEqual(report(["--merge", path]), whole);
  }
  const fewer = arena([...rivals, "--out", "seeds=14.jsonl", "--resume", "--seeds", "4"], cwd);
  assert.match(fewer.stderr, /holds 20 more games/);
});

test("a program is another bot once a file that its command names has changed", (t) => {
  const cwd = scratch(t);
  const env = { PATH: `${cwd}:${process.env.PATH}` };
  writeFileSync(join(cwd, "bot.sh"), `#!/bin/sh\n${randomBot}`, { mode: 0o755 });
  writeFileSync(join(cwd, "weights"), "1");
  const commands = [
    "./bot.sh",
    "bot.sh",
    "sh bot.sh",
    "sh -c 'sh bot.sh'",
    "./bot.sh --w=weights",
    "env X=1 bot.sh",
    "sh -c 'sh bot.sh;true'",
    "sh -c 'cd sub && sh ../bot.sh 2>>../log'",
  ];
  mkdirSync(join(cwd, "sub"));
  for (const [index, bot] of commands.entries()) {
    const args = ["territory", "arena", "still", bot, ...patient, "--seeds", "1", "--resume"];
    const play = (file) => plyground([...args, "--out", `${index}${file}`], { cwd, env });
    assert.deepEqual([play("old").status, play("old").status], [0, 0]);
    appendFileSync(join(cwd, bot.includes("weights") ? "weights" : "bot.sh"), "# new\n");
    assert.match(play("old").stderr, /another version of B/, bot);
    assert.equal(play("new").status, 0);
    const merge = ["--merge", `${index}new`, "--out", `${index}old`];
    assertRefused(merge, cwd, /another version of B/, `${index}old`);
  }
});

test("a program that changes during a run stops it, but a log that it writes does not", (t) => {
  const cwd = scratch(t);
  const script = `#!/bin/sh\necho "# more" >> "$1"\n${randomBot}`;
  writeFileSync(join(cwd, "bot.sh"), script, { mode: 0o755 });
  writeFileSync(join(cwd, "a.log"), "");
  // One game at a time: Linux will not start a script while another game is writing to it.
  const play = (bot) => arena([bot, "still", ...patient, "--seeds=1", "--jobs=1"], cwd);
  for (const bot of [
    "sh bot.sh FILE",
    "sh -u bot.sh FILE",
    "env X=1 sh bot.sh FILE",
    "sh -c 'X=1 sh bot.sh FILE 2>&1'",
    `'${cwd}/bot.sh' FILE`,
  ]) {
    assert.equal(play(bot.replace("FILE", "a.log")).status, 0, bot);
    assert.match(play(bot.replace("FILE", "bot.sh")).stderr, /bot.sh changed during the run/, bot);
  }
});

test("a merge applies the same test in either order, and refuses two", (t) => {
  const cwd = scratch(t);
  const play = (...more) => report([...rivals, "--seeds=30", ...more], cwd);
  play("-op");
  const tested = play("-oq", "--sprt=0,100");
  play("-or", "--sprt=0,200");
  for (const order of [(files) => files, (files) => files.toReversed()]) {
    assert.deepEqual(report(["--merge", ...order(["p", "q"])], cwd), tested);
    const all = ["--merge", ...order(["q", "r", "p"])];
    assertRefused(all, cwd, /different sequential tests/, "p");
    assert.deepEqual(report([...all, "--sprt=0,100"], cwd), tested);
  }
  assertRefused(["--merge", "p", "q", "--out", "r"], cwd, /different sequential tests/, "r");
});

test("a command's arguments are in no report, link or file, yet tell bots apart", (t) => {
  const cwd = scratch(t);
  writeFileSync(join(cwd, "bot.sh"), randomBot);
  const args = ["still", ...patient, "--seeds", "1", "--out", "run", "--resume"];
  const found = report(["sh bot.sh --key SECRET", ...args], cwd);
  const record = plyground(["link", "--decode", found.games[0].link]).stdout;
  assert.deepEqual([found.a.bot, JSON.parse(record).teams[0].name], ["bot.sh", "bot.sh"]);
  assert.doesNotMatch(JSON.stringify(found) + record + readFileSync(join(cwd, "run")), /SECRET/);
  assertRefused(["sh bot.sh --key OTHER", ...args], cwd, /another version of A/, "run");
});

test("different games under one number are refused in either order", (t) => {
  const cwd = withSamples(t);
  const one = "1-program.jsonl";
  const text = readFileSync(join(cwd, one), "utf8");
  const swap = { '"game":1,': '"game":3,', '"game":3,': '"game":1,' };
  writeFileSync(
    join(cwd, "other"),
    text.replace(/"game":[13],/g, (key) => swap[key]),
  );
  assertRefused(["--merge", one, "other"], cwd, /other: Line 3.*Game 3 differs/, one);
  assertRefused(["--merge", "other", one], cwd, /Line 3.*Game 1 differs/, one);
  assertRefused(["--merge", "other", "--out", one], cwd, /Game 1 differs/, one);
  assert.match(arena(["--merge", one, one], cwd).stderr, /assumes that it was the same/);
});

test("a file in which a bot answered no turn gives no verdict", (t) => {
  const cwd = withSamples(t);
  const text = readFileSync(join(cwd, "1-field.jsonl"), "utf8");
  const failed = text.replaceAll('"faults":0', '"faults":2,"first_fault":"Turn 1: gone"');
  writeFileSync(join(cwd, "failed"), failed);
  assertRefused(["--merge", "failed"], cwd, /has answered no turn.*gone/, "failed");
});

test("a file that cannot be read as results is told why", (t) => {
  const cwd = withSamples(t);
  const text = readFileSync(join(cwd, "1-field.jsonl"), "utf8");
  for (const [contents, reason] of [
    ["", /bad is empty/],
    [`[\n${text}]\n`, /bad: Line 1.*one JSON object a line/],
    [text.replace('"type":"game"', '"type":null'), /bad: Line 2.*“type” should be/],
  ]) {
    writeFileSync(join(cwd, "bad"), contents);
    assertRefused(["--merge", "bad"], cwd, reason, "bad");
  }
});

test("a merge does not write to the file of a run in progress", async (t) => {
  const cwd = scratch(t);
  report([...rivals, "--seeds", "2", "--out", "part"], cwd);
  const args = [...rivals, "--seeds", "1000000", "--jobs", "1", "--out", "run"];
  const run = start(t, ["territory", "arena", ...args], { cwd });
  const path = join(cwd, "run");
  await eventually(() => existsSync(path) && readFileSync(path, "utf8").includes('"game":5'));
  run.child.kill("SIGSTOP");
  assert.equal(report(["--merge", "part", "run"], cwd).games[5].game, 5);
  for (const parts of [["part"], ["part", "run"]]) {
    assertRefused(["--merge", ...parts, "--out", "run"], cwd, /Another run is writing/, "run");
  }
});

test("a merge adds to its output, and to no file that holds anything else", (t) => {
  const cwd = scratch(t);
  const whole = report([...rivals, "--seeds", "4"]);
  for (const part of [1, 2])
    report([...rivals, "--seeds=4", `--shard=${part}/2`, `-o${part}`], cwd);
  for (let time = 0; time < 2; ++time) report(["--merge", "1", "--out", "2"], cwd);
  assert.deepEqual(report(["--merge", "2"], cwd), whole);
  assert.equal(readFileSync(join(cwd, "2"), "utf8").match(/"link"/g).length, 8);

  const inUtf16 = Buffer.from(`\ufeff${readFileSync(join(cwd, "1"), "utf8")}`, "utf16le");
  for (const [contents, reason] of [
    ["int main() {}\n", /Line 1/],
    ['{"type":"Feature","geometry":', /Line 1/],
    [inUtf16, /another encoding/],
  ]) {
    writeFileSync(join(cwd, "mine"), contents);
    assertRefused(["--merge", "2", "--out", "mine"], cwd, reason, "mine");
    assertRefused([...rivals, "--resume", "--out", "mine"], cwd, reason, "mine");
  }
});
