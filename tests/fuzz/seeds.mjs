// Writes valid inputs for each fuzz target to start from, in the folder given.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { plyground } from "../cli/plyground.mjs";
import { releasedLinks } from "../study/released_links.mjs";

const output = (args, input) => plyground(args, { input }).stdout;

/** A link's game and sections, as the link target takes them. */
const sections = (link) => Buffer.from(link.split("#")[1].trim(), "base64url").subarray(5);

const speed = "3\nS3 S5 SX\n5\nH7 H3 H4 DA CK\n1\nSA\n1\nC2\n0\n";
const invisible = "3 2\n10 -1 30\n-1 25\n";
const field = "a,0,0,1\r\n0,2,0,0\r\n1,0,0,b\r\n";
const board = JSON.parse(output(["territory", "replay", "--json"], field)).board;
const start = { ...board, width: 4, height: 3, mason: 1 };
const bonus = { wall: 10, territory: 30, castle: 100 };
const stay = (turn) => ({ turn, actions: [{ type: 0, dir: 0, succeeded: true }] });
const state = JSON.stringify({ id: 1, turn: 2, board: start, logs: [stay(1), stay(2)] });
const match = { id: 1, turns: 30, turnSeconds: 3, bonus, board: start, opponent: "x", first: true };
const list = JSON.stringify({ matches: [match] });
const request = JSON.stringify({ turn: 3, seed: 1, drafts: true, match, state: JSON.parse(state) });
const plan = (masons) =>
  JSON.stringify({ turn: 1, draft: false, actions: Array(masons).fill({ type: 2, dir: 4 }) });
const exported = (kind) => output(["territory", "replay", "--export", kind], state);
const released = releasedLinks().map(({ link }) => link);

const corpus = process.argv[2];
const results = join(corpus, "results.jsonl");
mkdirSync(corpus, { recursive: true });
rmSync(results, { force: true });
output([..."territory arena random random still --seeds 1 --turns 2 --out".split(" "), results]);

const seeds = {
  text: [
    speed,
    `入力例 1\n\`\`\`\n${speed.toLowerCase()}\`\`\`\n`,
    "２\n１０Ｓ st\n1\nh2",
    invisible,
    "Sample Input\n１ 1\n−1\n1000000000",
    field,
    '```c\n#include <stdio.h>\n/* a */ main() { puts("A wins."); } // b\n```',
    'title;;\n"a";0;0;\n0;2;0;\n0;0;b;\n',
  ],
  json: [state, list, exported("record"), exported("config")].map((text) => text.slice(1)),
  printout: [
    "A wins.\nB wins.\n",
    output(["speed", "--trace"], "2 S2 S3 2 H4 H9 1 SA 1 C2 0"),
    output(["invisible", "--line"], invisible),
    "1 play 10\n2 play -1\n1 pass\n-25\n",
  ],
  link: [...released, ...released.map(sections)],
  lines: [request, plan(1), plan(6), readFileSync(results)],
  http: [plan(1), list, state, exported("config"), "/1", "1m30.5s", "http://[::1]:80/a", "a 'b c'"],
};

for (const [target, inputs] of Object.entries(seeds)) {
  const folder = join(corpus, target);
  mkdirSync(folder, { recursive: true });
  for (const [index, input] of inputs.entries())
    writeFileSync(join(folder, `seed-${index}`), input);
}
