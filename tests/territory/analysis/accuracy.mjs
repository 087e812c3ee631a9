// Measures `territory analyse` against champion's playouts, on positions from official matches.
//
//   node tests/territory/analysis/accuracy.mjs PLAYOUTS.jsonl [POSITIONS [SIDE]]
//
// The playouts take most of the time, so the file keeps them for the next run.
import { appendFileSync, existsSync } from "node:fs";
import { shared } from "../../cli/plyground.mjs";
import { linesOf, mean, officialMatches, ratio, territory } from "./measure.mjs";

const PLAYOUTS = 16;
const [file, positions = "40", side = "13"] = process.argv.slice(2);
if (!file) throw new Error("Name a file in which to keep the playouts.");

const matches = officialMatches(side);
const kept = existsSync(file) ? linesOf(file).map((line) => JSON.parse(line)) : [];

/** Strides that spread any first few positions over the matches, and over their turns. */
function measure(index) {
  const [match, field] = matches[(index * 37) % matches.length];
  const source = [shared(`territory/records/${match}.json`)];
  source.push("--field", shared(`territory/fields/${field}.csv`));
  const length = territory(["replay", ...source]).turn;
  const turn = Math.floor(length * (0.15 + 0.75 * ((index * 0.618034) % 1)));
  source.push("--turn", String(turn));

  let check = kept.find((each) => each.match === match && each.turn === turn);
  const extra = check ? [] : ["--check", String(PLAYOUTS)];
  const analysis = territory(["analyse", ...source, "--threads", "1", ...extra]);
  if (!check) {
    check = { match, field, turn, ...analysis.check };
    appendFileSync(file, `${JSON.stringify(check)}\n`);
  }
  const [ours, theirs] = territory(["replay", ...source]).scores.map(
    (score) => score.wall_score + score.territory_score + score.castle_score,
  );
  const truth = mean(check.margins);
  console.error(match, field, turn, ours - theirs, analysis.value, Math.round(truth), analysis.win);
  return {
    error: Math.abs(analysis.value - truth),
    naive: Math.abs(ours - theirs - truth),
    win: analysis.win,
    won: mean(check.margins.map((margin) => (Math.sign(margin) + 1) / 2)),
    time: analysis.ms - (analysis.check?.cpu_ms ?? 0),
    playoutTime: check.cpu_ms,
  };
}

const rows = Array.from({ length: Number(positions) }, (_, index) => measure(index));
const part = (key) => (row) => row[key];
console.log(`Mean error of the analysis: ${ratio(rows, part("error"))}`);
console.log(`Mean error of the points so far: ${ratio(rows, part("naive"))}`);
console.log(`Their ratio: ${ratio(rows, part("error"), part("naive"))}`);
console.log(`CPU time against the playouts': ${ratio(rows, part("time"), part("playoutTime"))}`);
for (let fifth = 0; fifth < 5; ++fifth) {
  const within = rows.filter(({ win }) => Math.min(4, Math.floor(win * 5)) === fifth);
  if (within.length === 0) continue;
  const said = mean(within.map(part("win"))).toFixed(2);
  const won = ratio(within, part("won"));
  console.log(`win ${fifth / 5} to ${(fifth + 1) / 5}: ${within.length}, said ${said}, won ${won}`);
}
