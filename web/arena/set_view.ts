import { Download, Play, Square } from "lucide-static";
import { box, button, redraw } from "../editor/widgets.ts";
import { download, element } from "../shell/dom.ts";
import { tabStore } from "../shell/storage.ts";
import { DiagnosisView } from "./diagnosis_view.ts";
import { inLanguage } from "./engine.ts";
import type { GameSet } from "./game_set.ts";
import { GamesView, type ListState, newListState } from "./games_view.ts";
import type { Example } from "./messages.ts";
import { reviewable } from "./review_run.ts";
import { COLUMNS_A_PAGE, standingsView } from "./standings_view.ts";
import { note, problemBox } from "./widgets.ts";
import type { Words } from "./words.ts";

const TABS = {
  standings: "league:standings",
  games: "league:games",
  diagnosis: "league:why_lose",
};
type Tab = keyof typeof TABS;

/** Where a person is in a set of games. It lasts through a reload. */
interface Place {
  id: string;
  tab: Tab;
  list: ListState;
  reviewed: number;
}

const PLACE_KEY = "arena.place";

/** One set of games: how its run stands, and its three tabs. */
export class SetView {
  readonly #title = element("h2", { id: "arena-title", tabIndex: -1 });
  readonly #status = element("p", { id: "arena-status", className: "note" });
  readonly #progress = element("progress", { max: 1 });
  readonly #buttons = box("buttons");
  readonly #warnings = element("div", { className: "stack", role: "alert" });
  readonly #tabs = element("div", { className: "tabs", role: "tablist" });
  readonly #body = element("div", { id: "arena-tab", className: "stack", role: "tabpanel" });
  readonly element = box(
    "stack",
    box("set-head", box("", this.#title, this.#status), this.#buttons, this.#progress),
    this.#warnings,
    this.#tabs,
    this.#body,
  );
  readonly #set: GameSet;
  readonly #words: Words;
  readonly #place: Place;
  readonly #games: GamesView;
  readonly #diagnosis: DiagnosisView;
  #buttonsDrawn = "";
  #columns = COLUMNS_A_PAGE;

  constructor(set: GameSet, words: Words, open: (game: number, example?: Example) => void) {
    this.#set = set;
    this.#words = words;
    const stored = tabStore.objects<Place>(PLACE_KEY)[0]?.[1];
    const tab = set.isRecords ? "games" : "standings";
    this.#place =
      stored?.id === set.id ? stored : { id: set.id, tab, list: newListState(), reviewed: 0 };
    const openListed = (game: number): void => {
      this.#place.list.opened = game;
      this.draw();
      document.getElementById(`arena-game-${game}`)?.focus({ preventScroll: true });
      open(game);
    };
    this.#games = new GamesView(words, openListed, () => this.draw());
    this.#diagnosis = new DiagnosisView(words, {
      open,
      choose: (reviewed) => this.#go({ reviewed }),
    });
    this.#tabs.onkeydown = ({ key }) => {
      const tabs = Object.keys(TABS) as Tab[];
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step) this.#go({ tab: tabs.at((tabs.indexOf(this.#place.tab) + step) % tabs.length) });
    };
  }

  draw(): void {
    const { say } = this.#words;
    const set = this.#set;
    tabStore.set(PLACE_KEY, JSON.stringify(this.#place));
    this.#title.textContent = this.#words.heading(set.entry);
    this.drawProgress();
    this.#drawButtons();
    const warnings = [
      ...problemBox(set.problem, say),
      ...(set.unsaved ? [box("warning", say("league:unsaved"))] : []),
      ...inLanguage(set.notes).map(note),
    ];
    // Or a screen reader would say them again.
    if (warnings.map((each) => each.textContent).join("") !== this.#warnings.textContent)
      this.#warnings.replaceChildren(...warnings);

    const tabs = (Object.keys(TABS) as Tab[]).map((tab) => {
      const isShown = tab === this.#place.tab;
      const onclick = (): void => this.#go({ tab });
      const made = button({ id: `arena-tab-${tab}`, label: say(TABS[tab]), onclick });
      return Object.assign(made, {
        role: "tab",
        ariaSelected: `${isShown}`,
        tabIndex: isShown ? 0 : -1,
      });
    });
    redraw(this.#tabs, tabs);
    this.#body.ariaLabel = say(TABS[this.#place.tab]);
    this.#tabs.hidden = this.#body.hidden = set.report.games.length === 0;
    if (!this.#body.hidden) this.#drawTab();
  }

  drawProgress(): void {
    const [text, share] = this.#standing();
    this.#status.textContent = this.#progress.ariaLabel = text;
    this.#progress.hidden = !this.#set.isBusy;
    if (share === undefined) this.#progress.removeAttribute("value");
    else this.#progress.value = share;
  }

  /** A sentence, and the share of the work that is done if that is known. */
  #standing(): [string, number?] {
    const { say } = this.#words;
    const { report, run, reviewing } = this.#set;
    const games = report.games.length;
    const planned = 2 * (report.planned_pairs ?? 0);
    const loading = run?.loading;
    if (loading?.phase === "downloading")
      return [say("league:downloading"), loading.loaded / Math.max(loading.total, 1)];
    if (loading) return [say("league:compiling")];
    if (run && report.sprt) return [say("league:testing", run.games)];
    if (run) return [say("league:playing", run.games, planned), run.progress / planned];
    if (reviewing) {
      const total = reviewable(report, reviewing.bot).length;
      const share = reviewing.done > 0 ? reviewing.done / total : undefined;
      return [say("league:reviewing", reviewing.done, total), share];
    }
    if (report.is_complete !== false) return [say("league:game_count", games)];
    return [say(report.sprt ? "league:test_stopped" : "league:stopped", games, planned)];
  }

  #drawButtons(): void {
    const { say } = this.#words;
    const set = this.#set;
    const canResume = !set.isBusy && set.plan !== undefined && !set.report.is_complete;
    const canDownload = !set.isRecords && set.report.games.length > 0;
    const drawn = [set.isBusy, canResume, canDownload, say("league:stop")].join();
    if (drawn === this.#buttonsDrawn) return;
    this.#buttonsDrawn = drawn;
    const save = async (): Promise<void> => download("results.jsonl", await set.text());
    const buttons = [
      set.isBusy &&
        button({
          id: "arena-stop",
          label: say("league:stop"),
          icon: Square,
          onclick: () => set.stop(),
        }),
      canResume &&
        button({
          id: "arena-resume",
          label: say("league:resume"),
          icon: Play,
          onclick: () => set.play(),
        }),
      canDownload &&
        button({
          id: "arena-download",
          label: say("league:download"),
          icon: Download,
          onclick: save,
        }),
    ].filter((each) => each !== false);
    redraw(this.#buttons, buttons, buttons[0] ?? this.#title);
  }

  #drawTab(): void {
    const { tab, list, reviewed } = this.#place;
    const { report } = this.#set;
    const scrollers = [...this.#body.querySelectorAll(".scroller")];
    // Scrolling one back lays out the new tab at once.
    const scrolled = scrollers
      .filter((each) => each.scrollLeft > 0)
      .map(({ id, scrollLeft }) => ({ id, scrollLeft }));
    if (tab === "standings") {
      const showGames = (filter: ListState["filter"]): void =>
        this.#go({ tab: "games", list: newListState(filter) });
      const showMoreColumns = (): void => {
        this.#columns += COLUMNS_A_PAGE;
        this.draw();
      };
      const choices = { columns: this.#columns, showMoreColumns, showGames };
      redraw(this.#body, standingsView(report, this.#words, choices), this.#title);
    } else {
      const view = tab === "games" ? this.#games : this.#diagnosis;
      if (!view.element.isConnected) this.#body.replaceChildren(view.element);
      if (tab === "games") this.#games.draw(report, list);
      else this.#diagnosis.draw(this.#set, reviewed);
    }
    for (const { id, scrollLeft } of scrolled) document.getElementById(id)?.scrollTo(scrollLeft, 0);
  }

  #go(changes: Partial<Place>): void {
    Object.assign(this.#place, changes);
    this.draw();
    if (changes.tab) document.getElementById(`arena-tab-${changes.tab}`)?.focus();
  }
}
