// Figures and names, as every part of the arena shows them.
import type { Say } from "../shell/app.ts";
import { inLanguage } from "./engine.ts";
import type { Count, Estimate, Report, Roster } from "./messages.ts";
import type { Entry } from "./store.ts";

const MOST_NAMED = 4;

export const grouped = (value: number): string => value.toLocaleString("en");

export function signed(value: number, decimals = 0): string {
  const size = Math.abs(value).toLocaleString("en", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return /[1-9∞]/.test(size) ? (value > 0 ? "+" : "−") + size : size;
}

/** Both sides' shares add up to 100%, and only a clean sweep is 100% or 0%. */
export function percent(share: number): string {
  const larger = Math.max(share, 1 - share);
  const rounded = Math.min(Math.round(100 * larger), larger < 1 ? 99 : 100);
  return `${share < 0.5 ? 100 - rounded : rounded}%`;
}

export const winsDrawsLosses = ({ wins, draws, losses }: Count): string =>
  [wins, draws, losses].map(grouped).join("–");

/** JSON has no infinity. An infinite value lies beyond the end that is finite. */
export function withInfinities(estimate: Estimate): Record<keyof Estimate, number> {
  const low = estimate.low ?? Number.NEGATIVE_INFINITY;
  const high = estimate.high ?? Number.POSITIVE_INFINITY;
  return { low, high, value: estimate.value ?? (estimate.high === null ? high : low) };
}

export class Words {
  readonly say: Say;
  readonly roster: Roster;

  constructor(say: Say, roster: Roster) {
    this.say = say;
    this.roster = roster;
  }

  /** A built-in bot's title, or else the name itself. */
  title(name: string): string {
    return inLanguage(this.roster.bots).find((bot) => bot.name === name)?.title ?? name;
  }

  /** Bots of one name are numbered. */
  titles(names: string[]): string[] {
    const seen = new Map<string, number>();
    return names.map((name) => {
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      return count > 1 ? `${this.title(name)} (${count})` : this.title(name);
    });
  }

  bots(report: Report): string[] {
    return this.titles(report.bots.map(({ name }) => name));
  }

  heading({ bots, isRecords }: Entry): string {
    const titles = this.titles(bots);
    if (titles.length === 2 && !isRecords) return this.say("league:against", ...titles);
    const named = titles.slice(0, MOST_NAMED).join(this.say("league:comma"));
    const others = titles.length - MOST_NAMED;
    const all = others > 0 ? this.say("league:and_others", named, others) : named;
    return isRecords ? this.say("league:records", all) : all;
  }

  range(estimate: Estimate): string {
    const { low, high } = withInfinities(estimate);
    return this.say("league:range", signed(low), signed(high));
  }

  estimate(estimate: Estimate): string {
    const { value } = withInfinities(estimate);
    return this.say("league:estimate", signed(value), this.range(estimate));
  }

  count({ wins, draws, losses, margin }: Count): string {
    return this.say("league:count", wins, draws, losses, signed(margin));
  }
}
