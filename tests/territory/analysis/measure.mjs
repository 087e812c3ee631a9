// What the scripts that measure the analysis, the review and the diagnosis share.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { program, shared } from "../../cli/plyground.mjs";

export const linesOf = (path) => readFileSync(path, "utf8").split("\n").filter(Boolean);
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
export const mean = (numbers) => sum(numbers) / numbers.length;

/** A command's JSON, with its CPU time as `ms`. */
export function territory(args) {
  const timed = ["-c", 'TIMEFORMAT="%U %S"; time "$@"', "bash", program, "territory"];
  const run = spawnSync("bash", [...timed, ...args, "--json"], { encoding: "utf8" });
  if (run.status !== 0) throw new Error(run.stderr);
  const [user, system] = run.stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { ...JSON.parse(run.stdout), ms: 1000 * (user + system) };
}

/** The `[id, field]` of each official match on a field of that side. */
export const officialMatches = (side) =>
  linesOf(shared("territory/records/index.tsv"))
    .map((line) => line.split("\t"))
    .filter(([, field]) => field.slice(1) === side);

const one = () => 1;

/** The ratio of two means, or one mean, and 1.96 standard errors of it by the delta method. */
export function ratio(rows, above, below = one) {
  const value = mean(rows.map(above)) / mean(rows.map(below));
  const squares = rows.map((row) => (above(row) - value * below(row)) ** 2);
  const error = Math.sqrt(mean(squares) / (rows.length - 1)) / mean(rows.map(below));
  const digits = below === one ? 0 : 2;
  if (rows.length < 2) return value.toFixed(digits);
  return `${value.toFixed(digits)} ± ${(1.96 * error).toFixed(digits)}`;
}
