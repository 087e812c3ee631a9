// Small cases of the project's own, for the tests of the page as a whole.

import { readFileSync } from "node:fs";

export const SPEED = { text: "3\nS3 S4 S5\n3\nH9 H2 HK\n0\n", answer: "A wins." };
export const INVISIBLE = { text: "2 2\n50 7\n30 9\n", answer: "18" };
export const OTHER_INVISIBLE = { text: "1 1\n5\n3\n", answer: "2" };
export const FIELD = "0,0,0,0,1\n0,a,0,0,0\n0,0,2,0,0\n0,0,0,b,0\n1,0,0,0,0\n";

export const GAMES = ["speed", "invisible", "territory"];

/** The text of one of the page's own Territory examples. */
export const example = (name) =>
  readFileSync(new URL(`../../assets/examples/territory/${name}.txt`, import.meta.url), "utf8");

/** 25 × 25, six masons a team, 200 turns. */
export const LARGE_MATCH = example("04-large-match");

export const answerOf = async (visitor) => (await visitor.state()).answer;

/** Opens a game's first example through its tab. */
export async function openGame(visitor, game) {
  await visitor.page.click(`[data-game=${game}]`);
  await visitor.page.waitForSelector(`[data-game=${game}][aria-current=true]`);
  await visitor.settle();
}

/** The transport bar's position, as a screen reader hears it. */
export async function position(visitor) {
  await visitor.look();
  return Number(await visitor.page.getAttribute('[data-control="scrub"]', "aria-valuenow"));
}
