import { FolderOpen, Trash2 } from "lucide-static";
import { box, button } from "../editor/widgets.ts";
import { element } from "../shell/dom.ts";
import type { Entry } from "./store.ts";
import { iconButton, note, span } from "./widgets.ts";
import type { Words } from "./words.ts";

export interface SavedActions {
  open(id: string): void;
  askToDelete(id: string | undefined): void;
  remove(id: string): void;
  pickFiles(): void;
}

export interface Saved {
  entries: Entry[];
  shown: string | undefined;
  /** The one whose deletion waits to be confirmed. */
  doomed: string | undefined;
}

/** The sets of games that the browser keeps. */
export function savedList(saved: Saved, words: Words, actions: SavedActions): HTMLElement[] {
  const { say } = words;
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const item = (entry: Entry): HTMLElement => {
    const { id, games, savedAt } = entry;
    const title = words.heading(entry);
    const opener = element(
      "button",
      {
        id: `arena-open-${id}`,
        className: "quiet saved",
        ariaCurrent: id === saved.shown ? "true" : null,
        onclick: () => actions.open(id),
      },
      span("name", title),
      span("note", `${say("league:game_count", games)} · ${dates.format(savedAt)}`),
    );
    const deleter = `arena-delete-${id}`;
    if (id !== saved.doomed) {
      const ask = iconButton(deleter, say("league:delete", title), Trash2, () =>
        actions.askToDelete(id),
      );
      return element("li", {}, box("line", opener, ask));
    }
    const answers = box(
      "buttons",
      button({
        id: "arena-confirm",
        label: say("league:delete_games", games),
        className: "danger",
        onclick: () => actions.remove(id),
      }),
      button({
        id: deleter,
        label: say("league:keep"),
        onclick: () => actions.askToDelete(undefined),
      }),
    );
    return element("li", {}, box("line", opener), answers);
  };
  return [
    element("h3", {}, say("league:results")),
    saved.entries.length > 0
      ? element("ul", {}, ...saved.entries.map(item))
      : note(say("league:no_results")),
    button({
      id: "arena-open-files",
      label: say("league:open_files"),
      icon: FolderOpen,
      onclick: actions.pickFiles,
    }),
  ];
}
