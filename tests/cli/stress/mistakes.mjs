// Each misreading as an edit, [old text, new text], of the right solution beside this file.
// The edited programs share no code with the engine's catalogue, which has to recognise them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const tie = "loser = a->job == LEFT ? b : a;";
const back = "begin(loser, BACK, 500);";
const side = "goes_right = right != NONE";
const weaker = "power(r->hand[s]) < power(r->hand[best])";
const finish = "power(a->card) > power(b->card) :";
const bank = "return points[0] - points[1];";
const jam = "blocked[1 - owner] = 1;";

export const mistakes = {
  speed: {
    "no-ace-two": [" || high - low == 12", ""],
    "no-ace-king": ["high - low == 1 ||", "(high - low == 1 && high < 12) ||"],
    "equal-ranks-fit": ["high - low == 1 ||", "high - low <= 1 ||"],
    "ace-weakest": ["return card;", "return (card + 4) % 52;"],
    "suits-reversed": ["return card;", "return card ^ 3;"],
    "strongest-first": [weaker, weaker.replace(" < ", " > ")],
    "rightmost-first": [weaker, "0"],
    "left-pile-first": [side, "goes_right = left == NONE"],
    "card-before-pile": [side, `${side} && (left == NONE || r->hand[right] <= r->hand[left])`],
    "play-before-draw": ["draw(r) || move(r)", "move(r) || draw(r)"],
    "instant-draw": ["DRAW, 300", "DRAW, 0"],
    "times-swapped": ["500 : 700", "700 : 500"],
    "tie-to-right": [tie, "loser = a->job == RIGHT ? b : a;"],
    "tie-to-stronger": [tie, "loser = a->card > b->card ? b : a;"],
    "tie-to-a": [tie, "loser = b;"],
    "no-cancel": [back, ""],
    "instant-return": [back, "begin(loser, BACK, 0);"],
    "return-from-start": [
      back,
      "int left = loser->began + 500 - now; begin(loser, BACK, left < 0 ? 0 : left);",
    ],
    "return-from-arrival": [back, "begin(loser, BACK, loser->due + 500 - now);"],
    "a-skips-return": [
      "complete(b);",
      "complete(b); if (loser == a && lag) { a->hand[a->slot] = a->card; a->due = move(a) ? a->due + 500 : now + 600; }",
    ],
    "a-decides-first": ["complete(a);", "complete(a); if (b->job != FLIP) decide(a);"],
    "flip-leftmost": [" && from == NONE", ""],
    "flip-weakest": ["from == NONE", "(from == NONE || r->hand[s] < r->hand[from])"],
    "hand-slides": [
      "r->slot = gap;",
      "for (; gap < 3; gap++) r->hand[gap] = r->hand[gap + 1]; r->hand[r->slot = 3] = NONE;",
    ],
    "win-on-lifting": [
      "    Robot* loser",
      `int lifted[2];
       for (int i = 0; i < 2; i++) lifted[i] = robots[i].unplayed == 1 && robots[i].job != IDLE;
       if (lifted[0] || lifted[1]) return lifted[0] && (!lifted[1] || a->card > b->card);
       Robot* loser`,
    ],
    "finish-to-weaker": [finish, "a->card < b->card :"],
    "finish-to-a": [finish, "1 :"],
  },
  invisible: {
    "any-pass-counts": ["if (t.height == 0) t.passes++;", "t.passes++;"],
    "one-pass-ends": ["t->passes == 2", "t->passes == 1"],
    "count-survives-card": ["t.passes = 0;", ""],
    "ends-with-cards": [
      "t->passes == 2",
      "t->passes == 2 || t->used[0] + t->used[1] == sizes[0] + sizes[1]",
    ],
    "only-passer-banks": [bank, "return t->mover == 0 ? points[0] : -points[1];"],
    "passer-leads": ["t.mover = 1 - t.mover;", "if (t.height == 0) t.mover = 1 - t.mover;"],
    "must-lead": [
      "int playing = play(*t);",
      "int playing = play(*t); if (t->height == 0) return playing;",
    ],
    "own-jammer-blocks": [jam, "blocked[0] = blocked[1] = 1;"],
    "jammer-blocks-above": [
      "for (int k = t->height - 1; k >= 0; k--) {",
      `for (int k = 0; k < t->height; k++) blocked[1 - t->owners[k]] |= t->cards[k] == JAMMER;
       for (int k = 0; k < t->height; k++) {`,
    ],
    "jammer-blocks-one": ["!blocked[owner]", "(k + 1 == t->height || t->cards[k + 1] != JAMMER)"],
    "jammer-scores": ["t->cards[k] != JAMMER && ", ""],
    "bottom-first": ["&decks[p][k]", "&decks[p][sizes[p] - 1 - k]"],
    "second-starts": [".mover = 0", ".mover = 1"],
  },
};

/** Compiles the game's solution with the edits made, into `folder`, and returns the program's path. */
export function compile(folder, game, ...edits) {
  let source = readFileSync(join(import.meta.dirname, `${game}.c`), "utf8");
  for (const [from, to] of edits) {
    assert.equal(source.split(from).length, 2, `"${from}" must occur once`);
    source = source.replace(from, to);
  }
  const program = join(folder, game);
  execFileSync("clang", ["-w", "-x", "c", "-", "-o", program], { input: source });
  return program;
}
