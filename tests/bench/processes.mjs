// Whole commands, timed from start to exit on generated inputs.
import { existsSync } from "node:fs";
import { shared } from "../cli/plyground.mjs";
import { generated, saved } from "./inputs.mjs";

function fullDeals(count) {
  const pack = [..."SHDC"].flatMap((suit) => [..."23456789XJQKA"].map((rank) => suit + rank));
  let seed = 1;
  const deals = Array.from({ length: count }, () => {
    for (let index = pack.length - 1; index > 0; index--) {
      seed = (seed * 48271) % 2147483647;
      const other = seed % (index + 1);
      [pack[index], pack[other]] = [pack[other], pack[index]];
    }
    return `26\n${pack.slice(0, 26).join(" ")}\n26\n${pack.slice(26).join(" ")}\n`;
  });
  return saved("speed.in", `${deals.join("")}0\n`);
}

const decks = (cards) => () => generated("invisible.in", "invisible", "--cards", String(cards));

/** An official field where there is one, else a generated one of that size. */
const field = (name) => () => {
  const official = shared(`territory/fields/${name}.csv`);
  return existsSync(official)
    ? official
    : generated("field.csv", "territory", "--size", name.slice(1));
};

const plan = ["territory", "plan", "--threads", "1"];

export const processes = [
  { name: "speed", what: "100,000 deals of 26 v 26", args: ["speed"], input: () => fullDeals(1e5) },
  { name: "speed-10x", what: "1,000,000 deals", args: ["speed"], input: () => fullDeals(1e6) },
  { name: "invisible", what: "50 × 50", args: ["invisible"], input: decks(50) },
  { name: "invisible-10x", what: "500 × 500", args: ["invisible"], input: decks(500) },
  { name: "invisible-100x", what: "5,000 × 5,000", args: ["invisible"], input: decks(5000) },
  { name: "plan-B21", what: "opening, horizon 10", args: plan, input: field("B21") },
  { name: "plan-A25", what: "opening, horizon 10", args: plan, input: field("A25") },
];
