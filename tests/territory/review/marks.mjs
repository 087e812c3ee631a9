// Measures the marks of `territory review` against champion's playouts from both turns.
//
//   node tests/territory/review/marks.mjs REVIEWS.jsonl [MATCHES [SIDE]]
//
// A match takes over a minute, so the file keeps the reviews for the next run.
import { appendFileSync, existsSync } from "node:fs";
import { shared } from "../../cli/plyground.mjs";
import { linesOf, mean, officialMatches, ratio, territory } from "../analysis/measure.mjs";

const PAIRS = 8;
/** The review's method was chosen on these, so they would flatter it. */
const TUNED_ON = ["121", "157", "158", "197", "234"];
const [file, count = "8", side = "13"] = process.argv.slice(2);
if (!file) throw new Error("Name a file in which to keep the reviews.");

const official = officialMatches(side).filter(([match]) => !TUNED_ON.includes(match));
const fieldFile = (field) => shared(`territory/fields/${field}.csv`);

/** An official match, or for a size that has no records, two bots' game on an official field. */
function source(index) {
  if (official.length > 0) {
    const [match, field] = official[(index * 37 + 11) % official.length];
    return [shared(`territory/records/${match}.json`), "--field", fieldFile(field)];
  }
  const field = fieldFile(`${"ABC"[index % 3]}${side}`);
  const seeds = ["--seeds", "1", "--seed", String(index + 1)];
  return [territory(["arena", "casual", "raider", "--field", field, ...seeds]).games[0].link];
}

const kept = existsSync(file) ? linesOf(file).map((line) => JSON.parse(line)) : [];

function marksOf(index) {
  let review = kept.find((each) => each.side === side && each.index === index);
  if (!review) {
    review = { side, index, ...territory(["review", ...source(index), "--check", String(PAIRS)]) };
    appendFileSync(file, `${JSON.stringify(review)}\n`);
  }
  return review.findings.map(({ kind, size, check }) => ({ kind, size, measured: mean(check) }));
}

function report(name, marks) {
  if (marks.length === 0) return;
  const real = marks.filter(({ measured }) => measured > 0).length;
  const stated = ({ size }) => size;
  const found = ({ measured }) => measured;
  const error = ({ size, measured }) => Math.abs(size - measured);
  console.log(`${name}: ${real} of ${marks.length} real`);
  console.log(`  stated loss ${ratio(marks, stated)}, measured ${ratio(marks, found)}`);
  console.log(`  their ratio ${ratio(marks, stated, found)}`);
  console.log(`  mean error of one mark, over the measured loss: ${ratio(marks, error, found)}`);
}

const marks = Array.from({ length: Number(count) }, (_, index) => marksOf(index)).flat();
report("All marks", marks);
report(
  "Mistakes and blunders",
  marks.filter(({ kind }) => kind !== "inaccuracy"),
);
