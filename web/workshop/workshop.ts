// The code panel's contents in Territory: a bot, its matches and its output. See docs/workshop.md.
import codeEn from "../../assets/translations/en/code.json";
import en from "../../assets/translations/en/workshop.json";
import codeJa from "../../assets/translations/ja/code.json";
import ja from "../../assets/translations/ja/workshop.json";
import {
  type Frame,
  onRunKey,
  preparePanel,
  takePaste,
  touchScreen,
  uncoverView,
} from "../editor/frame.ts";
import { areSame } from "../editor/results.ts";
import { sayFrom } from "../editor/sentences.ts";
import { SourceView } from "../editor/source_view.ts";
import { heightSplitter, splitter } from "../editor/splitter.ts";
import { toolbar } from "../editor/toolbar.ts";
import { box, keepScrollingKeys, redraw } from "../editor/widgets.ts";
import type { App, Say } from "../shell/app.ts";
import { byId, element } from "../shell/dom.ts";
import { type HostMessage, textOf } from "../shell/host_messages.ts";
import { browserStore } from "../shell/storage.ts";
import { type BotSource, warmUp } from "./bot.ts";
import { BotCode } from "./bot_code.ts";
import { BotRuns, isSameSource, type Trouble } from "./bot_runs.ts";
import { Controls } from "./controls.ts";
import { Board, readLog, readStatus } from "./feed.ts";
import { answerView, helpView, markRows, refusalView } from "./reports.ts";
import { TurnLog } from "./turn_log.ts";

const CATCH_UP = "bot-catch-up";

export class Workshop {
  readonly elements: HTMLElement[];
  readonly #app: App;
  readonly #frame: Frame;
  readonly #say: Say;
  readonly #code: BotCode;
  readonly #runs: BotRuns;
  readonly #board: Board;
  readonly #source: SourceView;
  readonly #controls: Controls;
  readonly #log: TurnLog;
  readonly #edge: HTMLElement;
  readonly #divider: HTMLElement;
  readonly #toolbar = box("toolbar");
  readonly #report = box("report");
  readonly #standing = element("p", { className: "standing" });
  readonly #help = box("welcome");
  readonly #results = element("div", { id: "results", tabIndex: 0, role: "region" });
  readonly #news = element("p", { className: "unseen", role: "status" });
  readonly #catchUp = element("input", { id: CATCH_UP, type: "checkbox" });
  #status = readStatus("idle\0");
  /** The view's question that is being answered. */
  #question = 0;
  #building: BotSource | undefined;
  #toolbarLanguage = "";
  #warmLanguage = "";
  #reportedFrom: unknown[] = [];
  #marked: Trouble | undefined;

  constructor(app: App, frame: Frame) {
    const { session, preferences } = app;
    this.#app = app;
    this.#frame = frame;
    this.#say = sayFrom(preferences, { en: { ...codeEn, ...en }, ja: { ...codeJa, ...ja } });
    this.#code = new BotCode(session);
    this.#runs = new BotRuns(preferences, () => this.#refresh());
    this.#board = new Board(app.messages);
    this.#source = new SourceView({
      edit: (text, separate) => this.#edit(text, separate),
      paste: (clipboard, replacesAll) =>
        takePaste(app, clipboard, replacesAll || this.#code.isUntouched, (text) => {
          const code = session.readSource(text);
          // Opening leaves the person's own bot behind in Recent work.
          if (code && !this.#code.isUntouched) session.openSource(code, "territory");
          else session.setCode(code, { separate: true });
          this.#refresh();
        }),
      travel: (direction) => session.travel(direction),
    });
    this.#controls = new Controls(this.#say, app.say, {
      play: () => this.#play(),
      ask: () => this.#ask(this.#status.turn),
      resume: () => this.#whenBuilt(() => this.#board.tell("resume"), true),
      hurry: () => this.#board.tell("hurry"),
      stop: () => this.#stop(),
    });
    this.#log = new TurnLog(this.#say, {
      seek: (turn) => this.#board.goTo("seek", turn),
      askAgain: (turn) => this.#ask(turn - 1),
    });
    this.#catchUp.checked = browserStore.get(CATCH_UP) !== "no";
    this.#catchUp.onchange = () => browserStore.set(CATCH_UP, this.#catchUp.checked ? "yes" : "no");

    preparePanel(app);
    this.#edge = splitter(frame.panel);
    this.#divider = heightSplitter(this.#results);
    keepScrollingKeys(this.#results, /^(Arrow(Up|Down)|Page)/);
    this.#results.append(this.#report, this.#log.element, this.#standing, this.#help);
    const above = [this.#toolbar, this.#source.element, this.#controls.element];
    const card = box("card workshop", ...above, this.#divider, this.#results, this.#news);
    this.elements = [card, this.#edge];

    session.on("code", () => this.#refresh());
    session.on("switched", () => {
      this.#runs.close();
      this.#refresh();
    });
    preferences.addEventListener("change", () => this.#translate());
    onRunKey(frame, card, (asks) => (asks ? this.#ask(this.#status.turn) : this.#play()));
    this.#translate();
  }

  focus(): void {
    if (!touchScreen.matches) this.#source.focus();
  }

  /** Takes a message of the view's. Resolves to false if the bot could not be run for it. */
  async hear(message: HostMessage): Promise<boolean> {
    const { name, id } = message;
    if (name === "ask" || name === "ask-same") return this.#answer(message);
    if (name === "cancel" && id === this.#question) {
      this.#question = 0;
      this.#runs.stop();
    } else if (name === "log") {
      this.#log.fill(readLog(textOf(message)));
    } else if (name === "status") {
      this.#status = readStatus(textOf(message));
    }
    this.#refresh();
    return true;
  }

  async #answer({ name, id, body }: HostMessage): Promise<boolean> {
    this.#code.keep();
    const source = (name === "ask-same" && this.#runs.source) || this.#code.source;
    this.#question = id;
    const { page } = this.#app.session;
    const document = page.document();
    const answer = source && (await this.#runs.answer(body, source, this.#catchUp.checked));
    if (this.#question !== id) return true;
    this.#question = 0;
    this.#board.reply(id, answer);
    return answer !== undefined || page.document() !== document; // leaving stops a bot too
  }

  #play(): void {
    this.#whenBuilt(() => this.#board.play(this.#controls.choice), true);
  }

  #ask(turns: number): void {
    if (turns < this.#status.turnLimit)
      this.#whenBuilt(() => this.#board.goTo("ask", turns), false);
  }

  /** So that a bot that does not compile leaves no empty match behind. */
  async #whenBuilt(go: () => void, isToBeWatched: boolean): Promise<void> {
    const { source } = this.#code;
    // A second click would only start the download or the compiler again.
    if (!source || (this.#runs.isBusy && isSameSource(source, this.#building))) return;
    this.#stop();
    this.#frame.applyInput();
    this.#code.keep();
    this.#building = source;
    const isBuilt = await this.#runs.build(source);
    if (this.#building === source) this.#building = undefined;
    if (!isBuilt) return;
    go();
    if (isToBeWatched) uncoverView(this.#frame);
  }

  #stop(): void {
    this.#question = 0;
    this.#runs.stop();
    this.#board.tell("stop");
  }

  /** If the study refuses the text, the editor goes back to the study's. */
  #edit(text: string, separate: boolean): void {
    const fault = this.#code.edit(text, separate);
    if (fault) this.#app.notify(() => fault.message);
    this.#refresh();
  }

  #translate(): void {
    const say = this.#say;
    this.#toolbarLanguage = "";
    this.#edge.ariaLabel = say("code:width");
    this.#divider.ariaLabel = say("workshop:height");
    this.#results.ariaLabel = say("code:results");
    this.#source.translate(say);
    const wasOpen = this.#help.querySelector("details")?.open ?? false;
    redraw(
      this.#help,
      helpView(say, this.#catchUp, () => byId("toggle-arena").click()),
    );
    for (const details of this.#help.querySelectorAll("details")) details.open = wasOpen;
    this.#refresh();
  }

  #refresh(): void {
    if (this.#app.session.page.game() !== "territory") return;
    const { code, source, isUntouched } = this.#code;
    const { isBusy, step } = this.#runs;
    if (source && !isUntouched && source.language !== this.#warmLanguage) {
      this.#warmLanguage = source.language;
      warmUp(source.language);
    }
    this.#showToolbar();
    this.#source.show(code.language, code.text);
    this.#controls.element.hidden = !source;
    if (source) this.#controls.show(this.#status, { isBusy, step, language: source.language });
    this.#showMarks(source);
    this.#showLog();
    this.#showReport(source);
  }

  #showToolbar(): void {
    const { language } = this.#code.code;
    if (language === this.#toolbarLanguage) return;
    this.#toolbarLanguage = language;
    const tools = toolbar(language, this.#say, {
      chooseLanguage: (chosen) => {
        this.#code.chooseLanguage(chosen);
        this.#refresh();
      },
      useStarter: () => {
        const wasOwn = !this.#code.isUntouched;
        this.#code.useStarter();
        if (wasOwn) this.#app.notify(() => this.#say("code:kept"));
        this.#refresh();
      },
      close: this.#frame.close,
    });
    redraw(this.#toolbar, tools);
  }

  /** Marks are placed while the code is the one that was run, and then follow its edits. */
  #showMarks(source: BotSource | undefined): void {
    const { trouble } = this.#runs;
    if (trouble === this.#marked) return;
    this.#marked = trouble;
    const marks = trouble && isSameSource(trouble.source, source) ? trouble.marks : [];
    this.#source.mark(marks);
    const first = marks.find(({ kind }) => kind === "error");
    if (first) this.#source.reveal(first.line, false);
  }

  #showLog(): void {
    const { game, turn, standing } = this.#status;
    this.#results.classList.toggle("has-log", !this.#log.isEmpty);
    this.#standing.hidden = this.#log.isEmpty || game === "running";
    if (this.#standing.textContent !== standing) this.#standing.textContent = standing;
    const row = this.#log.follow(turn);
    if (!row || this.#status.answer) return;
    // The last turn brings the result into view with it. scrollIntoView could move the page too.
    const last = row.nextElementSibling || this.#standing.hidden ? row : this.#standing;
    const results = this.#results;
    const lowest = last.offsetTop + last.offsetHeight - results.clientHeight;
    results.scrollTop = Math.min(row.offsetTop, Math.max(results.scrollTop, lowest));
  }

  #showReport(source: BotSource | undefined): void {
    const { trouble } = this.#runs;
    const { answer, game } = this.#status;
    const isOld = !!answer && !isSameSource(this.#runs.source, source);
    const drawnFrom = [this.#say("code:results"), !source, trouble, JSON.stringify(answer), isOld];
    const parts = areSame(drawnFrom, this.#reportedFrom)
      ? undefined
      : this.#reportOf(source, isOld);
    if (parts) {
      this.#reportedFrom = drawnFrom;
      redraw(this.#report, parts, this.#results);
      if (parts.length > 0) this.#results.scrollTop = 0;
    }
    const verdict = this.#report.querySelector(".verdict")?.textContent;
    const hasEnded = game === "idle" && !this.#status.canPlay && !this.#log.isEmpty;
    const { cause } = trouble ?? {};
    const fault =
      cause?.kind === "fault" && this.#say("workshop:stopped_at", cause.turn, cause.why);
    const news = verdict || fault || (hasEnded ? this.#status.standing : "");
    if (this.#news.textContent !== news) this.#news.textContent = news;
  }

  #reportOf(source: BotSource | undefined, isOld: boolean): Node[] {
    const say = this.#say;
    const { trouble } = this.#runs;
    const { answer } = this.#status;
    if (!source) return [element("p", {}, say("workshop:other_language"))];
    const goTo = (line: number): void => this.#source.reveal(line, !touchScreen.matches);
    const rows = trouble ? markRows(trouble, say, goTo) : [];
    if (!answer) return trouble ? refusalView(trouble, rows, say, this.#app.preferences) : [];
    const hasFailed = trouble?.cause.kind === "fault";
    const view = answerView(
      answer,
      { hasFailed, adoptLabel: this.#app.say("program:adopt") },
      say,
      {
        adopt: () => this.#board.tell("adopt"),
        showBoard: this.#frame.close,
      },
    );
    const old = isOld ? [element("p", { className: "note" }, say("workshop:old_answer"))] : [];
    return [...old, ...view, ...rows];
  }
}
