// What the games say of the first bot against the second: a verdict, or the sequential test so far.
import { box } from "../editor/widgets.ts";
import { element } from "../shell/dom.ts";
import type { Pairing, Report, SequentialTest } from "./messages.ts";
import { note, span } from "./widgets.ts";
import { signed, type Words } from "./words.ts";

const TEST_VERDICTS = {
  undecided: "league:test_undecided",
  elo0: "league:test_failed",
  elo1: "league:test_passed",
};

/** The chart reaches this many times as far from zero as the bounds do. */
const CHART_REACH = 1.25;
const FEWEST_PAIRS_SHOWN = 10;

function svg(tag: string, attributes: Record<string, string>, ...children: Node[]): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** The log-likelihood ratio by pairs played, between the two bounds. */
function testChart(test: SequentialTest, pairs: number, { say }: Words): HTMLElement {
  const width = Math.max(FEWEST_PAIRS_SHOWN, pairs * (test.verdict === "undecided" ? 1.2 : 1.02));
  const heightOf = (ratio: number): number =>
    -Math.min(Math.max(ratio / test.bound, -CHART_REACH), CHART_REACH);
  const points = test.history.map(([played, ratio]) => `${played},${heightOf(ratio)}`);
  const level = (name: string, y: number): Element =>
    svg("path", { class: name, d: `M0 ${y}H${width}` });
  const chart = element(
    "div",
    {
      className: "test-chart",
      role: "img",
      ariaLabel: say("league:ratio", signed(test.llr, 2), test.bound.toFixed(2), pairs),
    },
    svg(
      "svg",
      { viewBox: `0 ${-CHART_REACH} ${width} ${2 * CHART_REACH}`, preserveAspectRatio: "none" },
      level("passes", -1),
      level("even", 0),
      level("fails", 1),
      svg("path", { class: "ratio", d: `M0,0 ${points.join(" ")}` }),
      svg("path", { class: "ratio end", d: `M${points.at(-1) ?? "0,0"}h0` }),
    ),
    span("passes", say("league:passes_at", signed(test.elo1))),
    span("fails", say("league:fails_at", signed(test.elo0))),
  );
  return box("", chart, note(chart.ariaLabel ?? ""));
}

function headline(report: Report, pairing: Pairing, { say }: Words, names: string[]): string {
  const { sprt } = report;
  const [a = "", b = ""] = names;
  if (sprt && pairing.only_repeats) return say("league:test_only_repeats");
  if (sprt) return say(TEST_VERDICTS[sprt.verdict], a, b, signed(sprt.elo0), signed(sprt.elo1));
  const stronger = names[pairing.stronger ?? -1];
  if (stronger === undefined) return say("league:too_close");
  return say(report.is_complete ? "league:stronger" : "league:ahead", stronger);
}

export function verdictCard(report: Report, words: Words): HTMLElement[] {
  const { say } = words;
  const { sprt, pairings = [], bots } = report;
  const repeats = pairings.reduce((sum, each) => sum + each.repeated_pairs, 0);
  const onlyRepeats = pairings.some((each) => each.only_repeats);
  const repeatsNote = note(
    repeats > 0 ? say(onlyRepeats ? "league:only_repeats" : "league:repeats", repeats) : "",
  );
  const pairing = pairings.find((each) => each.bots[1] === 1);
  if (!pairing || (bots.length > 2 && !sprt)) return [repeatsNote];
  const names = words.bots(report);
  const figure = (name: string, value: string): HTMLElement[] => [
    element("dt", { className: "note" }, say(name, names[0] ?? "", names[1] ?? "")),
    element("dd", {}, value),
  ];
  const summary = box(
    "",
    element("h3", { id: "arena-verdict" }, headline(report, pairing, words, names)),
    element(
      "dl",
      {},
      ...figure("league:lead_in_elo", words.estimate(pairing.elo)),
      ...figure("league:lead_in_points", words.estimate(pairing.margin)),
    ),
    note(sprt || report.is_complete ? "" : say("league:not_final")),
    repeatsNote,
  );
  return [box("card verdict", summary, !!sprt && testChart(sprt, pairing.pairs, words))];
}
