// The contents of the arena, which web/shell/arena_panel.ts loads on first use.
import { ChevronLeft, FolderOpen, Trophy } from "lucide-static";
import en from "../../assets/translations/en/arena_page.json";
import ja from "../../assets/translations/ja/arena_page.json";
import { utf8 } from "../background/handover.ts";
import { addJapaneseGlyphs } from "../editor/japanese_font.ts";
import { sayFrom } from "../editor/sentences.ts";
import { box, button, icon, redraw, styleSheet } from "../editor/widgets.ts";
import type { App } from "../shell/app.ts";
import { byId, element } from "../shell/dom.ts";
import type { NamedText } from "../shell/session.ts";
import { tabStore } from "../shell/storage.ts";
import { nextTask } from "../shell/throttle.ts";
import styles from "./arena.css";
import { accepted, type Engine, newEngine, Problem } from "./engine.ts";
import { GameSet, type SetHost } from "./game_set.ts";
import type { Example, OwnBot, Plan, Roster } from "./messages.ts";
import { OwnBots } from "./own_bots.ts";
import { PlanForm } from "./plan_form.ts";
import resultStyles from "./results.css";
import { savedList } from "./saved_list.ts";
import { SetView } from "./set_view.ts";
import * as store from "./store.ts";
import { problemBox } from "./widgets.ts";
import { Words } from "./words.ts";

const SHOWN_KEY = "arena.shown";

/** What the arena needs of the panel that it is in. */
export interface Frame {
  panel: HTMLElement;
  /** Puts a game on the board. */
  showGame(link: string, name: string): void;
}

export async function createArena(app: App, frame: Frame): Promise<Arena> {
  const engine = newEngine();
  const [roster, bots] = await Promise.all([engine.call("readRoster"), store.readBots()]);
  // The first of each loads the browser's tables for the language.
  const kinds: (new (locale: string) => unknown)[] = [Intl.DateTimeFormat, Intl.Collator];
  for (const Kind of kinds) {
    new Kind(document.documentElement.lang);
    await nextTask();
  }
  return new Arena(app, frame, { engine, roster, bots });
}

export class Arena {
  readonly #app: App;
  readonly #frame: Frame;
  /** For what belongs to no set of games. */
  readonly #engine: Engine;
  readonly #words: Words;
  readonly #own: OwnBots;
  readonly #form: PlanForm;
  readonly #host: SetHost;
  readonly #saved = box("card stack");
  readonly #back = box("back");
  readonly #alert = element("div", { role: "alert" });
  readonly #news = element("p", { className: "unseen", role: "status" });
  readonly #opening = element("progress", { hidden: true });
  readonly #content = box("");
  /** The one on screen, and any that is at work. */
  readonly #sets = new Map<string, GameSet>();
  #shown: { set: GameSet; view: SetView } | undefined;
  #entries: store.Entry[] = [];
  #doomed: string | undefined;
  #problem: unknown;
  #wishes = 0;
  #beingOpened = 0;
  /** What is pressed must not be drawn anew before it is released, or the click would be lost. */
  #isPressed = false;
  #isStale = false;

  constructor(app: App, frame: Frame, parts: { engine: Engine; roster: Roster; bots: OwnBot[] }) {
    const { preferences, session } = app;
    const { panel } = frame;
    const say = sayFrom(preferences, { en, ja });
    this.#app = app;
    this.#frame = frame;
    this.#engine = parts.engine;
    this.#words = new Words(say, parts.roster);
    this.#own = new OwnBots(session, parts.bots);
    this.#form = new PlanForm(this.#words, this.#own, {
      start: (plan) => this.#start(plan),
      pickFiles: () => byId("files").click(),
    });
    this.#host = {
      preferences,
      say,
      checksum: (text) => session.page.crc32(utf8(text)),
      onChange: (set, what) => this.#changed(set, what),
    };
    document.adoptedStyleSheets.push(styleSheet(styles + resultStyles));
    addJapaneseGlyphs(preferences);
    panel.replaceChildren(
      box("side stack", this.#form.element, this.#saved),
      box("results stack", this.#back, this.#opening, this.#alert, this.#content),
      this.#news,
    );
    panel.addEventListener("pointerdown", () => {
      this.#isPressed = true;
    });
    const release = (): void => {
      this.#isPressed = false;
      if (this.#isStale) this.#draw();
    };
    for (const event of ["pointerup", "pointercancel"])
      addEventListener(event, () => setTimeout(release));
    preferences.addEventListener("change", async () => {
      await this.#shown?.set.relist();
      this.#form.draw();
      this.#draw();
    });
  }

  /** Catches up with the editor, the remembered fields and other tabs. */
  async enter(): Promise<void> {
    const last = tabStore.get(SHOWN_KEY);
    const wishes = this.#wishes;
    await this.#listFields();
    this.#entries = await store.listSets();
    await this.#shown?.set.findFields();
    const wanted = this.#entries.find(({ id }) => id === last) ?? this.#entries[0];
    if (!this.#shown && wanted && wishes === 0 && this.#wishes === 0) await this.#open(wanted.id);
    else this.#draw();
  }

  openResults(files: NamedText[]): Promise<void> {
    return this.#show(() => GameSet.ofResults(this.#host, files), true);
  }

  openRecords(link: string): Promise<void> {
    return this.#show(() => GameSet.ofRecords(this.#host, link), true);
  }

  /** Programs become bots, and anything else must be a field. */
  async addToForm(files: NamedText[]): Promise<void> {
    const { session, messages, notify } = this.#app;
    const { say } = this.#words;
    const problems: (() => string)[] = [];
    for (const { name, text } of files) {
      const code = session.readSource(text, name);
      if (code) {
        const bot = await this.#own.keep(name || say("league:pasted_bot"), code);
        if (bot) this.#form.enter(bot.name);
        else problems.push(() => say("league:other_language", name || say("league:pasted_bot")));
        continue;
      }
      try {
        const known = store.readFieldLibrary();
        const library = await accepted(this.#engine.call("rememberField", known, name, text));
        messages.deliver(store.saveFieldLibrary(library));
        await this.#listFields(true);
      } catch (error) {
        problems.push(
          error instanceof Problem ? error.say : () => say("league:failed", `${error}`),
        );
      }
    }
    notify(() => problems.map((problem) => problem()).join("\n"));
    await this.#shown?.set.findFields();
  }

  async #listFields(use = false): Promise<void> {
    this.#form.setFields(await this.#engine.call("listFields", store.readFieldLibrary()), use);
  }

  async #start(plan: Plan): Promise<void> {
    if (this.#beingOpened > 0) return; // as on a double click
    await this.#show(async () => {
      const set = await GameSet.ofPlan(this.#host, plan);
      set.play();
      return set;
    });
    document.getElementById("arena-stop")?.focus();
  }

  #open(id: string): Promise<void> {
    return this.#show(async () => this.#sets.get(id) ?? GameSet.stored(this.#host, id));
  }

  /** Puts a set on screen, unless the person has moved on meanwhile. A failure leaves the last. */
  async #show(find: () => Promise<GameSet>, isNew = false): Promise<void> {
    const wish = ++this.#wishes;
    this.#beingOpened++;
    this.#opening.hidden = false;
    this.#frame.panel.dataset.side = "results";
    try {
      const found = await find();
      const set = this.#sets.get(found.id) ?? found;
      if (set !== found) found.close();
      this.#sets.set(set.id, set);
      if (isNew) await set.save();
      if (wish === this.#wishes) {
        const open = (game: number, example?: Example): Promise<void> =>
          this.#openGame(set, game, example);
        this.#shown = { set, view: new SetView(set, this.#words, open) };
        this.#problem = undefined;
        tabStore.set(SHOWN_KEY, set.id);
      }
      if (isNew) this.#list(set);
    } catch (error) {
      this.#problem = error;
    }
    if (wish === this.#wishes) this.#opening.hidden = true;
    if (--this.#beingOpened === 0) this.#closeIdleSets();
    this.#turnTo("results");
  }

  async #openGame(set: GameSet, game: number, example?: Example): Promise<void> {
    try {
      const link = await set.linkTo(game, example);
      this.#problem = undefined;
      this.#frame.showGame(link, `${this.#words.say("league:game")} ${game}`);
    } catch (error) {
      this.#problem = error;
      this.#draw();
      this.#alert.scrollIntoView();
    }
  }

  async #remove(id: string): Promise<void> {
    this.#sets.get(id)?.close();
    this.#sets.delete(id);
    if (this.#shown?.set.id === id) this.#shown = undefined;
    await store.removeSet(id);
    this.#entries = this.#entries.filter((entry) => entry.id !== id);
    this.#draw();
    byId("arena-open-files").focus();
  }

  #closeIdleSets(): void {
    for (const [id, set] of this.#sets) {
      if (set.isBusy || set.unsaved || set === this.#shown?.set) continue;
      set.close();
      this.#sets.delete(id);
    }
  }

  #list({ entry }: GameSet): void {
    if (entry.games > 0)
      this.#entries = [entry, ...this.#entries.filter(({ id }) => id !== entry.id)];
  }

  #changed(set: GameSet, what: "progress" | "all"): void {
    if (what === "progress") {
      if (set === this.#shown?.set) this.#shown.view.drawProgress();
      return;
    }
    if (set.run) this.#list(set);
    const { say } = this.#words;
    this.#news.textContent = set.isBusy ? "" : say("league:ended", set.report.games.length);
    if (this.#isPressed) this.#isStale = true;
    else this.#draw();
  }

  /** A narrow window shows one side at a time. */
  #turnTo(side: "form" | "results"): void {
    this.#frame.panel.dataset.side = side;
    this.#draw();
  }

  #draw(): void {
    const { say } = this.#words;
    this.#isStale = false;
    this.#frame.panel.ariaLabel = this.#opening.ariaLabel = say("league:arena");
    this.#form.setBusy([...this.#sets.values()].some(({ run }) => run));
    // A run is listed from its start, so that its Stop stays within reach.
    const starting = [...this.#sets.values()].filter(({ run, entry }) => run && entry.games === 0);
    const entries = [...starting.map(({ entry }) => entry), ...this.#entries];
    const saved = { entries, shown: this.#shown?.set.id, doomed: this.#doomed };
    const list = savedList(saved, this.#words, {
      open: (id) => this.#open(id).then(() => document.getElementById("arena-title")?.focus()),
      remove: (id) => this.#remove(id),
      pickFiles: () => byId("files").click(),
      askToDelete: (id) => {
        this.#doomed = id;
        this.#draw();
      },
    });
    redraw(this.#saved, list);
    const onclick = (): void => {
      this.#turnTo("form");
      document.getElementById("arena-add-bot")?.focus({ preventScroll: true });
    };
    const label = say("league:to_form");
    redraw(this.#back, [button({ id: "arena-to-form", label, icon: ChevronLeft, onclick })]);
    const alert = problemBox(this.#problem, say);
    if ((alert[0]?.textContent ?? "") !== this.#alert.textContent)
      this.#alert.replaceChildren(...alert);

    const view = this.#shown?.view;
    if (!view?.element.isConnected) this.#content.replaceChildren(view?.element ?? this.#welcome());
    view?.draw();
  }

  #welcome(): HTMLElement {
    const { say } = this.#words;
    const paragraphs = ["league:welcome_run", "league:welcome_drop"].map((kind) =>
      element("p", {}, say(kind)),
    );
    const onclick = (): void => byId("files").click();
    const pick = button({
      id: "arena-welcome-files",
      label: say("league:open_files"),
      icon: FolderOpen,
      onclick,
    });
    return box(
      "welcome",
      icon(Trophy),
      element("h2", {}, say("league:welcome")),
      ...paragraphs,
      pick,
    );
  }
}
