// The largest inputs that the page takes, and what it must refuse. Each `file` gives a path or several, as
// does `before`, which is opened first and not timed.
import { readFileSync, rmSync } from "node:fs";
import { plyground } from "../../cli/plyground.mjs";
import { generated, saved } from "../inputs.mjs";

const TEXT_LIMIT = 32 << 20;
const CODE_LIMIT = 512 << 10;

const filled = (name, piece, limit = TEXT_LIMIT) =>
  saved(name, piece.repeat(Math.floor(limit / piece.length)));

const gen = (name, words) => () => generated(name, ...words.split(" "));

function arenaResults() {
  const path = saved("results.jsonl", "");
  rmSync(path);
  const options = "--size 13 --masons 3 --turns 60 --seeds 2016".split(" ");
  plyground(["territory", "arena", "greedy", "random", ...options, "--out", path]);
  return path;
}

function lateFault() {
  const deals = readFileSync(generated("deals.in", "speed", "--deals", "100000"), "utf8");
  return saved("faulty.in", deals.replace(/0\n$/, "1\nXX\n"));
}

const manyMatches = () =>
  Array.from({ length: 100 }, (_, seed) => {
    const options = `--rare --masons 6 --size 13 --turns 60 --seed ${seed}`.split(" ");
    return saved(`match-${seed}.json`, plyground(["gen", "territory", ...options]).stdout);
  });

/** Without jammers, best play runs through both decks. */
function plainDecks() {
  const { stdout } = plyground("gen invisible --cards 2000 --seed 1".split(" "));
  return saved("plain.in", stdout.replaceAll("-1", "500000"));
}

/** The best line with a wrong answer, so that each move and each slip from it is valued. */
function lineFor(decks) {
  const { stdout } = plyground(["invisible", "--line", decks]);
  return saved("line.out", stdout.replace(/-?\d+\n$/, "123456789012\n"));
}

function traces() {
  const few = plyground(["gen", "speed", "--deals", "100", "--seed", "1"]).stdout;
  const trace = plyground(["speed", "--trace"], { input: few }).stdout;
  const events = trace.replaceAll(/ *#.*|^deal.*\n/gm, "");
  const copies = Math.floor(TEXT_LIMIT / events.length);
  return {
    before: saved("traced.in", few.replace(/0\n$/, "").repeat(copies)),
    file: filled("traces.out", events),
  };
}

/** Right values, so that every line is checked: with no card left, nothing more is gained. */
const memo = () => filled("memo.out", "memo 2000 2000 0 1 0 0\n", 1 << 20);
const tinyDeals = () => filled("tiny.in", "1\nSA\n1\nH2\n");

export const inputs = [
  { name: "small", what: "one deal, for comparison", file: gen("deal.in", "speed") },
  {
    name: "invisible",
    what: "2,000 × 2,000",
    file: gen("decks.in", "invisible --cards 2000"),
  },
  { name: "invisible-plain", what: "the same without jammers", file: plainDecks },
  {
    name: "invisible-output",
    what: "1 MiB of memo values for those",
    before: plainDecks,
    file: memo,
  },
  {
    name: "invisible-line",
    what: "their best line, and a wrong answer",
    before: plainDecks,
    file: () => lineFor(plainDecks()),
  },
  {
    name: "speed-box",
    what: "1,200 deals, which the box can edit",
    file: gen("box.in", "speed --deals 1200"),
  },
  {
    name: "speed-tall",
    what: "76,000 lines, which it can edit too",
    file: () => saved("tall.in", "1\nSA\n1\nH2\n".repeat(19_000)),
  },
  { name: "speed", what: "100,000 deals", file: gen("deals.in", "speed --deals 100000") },
  { name: "speed-limit", what: "32 MiB of deals", file: gen("most.in", "speed --deals 207000") },
  {
    name: "speed-tiny",
    what: "32 MiB of one-card deals",
    file: tinyDeals,
  },
  {
    name: "speed-output",
    what: "an output for 100,000 deals",
    before: gen("deals.in", "speed --deals 100000"),
    file: () => saved("deals.out", "A wins.\n".repeat(100_000)),
  },
  {
    name: "speed-traces",
    what: "32 MiB of traces",
    before: () => traces().before,
    file: () => traces().file,
  },
  {
    name: "speed-tiny-output",
    what: "an output for 3 million one-card deals",
    before: tinyDeals,
    file: () => saved("tiny.out", "A wins.\n".repeat(3_000_000)),
  },
  { name: "speed-fault", what: "100,000 deals, the last one faulty", file: lateFault },
  {
    name: "territory-box",
    what: "17 × 17, 80 turns, which the box can edit",
    file: gen("box.json", "territory --rare --masons 6 --size 17 --turns 80"),
  },
  {
    name: "territory",
    what: "25 × 25, 200 turns",
    file: gen("contest.json", "territory --rare --masons 6 --size 25 --turns 200"),
  },
  {
    name: "territory-limit",
    what: "32 × 32, 1,000 turns",
    file: gen("largest.json", "territory --rare --masons 6 --size 32 --turns 1000"),
  },
  { name: "territory-many", what: "100 matches of 13 × 13, 60 turns", file: manyMatches },
  {
    name: "program",
    what: "512 KiB of C++",
    file: () => filled("long.cpp", "#include <cstdio>\nint f(int n) { return n; }\n", CODE_LIMIT),
  },
  {
    name: "prose",
    what: "32 MiB that is no case",
    file: () => filled("prose.txt", "Not a case.\n"),
  },
  { name: "arena", what: "results of 4,032 games", file: arenaResults },
];
