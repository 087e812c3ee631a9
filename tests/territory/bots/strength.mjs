// Prints a row of the strength table in docs/bots.md for each results file of `territory arena`.
//
//   node tests/territory/bots/strength.mjs RESULTS.jsonl…
import { linesOf, ratio, sum } from "../analysis/measure.mjs";

const files = process.argv.slice(2);
if (files.length === 0) throw new Error("Name a results file of the arena.");

/** With Wilson's 95% interval. */
function share(won, games) {
  const z = 1.96;
  const reach = z * Math.sqrt((won * (games - won)) / games + (z * z) / 4);
  const bound = (sign) => Math.round((100 * (won + (z * z) / 2 + sign * reach)) / (games + z * z));
  return `${Math.round((100 * won) / games)}% (${bound(-1)}–${bound(1)})`;
}

const total = (bot, key) => (games) => sum(games.map((game) => game[bot][key]));
const [ours, theirs] = ["a", "b"].map((bot) => total(bot, "points"));

for (const file of files) {
  const games = linesOf(file)
    .map((line) => JSON.parse(line))
    .filter(({ type }) => type === "game");
  const pairs = [...Map.groupBy(games, ({ field, seed }) => `${field} ${seed}`).values()];
  const [won, lost] = ["a", "b"].map((bot) => games.filter(({ winner }) => winner === bot).length);
  const drawn = games.length - won - lost;
  const cells = [
    file,
    `${won} of ${games.length}${drawn > 0 ? `, ${drawn} drawn` : ""}`,
    share(won, games.length),
    ratio(pairs, ours, theirs),
    `${pairs.filter((pair) => ours(pair) > theirs(pair)).length} of ${pairs.length}`,
    ["a", "b"].map((bot) => (total(bot, "cpu_us")(games) / 1e6).toFixed(1)).join(" : "),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
