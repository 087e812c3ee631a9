import { MessageCircleQuestion } from "lucide-static";
import { box, button } from "../editor/widgets.ts";
import type { Say } from "../shell/app.ts";
import { element } from "../shell/dom.ts";
import type { Entry } from "./feed.ts";

export interface LogActions {
  seek(turn: number): void;
  askAgain(turn: number): void;
}

/** What went wrong, what was printed, and the sentences on the actions. */
export function entryBody({ problem, errors, notes }: Entry): Node[] {
  return [
    ...(problem ? [element("p", { className: "problem" }, problem)] : []),
    ...(errors ? [element("pre", {}, errors)] : []),
    ...notes.map((note) => element("p", { className: "remark" }, note)),
  ];
}

/** The output of each turn of the line on the board. It follows the cursor, and a click moves that. */
export class TurnLog {
  readonly element = element("ol", { id: "bot-log" });
  readonly #say: Say;
  readonly #actions: LogActions;
  /** A row is made again only if its entry has changed, so that a selection outlasts a turn. */
  #rows: { key: string; turn: number; row: HTMLElement }[] = [];
  #current: HTMLElement | undefined;

  constructor(say: Say, actions: LogActions) {
    this.#say = say;
    this.#actions = actions;
  }

  get isEmpty(): boolean {
    return this.#rows.length === 0;
  }

  fill(entries: Entry[]): void {
    const label = this.#say("workshop:log");
    this.element.ariaLabel = label;
    for (const { row } of this.#rows.splice(entries.length)) row.remove();
    for (const [index, entry] of entries.entries()) {
      const key = JSON.stringify([label, entry]);
      const old = this.#rows[index];
      if (old?.key === key) continue;
      const row = this.#row(entry);
      if (old) old.row.replaceWith(row);
      else this.element.append(row);
      this.#rows[index] = { key, turn: entry.turn, row };
    }
  }

  /** Marks the entry whose output the board shows. Returns its row, if that is another than before. */
  follow(cursor: number): HTMLElement | undefined {
    const row = this.#rows.findLast(({ turn }) => turn <= cursor && turn >= cursor - 1)?.row;
    if (row === this.#current) return undefined;
    for (const [each, isCurrent] of [
      [this.#current, false],
      [row, true],
    ] as const) {
      if (each) each.ariaCurrent = isCurrent ? "step" : null;
      // Tab would otherwise have to pass through every turn. The arrow keys step.
      for (const control of each?.querySelectorAll("button") ?? [])
        control.tabIndex = isCurrent ? 0 : -1;
    }
    this.#current = row;
    return row;
  }

  #row(entry: Entry): HTMLElement {
    const say = this.#say;
    const { turn, team, name, tookMs } = entry;
    const seek = element(
      "button",
      { className: "quiet turn", tabIndex: -1, onclick: () => this.#actions.seek(turn) },
      element("b", {}, say("workshop:turn", turn)),
      element("span", { className: "who" }, name),
      element("span", { className: "took" }, tookMs > 0 ? say("workshop:took", tookMs) : ""),
    );
    const again = button({
      id: `ask-turn-${turn}`,
      icon: MessageCircleQuestion,
      label: say("workshop:ask_again"),
      title: say("workshop:ask_again_title", turn),
      className: "quiet again",
      onclick: () => this.#actions.askAgain(turn),
    });
    again.tabIndex = -1;
    const className = `team-${team + 1}`;
    return element("li", { className }, box("head", seek, again), ...entryBody(entry));
  }
}
