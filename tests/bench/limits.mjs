// Commands at the largest sizes that they take, and refusals of what is larger.
import { readFileSync, truncateSync } from "node:fs";
import { generated, saved } from "./inputs.mjs";

export const MEMORY_CAP_MEGABYTES = 512;

const HUGE = 200e6;
const BAD_INPUT = 2;

const match = (side, turns) => () =>
  generated(
    "match.json",
    ...`territory --rare --masons 6 --size ${side} --turns ${turns}`.split(" "),
  );
const contest = match(25, 200);
const largest = match(32, 1000);
const field = () => generated("field.csv", "territory", "--masons", "6", "--size", "32");
const decks = () => generated("invisible.in", "invisible", "--cards", "50000");

/** 200 MB of `piece`, over and over. */
const huge = (head, piece, tail = "") =>
  saved("huge", head + piece.repeat(HUGE / piece.length) + tail);

function endlessRecord() {
  const [head, , turn] = readFileSync(contest(), "utf8").split("\n");
  return huge(head, `${turn}\n`, "{}]}");
}

function oversized() {
  const path = saved("huge", "");
  truncateSync(path, 257 << 20);
  return path;
}

const replay = ["territory", "replay"];
const single = (command) => ["territory", command, "--threads", "1"];
const taken = (name, what, args, input) => ({
  name: `limit/${name}`,
  what,
  args,
  input,
  status: 0,
});
const refused = (name, what, args, input) => ({
  name: `refusal/${name}`,
  what,
  args,
  input,
  status: BAD_INPUT,
});

export const limits = [
  taken("replay-contest", "25 × 25, 200 turns", replay, contest),
  taken("replay", "32 × 32, 1,000 turns", replay, largest),
  taken("link", "the same", ["link"], largest),
  taken(
    "review-contest",
    "25 × 25, 200 turns, budget 1",
    [...single("review"), "--budget", "1"],
    contest,
  ),
  taken("plan", "32 × 32, opening, horizon 10", single("plan"), field),
  taken("invisible", "50,000 × 50,000", ["invisible"], decks),
  refused("text", "257 MiB", ["speed"], oversized),
  refused("speed", "one deck of 200 MB", ["speed"], () => huge("53\n", "SA ")),
  refused("invisible", "one deck of 200 MB", ["invisible"], () => huge("50001 1\n", "1 ")),
  refused("field-width", "one row of 200 MB", replay, () => huge("", "0,")),
  refused("field-height", "200 MB of rows", replay, () => huge("", "0,0,0\n")),
  refused("json-depth", "200 MB of brackets", replay, () => huge("", "[")),
  refused("json-turns", "200 MB of turns", replay, endlessRecord),
];
