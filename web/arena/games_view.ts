import { box, button, redraw } from "../editor/widgets.ts";
import { element } from "../shell/dom.ts";
import type { GameRow, Report } from "./messages.ts";
import { type Choice, cell, columnHead, labelled, note, select, span, table } from "./widgets.ts";
import { grouped, signed, type Words } from "./words.ts";

const ROWS_A_PAGE = 40;

/** The side and the result are those of `bot`. */
export interface Filter {
  bot?: number;
  opponent?: number;
  field?: string;
  side?: number;
  result?: string;
}

type Column = "number" | "field" | "seed" | "first" | "points" | "second" | "margin" | "faults";

/** What a person has chosen, which lasts through a reload. */
export interface ListState {
  filter: Filter;
  sortBy: Column;
  descending: boolean;
  rows: number;
  /** The game that was opened last. */
  opened?: number;
}

export const newListState = (filter: Filter = {}): ListState => ({
  filter,
  sortBy: "number",
  descending: false,
  rows: ROWS_A_PAGE,
});

const HEADINGS: Record<Column, string> = {
  number: "league:game",
  field: "league:field",
  seed: "league:seed",
  first: "league:moving_first",
  points: "league:points",
  second: "league:moving_second",
  margin: "league:margin",
  faults: "league:faults",
};

const RESULTS = { won: "league:won", lost: "league:lost", drawn: "league:drawn" };

function resultFor(game: GameRow, side: number): string {
  if (!game.finished) return "";
  if (game.winner === null) return "drawn";
  return game.winner === side ? "won" : "lost";
}

function passes(game: GameRow, { bot, opponent, field, side, result }: Filter): boolean {
  if (field !== undefined && game.field !== field) return false;
  if (bot === undefined) return true;
  const own = game.bots.indexOf(bot);
  return (
    own >= 0 &&
    own === (side ?? own) &&
    game.bots.includes(opponent ?? bot) &&
    (!result || result === resultFor(game, own))
  );
}

/** For the chosen bot, or else for the first mover. */
function marginOf({ points, bots }: GameRow, { bot }: Filter): number {
  return (points[0] - points[1]) * (bots[1] === bot ? -1 : 1);
}

/** The list of games, to filter, sort and open. */
export class GamesView {
  readonly #filters = box("filters");
  readonly #list = box("");
  readonly element = box("card", this.#filters, this.#list);
  readonly #words: Words;
  readonly #open: (game: number) => void;
  readonly #onChange: () => void;
  #filtersDrawn = "";

  constructor(words: Words, open: (game: number) => void, onChange: () => void) {
    this.#words = words;
    this.#open = open;
    this.#onChange = onChange;
  }

  draw(report: Report, state: ListState): void {
    const { say } = this.#words;
    const names = this.#words.bots(report);
    const change = (changes: Partial<ListState>): void => {
      Object.assign(state, changes);
      this.#onChange();
    };
    this.#drawFilters(report, state, names, (filter) => change({ filter, rows: ROWS_A_PAGE }));
    const games = this.#sorted(report, state, names);
    const columns = (Object.keys(HEADINGS) as Column[]).filter(
      (column) =>
        (column !== "seed" || report.games.some(({ seed }) => seed !== null)) &&
        (column !== "faults" || report.games.some(({ fault }) => fault)),
    );
    const heads = columns.map((column) => {
      const isSorted = column === state.sortBy;
      const head = columnHead(
        column,
        button({
          id: `arena-sort-${column}`,
          label: say(HEADINGS[column]),
          className: "quiet",
          onclick: () => change({ sortBy: column, descending: isSorted && !state.descending }),
        }),
      );
      if (isSorted) head.ariaSort = state.descending ? "descending" : "ascending";
      return head;
    });
    const rows = games.slice(0, state.rows).map((game) => this.#row(game, columns, state, names));
    const more = button({
      id: "arena-more-games",
      label: say("league:show_more"),
      onclick: () => change({ rows: state.rows + 2 * ROWS_A_PAGE }),
    });
    const viewpoint = names[state.filter.bot ?? -1] ?? say("league:first_mover");
    redraw(this.#list, [
      table("arena-games", say("league:games"), heads, rows),
      box(
        "list-end",
        note(say("league:games_shown", rows.length, games.length, viewpoint)),
        rows.length < games.length && more,
      ),
    ]);
  }

  #sorted(report: Report, state: ListState, names: string[]): GameRow[] {
    const { filter, sortBy, descending } = state;
    const keys: Record<Column, (game: GameRow) => number | string> = {
      number: (game) => game.file || game.number,
      field: (game) => game.field,
      seed: (game) => game.seed ?? 0,
      first: (game) => names[game.bots[0]] ?? "",
      points: (game) => game.points[0] + game.points[1],
      second: (game) => names[game.bots[1]] ?? "",
      margin: (game) => marginOf(game, filter),
      faults: (game) => game.faults[0] + game.faults[1],
    };
    const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
    const order = (a: number | string, b: number | string): number =>
      typeof a === "number" && typeof b === "number" ? a - b : compare(`${a}`, `${b}`);
    const key = keys[sortBy];
    return report.games
      .filter((game) => passes(game, filter))
      .sort((a, b) => (descending ? -1 : 1) * order(key(a), key(b)));
  }

  #row(game: GameRow, columns: Column[], state: ListState, names: string[]): HTMLElement {
    const { say } = this.#words;
    const [first = "", second = ""] = game.bots.map((bot) => names[bot]);
    const points = game.points.map(grouped).join(" – ");
    const name = game.file || String(game.number);
    const opener = element(
      "button",
      {
        id: `arena-game-${game.number}`,
        className: "link",
        ariaLabel: say("league:open_game", name, first, second, points),
      },
      name,
    );
    const player = (side: number, title: string): HTMLElement =>
      game.winner === side
        ? element("b", {}, title, span("unseen", ` (${say("league:won")})`))
        : span("", title);
    const margin = marginOf(game, state.filter);
    const faults = cell("fault", game.fault ? grouped(game.faults[0] + game.faults[1]) : "");
    if (game.fault) faults.title = `${names[game.fault.bot]}: ${game.fault.text}`;
    const remark = (applies: boolean, kind: string): Node | string =>
      applies ? span("note", say(kind)) : "";
    const cells: Record<Column, HTMLElement> = {
      number: cell("number", opener),
      field: cell("field", game.field, remark(game.has_field === false, "league:lacks_field")),
      seed: cell("seed", String(game.seed)),
      first: cell("first", player(0, first)),
      points: cell("points", points, remark(!game.finished, "league:unfinished")),
      second: cell("second", player(1, second)),
      margin: cell(margin < 0 ? "margin behind" : "margin ahead", signed(margin)),
      faults,
    };
    return element(
      "tr",
      {
        ariaCurrent: game.number === state.opened ? "true" : null,
        onclick: () => this.#open(game.number),
      },
      ...columns.map((column) => cells[column]),
    );
  }

  /** Only when they change, since drawing would close a menu that is open during a run. */
  #drawFilters(
    report: Report,
    { filter }: ListState,
    names: string[],
    onChoose: (filter: Filter) => void,
  ): void {
    const { say } = this.#words;
    const fields = [...new Set(report.games.map(({ field }) => field))];
    const drawn = JSON.stringify([filter, names, fields, say("league:any")]);
    if (drawn === this.#filtersDrawn) return;
    this.#filtersDrawn = drawn;
    const menu = (key: keyof Filter, label: string, choices: Choice[]): HTMLElement => {
      const choose = (value: string): void => {
        const isText = key === "field" || key === "result";
        const chosen = value === "" ? undefined : isText ? value : Number(value);
        const next: Filter = { ...filter, [key]: chosen };
        if (next.opponent === next.bot) next.opponent = undefined;
        onChoose(next.bot === undefined ? { field: next.field } : next);
      };
      const all: Choice[] = [["", say("league:any")], ...choices];
      const made = select(`arena-filter-${key}`, all, String(filter[key] ?? ""), choose);
      made.disabled = key !== "bot" && key !== "field" && filter.bot === undefined;
      return labelled(say(label), made);
    };
    const bots = names.map((name, bot): Choice => [String(bot), name]);
    redraw(this.#filters, [
      menu("bot", "league:bot", bots),
      menu(
        "opponent",
        "league:opponent",
        bots.filter(([bot]) => bot !== String(filter.bot)),
      ),
      menu(
        "result",
        "league:result",
        Object.entries(RESULTS).map(([result, kind]) => [result, say(kind)]),
      ),
      menu("side", "league:side", [
        ["0", say("league:moving_first")],
        ["1", say("league:moving_second")],
      ]),
      menu(
        "field",
        "league:field",
        fields.map((field) => [field, field]),
      ),
    ]);
  }
}
