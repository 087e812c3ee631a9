// Measures `territory analyse` against champion's playouts, on positions from official matches.
//
//   node tests/territory/analysis/accuracy.mjs PLAYOUTS.jsonl [POSITIONS [SIDE [LEAST]]]
//
// Few positions are close, so for `win` alone it goes on through more of them, and plays out those
// that fall in a fifth with fewer than LEAST. That choice sees only the estimate, not the outcome.
// The playouts take most of the time, so the file keeps them for the next run.
import { appendFileSync, existsSync } from "node:fs";
import { shared } from "../../cli/plyground.mjs";
import { linesOf, mean, officialMatches, ratio, territory } from "./measure.mjs";

const PLAYOUTS = 16;
const LATER_PLAYOUTS = 8;
const MOST_POSITIONS = 1000;
const [file, positions = "40", side = "13", least = "15"] = process.argv.slice(2);
if (!file) throw new Error("Name a file in which to keep the playouts.");

const matches = officialMatches(side);
const kept = existsSync(file) ? linesOf(file).map((line) => JSON.parse(line)) : [];

const fifthOf = ({ win }) => Math.min(4, Math.floor(win * 5));

/** Strides that spread any first few positions over the matches, and over their turns. */
function analyse(index) {
  const [match, field] = matches[(index * 37) % matches.length];
  const source = [shared(`territory/records/${match}.json`)];
  source.push("--field", shared(`territory/fields/${field}.csv`));
  const length = territory(["replay", ...source]).turn;
  const turn = Math.floor(length * (0.15 + 0.75 * ((index * 0.618034) % 1)));
  source.push("--turn", String(turn));
  return { ...territory(["analyse", ...source, "--threads", "1"]), match, field, turn, source };
}

function measure(analysis, playouts) {
  const { match, field, turn, source } = analysis;
  let check = kept.find(
    (each) => each.match === match && each.turn === turn && each.margins.length === playouts,
  );
  if (!check) {
    const options = ["--threads", "1", "--budget", "1", "--check", String(playouts)];
    check = { match, field, turn, ...territory(["analyse", ...source, ...options]).check };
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
    time: analysis.ms,
    playoutTime: check.cpu_ms,
  };
}

const rows = Array.from({ length: Number(positions) }, (_, index) =>
  measure(analyse(index), PLAYOUTS),
);
const part = (key) => (row) => row[key];
console.log(`Mean error of the analysis: ${ratio(rows, part("error"))}`);
console.log(`Mean error of the points so far: ${ratio(rows, part("naive"))}`);
console.log(`Their ratio: ${ratio(rows, part("error"), part("naive"))}`);
console.log(`CPU time against the playouts': ${ratio(rows, part("time"), part("playoutTime"))}`);

const fifths = [0, 1, 2, 3, 4].map((fifth) => rows.filter((row) => fifthOf(row) === fifth));
const isThin = (within) => within.length < Number(least);
for (let index = rows.length; index < MOST_POSITIONS && fifths.some(isThin); ++index) {
  const analysis = analyse(index);
  const within = fifths[fifthOf(analysis)];
  if (isThin(within)) within.push(measure(analysis, LATER_PLAYOUTS));
}
for (const [fifth, within] of fifths.entries()) {
  if (within.length === 0) continue;
  const said = mean(within.map(part("win"))).toFixed(2);
  const won = ratio(within, part("won"));
  console.log(`win ${fifth / 5} to ${(fifth + 1) / 5}: ${within.length}, said ${said}, won ${won}`);
}
