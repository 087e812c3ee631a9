// Shows whether `territory diagnose` names a planted weakness first, and what mending it gains.
//
//   node tests/territory/review/weaknesses.mjs [FIRST_SEED [WEAKNESS…]]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../cli/plyground.mjs";
import { ratio, territory } from "../analysis/measure.mjs";

const DIAGNOSED_GAMES = 6;
const PAIRS = 20;
const [seed = "1", ...chosen] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "plyground-"));

/** Every version meets the same opponent on the same fields. */
function play(weakness) {
  const file = join(folder, `${weakness}.jsonl`);
  const bot = `python3 '${join(root, "assets/bots/flawed_bot.py")}' ${weakness}`;
  const fields = ["--size", "11", "--masons", "3", "--turns", "40", "--seeds", String(PAIRS)];
  const { games } = territory(["arena", bot, "greedy", ...fields, "--seed", seed, "--out", file]);
  const margins = Array.from({ length: PAIRS }, (_, pair) => {
    return (games[2 * pair].margin + games[2 * pair + 1].margin) / 2;
  });
  return { file, margins };
}

try {
  const mended = play("").margins;
  for (const weakness of chosen.length > 0 ? chosen : ["idle", "opening", "ending"]) {
    const { file, margins } = play(weakness);
    const { weaknesses, ms } = territory(["diagnose", file, "--games", String(DIAGNOSED_GAMES)]);
    const gains = margins.map((margin, pair) => mended[pair] - margin);
    console.log(`${weakness}: mending gains ${ratio(gains, Number)} points a game`);
    for (const { cause, points, champion_points, noise } of weaknesses) {
      console.log(`  ${cause} ${points}, champion ${champion_points}, standard error ${noise}`);
    }
    console.log(`  ${Math.round(ms / DIAGNOSED_GAMES)} ms of CPU time a game`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
