import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { arena, report, rivals, small } from "./arena/arena.mjs";
import { program, scratch } from "./plyground.mjs";

const three = ["still", "greedy", "random", ...small];

test("every two of many bots play the games that they would alone", (t) => {
  const cwd = scratch(t);
  const league = report([...three, "--seeds", "6", "--out", "all"], cwd);
  const alone = report(["greedy", "random", ...small, "--seeds", "6"]);
  const met = league.games.filter(({ bots }) => `${bots}` === "1,2");
  assert.deepEqual(
    met.map(({ link }) => link),
    alone.games.map(({ link }) => link),
  );
  assert.deepEqual(league.pairings[2].elo, alone.elo);
  assert.deepEqual(league.ranking, [1, 2, 0]);
  assert.equal(league.bots[1].against[1].wins, alone.a.wins);

  for (const part of [1, 2]) report([...three, "--seeds=6", `--shard=${part}/2`, `-o${part}`], cwd);
  assert.deepEqual(report(["--merge", "2", "1"], cwd), league);
  assert.deepEqual(report([...three, "--out", "1", "--resume"], cwd), league);
  assert.match(arena([...rivals, "--out", "all", "--resume"], cwd).stderr, /another tournament/);

  const { stdout } = arena(["--merge", "all", "--links"], cwd);
  assert.match(stdout, /^Game 5, field 7x7, seed 1, C first: B \d+ : \d+ C /m);
  assert.match(stdout, /^A: still +-\d+ +-[\d]+ to -\d+ +0-1-23 +0-0-12 +0-1-11 /m);
  assert.match(stdout, /^Against +B +C +A\n.*\n.*\nA +0-0-12 +0-1-11 +·$/m);
  assert.match(stdout, /may be far wider/);
});

test("two bots get the tables on request, with the same lead", () => {
  const { elo } = report(["random", "random", ...small]);
  const [a, b] = report(["random", "random", ...small, "--standings"]).bots;
  assert.deepEqual(
    [a.rating.low - b.rating.high, a.rating.high - b.rating.low],
    [elo.low, elo.high],
  );
});

test("among many bots the sequential test is of the first two", () => {
  const pair = report([...rivals, "--sprt", "0,100"]);
  const { sprt, pairs } = report(["random", "still", "greedy", ...small, "--sprt", "0,100", "-j3"]);
  assert.deepEqual([sprt.verdict, sprt.history.at(-1)], ["elo1", [pair.pairs, pair.sprt.llr]]);
  assert.equal(pairs, 3 * pair.pairs - 2);
});

test("bots may follow --field, and one that never answers is named", (t) => {
  const cwd = scratch(t);
  writeFileSync(join(cwd, "f.csv"), "a,0,0\n0,0,0\nb,0,0\n");
  const run = (last) => arena(["--turns=2", "--field", "f.csv", "still", "random", last], cwd);
  assert.match(run("greedy").stdout, /^Of 60 games/m);
  assert.match(run("false").stderr, /C \(false\) has answered no turn/);
});

test("the results file keeps what a bot printed, apart from the game's own link", (t) => {
  const cwd = scratch(t);
  const chatty = `sh -c "echo thinking >&2; exec '${program}' territory bot still"`;
  report([chatty, "still", ...small, "--seeds=1", "--time=60000", "-oout"], cwd);
  const game = JSON.parse(readFileSync(join(cwd, "out"), "utf8").split("\n")[1]);
  assert.ok(game.link_with_output.length > game.link.length);
  const merged = report(["--merge", "out"], cwd).games[game.game];
  assert.equal(merged.link_with_output, game.link_with_output);
});
