// The standings, the cross table, and the results by field and side.
import { box, button } from "../editor/widgets.ts";
import { element } from "../shell/dom.ts";
import type { Filter } from "./games_view.ts";
import type { Count, Estimate, Report, Standing } from "./messages.ts";
import { verdictCard } from "./verdict_view.ts";
import { card, cell, columnHead, note, row, rowHead, span, table, withShares } from "./widgets.ts";
import { grouped, percent, signed, type Words, winsDrawsLosses, withInfinities } from "./words.ts";

/** A table of many more takes long to lay out, so a person must ask for them. */
export const COLUMNS_A_PAGE = 16;

export interface Choices {
  /** How many of the best bots the wide tables show. */
  columns: number;
  showMoreColumns(): void;
  showGames(filter: Filter): void;
}

interface Parts extends Choices {
  report: Report;
  words: Words;
  names: string[];
}

/** The interval, on a scale from `-reach` to `reach`. */
function intervalBar(rating: Estimate, reach: number): HTMLElement {
  const { value, low, high } = withInfinities(rating);
  const place = (elo: number): number => 0.5 + elo / reach / 2;
  const bar = span("interval", span("extent"), span("value"));
  bar.ariaHidden = "true";
  return withShares(bar, { low: place(low), high: place(high), value: place(value) });
}

/** The score, tinted by how far it is from even. It lists the games behind it. */
function countCell(parts: Parts, count: Count | undefined, filter: Filter, of: string) {
  if (!count?.games) return cell("count none", "·");
  const title = `${of}: ${parts.words.count(count)}`;
  const { bot, opponent, field, side } = filter;
  const made = element(
    "button",
    {
      id: `arena-count/${[bot, opponent, field, side].join("/")}`,
      className: count.score < 0.5 ? "behind" : "ahead",
      title,
      ariaLabel: title,
      onclick: () => parts.showGames(filter),
    },
    element("b", {}, percent(count.score)),
    span("note", winsDrawsLosses(count)),
  );
  return cell("count", withShares(made, { tint: 0.6 * Math.abs(count.score - 0.5) }));
}

function standingsCard(parts: Parts): HTMLElement {
  const { report, words, names } = parts;
  const { say } = words;
  const isRated = report.pairings !== undefined;
  const hasFaults = report.bots.some(({ faults }) => faults);
  const ends = report.bots.flatMap(({ rating }) => [rating?.low ?? 0, rating?.high ?? 0]);
  const reach = 1.15 * Math.max(100, ...ends.map(Math.abs));
  const ratingCells = ({ rating }: Standing): HTMLElement[] => [
    cell(
      "rating",
      element("b", {}, rating ? signed(withInfinities(rating).value) : "·"),
      span("note", rating ? words.range(rating) : ""),
    ),
    cell("bar", rating ? intervalBar(rating, reach) : ""),
  ];
  const rows = report.ranking.map((bot, place) => {
    const standing = report.bots[bot] as Standing;
    const name = names[bot] ?? "";
    const isRenamed = !name.toLowerCase().startsWith(standing.name.toLowerCase());
    return row(
      cell("place", String(place + 1)),
      rowHead(name, isRenamed ? span("note", standing.name) : ""),
      ...(isRated ? ratingCells(standing) : []),
      countCell(parts, standing, { bot }, name),
      countCell(parts, standing.first, { bot, side: 0 }, say("league:moving_first_of", name)),
      countCell(parts, standing.second, { bot, side: 1 }, say("league:moving_second_of", name)),
      cell("", standing.games > 0 ? signed(standing.margin) : "·"),
      ...(hasFaults ? [cell(standing.faults ? "fault" : "", grouped(standing.faults ?? 0))] : []),
    );
  });
  const heads = [
    columnHead("place", "#"),
    columnHead("name", say("league:bot")),
    ...(isRated
      ? [columnHead("", "Elo"), columnHead("bar", span("", say("league:interval")))]
      : []),
    columnHead("count", say("league:score")),
    columnHead("count", say("league:moving_first")),
    columnHead("count", say("league:moving_second")),
    columnHead("", say("league:margin")),
    ...(hasFaults ? [columnHead("", say("league:faults"))] : []),
  ];
  return card(
    say("league:standings"),
    table("arena-standings", say("league:standings"), heads, rows),
    note(say(isRated ? "league:standings_key" : "league:records_key")),
    note(report.understates_a_gap ? say("league:understated_gap") : ""),
  );
}

function crossTable(parts: Parts): HTMLElement {
  const { report, words, names } = parts;
  const { say } = words;
  const ranking = report.ranking.slice(0, parts.columns);
  const rows = ranking.map((bot) =>
    row(
      rowHead(names[bot] ?? ""),
      ...ranking.map((opponent) =>
        countCell(
          parts,
          report.bots[bot]?.against.find((count) => count.bot === opponent),
          { bot, opponent },
          say("league:against", names[bot] ?? "", names[opponent] ?? ""),
        ),
      ),
    ),
  );
  const heads = [cell(""), ...ranking.map((bot) => columnHead("count", names[bot] ?? ""))];
  return card(
    say("league:cross_table"),
    table("arena-cross-table", say("league:cross_table"), heads, rows),
    note(say("league:cross_table_key")),
  );
}

function fieldTable(parts: Parts): HTMLElement {
  const { report, words, names } = parts;
  const { say } = words;
  const ranking = report.ranking.slice(0, parts.columns);
  const fields = report.fields.toSorted((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  const rows = fields.map(({ name: field, first_mover, bots }) =>
    row(
      rowHead(field),
      ...ranking.map((bot) =>
        countCell(
          parts,
          bots.find((count) => count.bot === bot),
          { bot, field },
          say("league:on_field", names[bot] ?? "", field),
        ),
      ),
      countCell(
        parts,
        first_mover,
        { field },
        say("league:on_field", say("league:first_mover"), field),
      ),
    ),
  );
  const heads = [
    columnHead("name", say("league:field")),
    ...ranking.map((bot) => columnHead("count", names[bot] ?? "")),
    columnHead("count", say("league:first_mover")),
  ];
  const { games, wins, losses, draws } = report.first_mover;
  return card(
    say("league:by_field"),
    table("arena-fields", say("league:by_field"), heads, rows),
    note(say("league:sides", games, wins, losses, draws)),
  );
}

function moreColumns({ report, words, columns, showMoreColumns }: Parts): HTMLElement[] {
  if (columns >= report.ranking.length) return [];
  const label = words.say("league:show_more");
  const more = button({ id: "arena-more-columns", label, onclick: showMoreColumns });
  return [box("card list-end", note(words.say("league:best_only", columns)), more)];
}

export function standingsView(report: Report, words: Words, choices: Choices): HTMLElement[] {
  const parts = { report, words, names: words.bots(report), ...choices };
  return [
    ...verdictCard(report, words),
    standingsCard(parts),
    ...moreColumns(parts),
    box("side-by-side", crossTable(parts), fieldTable(parts)),
  ];
}
