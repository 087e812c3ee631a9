// Measures `territory analyse` against champion's playouts, on positions from official matches.
//
//   node tests/territory/analysis/accuracy.mjs PLAYOUTS.jsonl [FOR_VALUE [SIDE [FOR_WIN]]]
//
// FOR_VALUE and FOR_WIN are numbers of positions, and 0 leaves that measure out. The file keeps the
// playouts for the next run, so delete it when champion changes.
import { appendFileSync, existsSync } from "node:fs";
import { shared } from "../../cli/plyground.mjs";
import { linesOf, mean, officialMatches, ratio, sum, territory } from "./measure.mjs";

const VALUE_PLAYOUTS = 16;
/** A share of wins is known better from many positions than from many playouts of each. */
const WIN_PLAYOUTS = 4;
/** Most positions are in the first or last fifth, where so many say enough. */
const MOST_IN_OUTER_FIFTH = 60;
const GOLDEN_RATIO = 0.618034;
const [file, forValue = "40", side = "13", forWin = "800"] = process.argv.slice(2);
if (!file) throw new Error("Name a file in which to keep the playouts.");

const matches = officialMatches(side);
const kept = existsSync(file) ? linesOf(file).map((line) => JSON.parse(line)) : [];

/** Strides that spread any first few positions over the matches, and over each one's turns. */
function position(index) {
  const [match, field] = matches[(index * 37) % matches.length];
  const source = [shared(`territory/records/${match}.json`)];
  source.push("--field", shared(`territory/fields/${field}.csv`));
  const length = territory(["replay", ...source]).turn;
  const strides = (index % matches.length) + Math.floor(index / matches.length);
  const turn = Math.floor(length * (0.15 + 0.75 * ((strides * GOLDEN_RATIO) % 1)));
  return { match, field, turn, source: [...source, "--turn", String(turn)] };
}

const positions = (count) => Array.from({ length: Number(count) }, (_, index) => position(index));
const analyse = ({ source }, ...options) =>
  territory(["analyse", ...source, "--threads", "1", ...options]);
const part = (key) => (row) => row[key];

function playOut(place, playouts) {
  const { match, field, turn } = place;
  let check = kept.find(
    (each) => each.match === match && each.turn === turn && each.margins.length === playouts,
  );
  if (!check) {
    const options = ["--budget", "1", "--check", String(playouts)];
    check = { match, field, turn, ...analyse(place, ...options).check };
    appendFileSync(file, `${JSON.stringify(check)}\n`);
  }
  return check;
}

function reportValue(places) {
  if (places.length === 0) return;
  const rows = places.map((place) => {
    const { value, ms } = analyse(place);
    const check = playOut(place, VALUE_PLAYOUTS);
    const [ours, theirs] = territory(["replay", ...place.source]).scores.map(
      (score) => score.wall_score + score.territory_score + score.castle_score,
    );
    const truth = mean(check.margins);
    console.error(place.match, place.turn, ours - theirs, value, Math.round(truth));
    return {
      error: Math.abs(value - truth),
      naive: Math.abs(ours - theirs - truth),
      time: ms,
      playoutTime: check.cpu_ms,
    };
  });
  console.log(`Mean error of the analysis: ${ratio(rows, part("error"))}`);
  console.log(`Mean error of the points so far: ${ratio(rows, part("naive"))}`);
  console.log(`Their ratio: ${ratio(rows, part("error"), part("naive"))}`);
  console.log(`CPU time against the playouts': ${ratio(rows, part("time"), part("playoutTime"))}`);
}

/** Which positions are played out depends on `win` alone, and never on an outcome. */
function reportWin(places) {
  const fifths = [[], [], [], [], []];
  for (const place of places) {
    const { win } = analyse(place);
    const fifth = Math.min(4, Math.floor(win * 5));
    if (fifth % 4 === 0 && fifths[fifth].length === MOST_IN_OUTER_FIFTH) continue;
    const { margins } = playOut(place, WIN_PLAYOUTS);
    const won = mean(margins.map((margin) => (Math.sign(margin) + 1) / 2));
    console.error(place.match, place.turn, win, won);
    fifths[fifth].push({ match: place.match, win, won, excess: won - win });
  }
  for (const [fifth, rows] of fifths.entries()) {
    if (rows.length === 0) continue;
    // Positions of one match are alike, so the interval counts matches.
    const groups = [...Map.groupBy(rows, part("match")).values()];
    const total = (group) => sum(group.map(part("excess")));
    const [said, won] = ["win", "won"].map((key) => mean(rows.map(part(key))).toFixed(2));
    console.log(
      `win ${fifth / 5} to ${(fifth + 1) / 5}: ${rows.length} positions of ${groups.length} matches,`,
      `said ${said}, won ${won}, difference ${ratio(groups, total, part("length"))}`,
    );
  }
}

reportValue(positions(forValue));
reportWin(positions(forWin));
