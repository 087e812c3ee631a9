import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { plyground, root, scratch } from "./plyground.mjs";

const FIELD = "0,0,0,0,0\n0,0,0,0,0\n0,0,2,0,0\n0,a,0,0,0\n0,0,0,0,b\n";
const territory = (args, options) => plyground(["territory", ...args], options);

function json(args, options) {
  const { status, stdout, stderr } = territory([...args, "--json"], options);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

/** Plays short games into `run.jsonl`, in a folder that it gives with their links. */
function arena(t, bot, opponent) {
  const cwd = scratch(t);
  const games = ["--size", "9", "--masons", "2", "--turns", "10", "--seeds", "1"];
  const report = json(["arena", bot, opponent, ...games, "--out", "run.jsonl"], { cwd });
  return { cwd, links: report.games.map((game) => game.link) };
}

test("review prints the same findings as text and as JSON, with a value for each turn", (t) => {
  const [link] = arena(t, "still", "greedy").links;
  const args = ["review", link, "--budget", "40", "--horizon", "2"];
  const { values, losses, findings, deciding } = json([...args, "--check", "2"]);
  const [ours, theirs] = plyground(["link", "--decode", link])
    .stdout.match(/"scores":\[.*?\]/g)
    .map((scores) => JSON.parse(`{${scores}}`).scores)
    .at(-1)
    .map((score) => score.wall_score + score.territory_score + score.castle_score);
  assert.deepEqual([values.length, values.at(-1), losses.length], [11, ours - theirs, 10]);
  assert.ok(findings.length > 0);
  for (const { kind, turn, size, line, check } of findings) {
    assert.match(kind, /^(inaccuracy|mistake|blunder)$/);
    assert.deepEqual([size, check.length], [losses[turn], 2]);
    assert.equal(line.length, Math.min(3, 10 - turn));
  }
  const headings = [...territory(args).stdout.matchAll(/^Turn (\d+), Team/gm)];
  const turns = headings.map(([, number]) => number - 1);
  assert.equal(turns.length, findings.length);
  assert.deepEqual(turns.slice(0, 3), deciding);
  assert.deepEqual(json([...args, "--least", "100000"]).findings, []);
});

test("review of a match not begun finds nothing, and says why", () => {
  const args = ["review", "--turns", "4"];
  assert.deepEqual(json(args, { input: FIELD }).findings, []);
  assert.match(territory(args, { input: FIELD }).stderr, /nothing to review/);
});

test("diagnose names an idle bot's weakness, with examples that open", (t) => {
  const { cwd } = arena(t, "still", "greedy");
  const { bot, games, weaknesses } = json(["diagnose", "run.jsonl", "--budget", "10"], { cwd });
  assert.deepEqual([bot, games, weaknesses[0].cause], ["still", 2, "idle_masons"]);
  assert.equal(weaknesses[0].count, 20);
  assert.equal(territory(["replay", weaknesses[0].examples[0].link]).status, 0);
});

test("diagnose says which bot it needs, and which file it cannot read", (t) => {
  const { cwd, links } = arena(
    t,
    `python3 ${join(root, "assets/bots/flawed_bot.py")} idle`,
    "still",
  );
  writeFileSync(join(cwd, "field.csv"), FIELD);
  writeFileSync(join(cwd, "bad.jsonl"), '{"type":"arena"}\n');
  for (const [args, message] of [
    [["run.jsonl", "--bot", "mine"], /called "mine". There are: flawed_bot.py, still/],
    [links, /--bot or --team/],
    [["field.csv"], /no game in which a turn was played/],
    [["run.jsonl", "bad.jsonl"], /bad\.jsonl/],
    [["absent.json"], /absent\.json/],
  ]) {
    const { status, stdout, stderr } = territory(["diagnose", ...args], { cwd });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});
