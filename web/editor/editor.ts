// The contents of the code panel, which web/shell/code_panel.ts loads on first use.
import en from "../../assets/translations/en/code.json";
import ja from "../../assets/translations/ja/code.json";
import type { App, Say } from "../shell/app.ts";
import { isSingleFile } from "../shell/assets.ts";
import { nextTask } from "../shell/throttle.ts";
import type { Refusal } from "../stress/client.ts";
import { noteUse } from "../stress/early_start.ts";
import type { Submission } from "../stress/report.ts";
import { ActionBar } from "./action_bar.ts";
import {
  type Frame,
  onRunKey,
  preparePanel,
  takePaste,
  touchScreen,
  uncoverView,
} from "./frame.ts";
import { OriginNote } from "./origin_note.ts";
import { outputsPanel } from "./outputs/panel.ts";
import { Preparation } from "./preparation.ts";
import { isRunnable, Program } from "./program.ts";
import { marksOf, type Shown } from "./report_view.ts";
import { areSame, Results } from "./results.ts";
import { isSame, type Kind, Runs } from "./runs.ts";
import type { Sample } from "./samples.ts";
import { sayFrom } from "./sentences.ts";
import { SourceView } from "./source_view.ts";
import { splitter } from "./splitter.ts";
import { toolbar } from "./toolbar.ts";
import { box, redraw } from "./widgets.ts";

// One script serves both, since most of it is CodeMirror.
export { Workshop } from "../workshop/workshop.ts";

/** The driver words its refusal of a case. Any other error is the page's own. */
function faultOf(error: Error | Refusal, language: "en" | "ja", say: Say): string {
  return "messages" in error ? error.messages[language] : say("code:failed", error.message);
}

const tellsAnswer = ({ isCaseOnScreen, report }: Shown): boolean =>
  isCaseOnScreen && report.result !== "compile-error";

export class Editor {
  readonly elements: HTMLElement[];
  readonly #app: App;
  readonly #frame: Frame;
  readonly #say: Say;
  readonly #program: Program;
  readonly #runs: Runs;
  readonly #preparation = new Preparation(() => this.#refresh());
  readonly #source: SourceView;
  readonly #actions: ActionBar;
  readonly #results: Results;
  readonly #origin: OriginNote;
  readonly #toolbar = box("toolbar");
  readonly #elsewhere = box("elsewhere");
  readonly #edge: HTMLElement;
  #toolbarLanguage = "";
  #hidesAnswer = false;
  #markedFrom: unknown[] = [];

  /** Gives a function that makes the editor. CodeMirror and its first text each take a task. */
  static async prepare(app: App): Promise<(frame: Frame) => Editor> {
    let editor: Editor;
    const source = new SourceView({
      edit: (text, separate) => editor.#edit(text, separate),
      paste: (clipboard, replacesAll) => editor.#paste(clipboard, replacesAll),
      travel: (direction) => app.session.travel(direction),
    });
    source.translate(sayFrom(app.preferences, { en, ja }));
    await nextTask();
    const { language, text } = new Program(app.session).code;
    source.show(language, text);
    await nextTask();
    return (frame) => {
      editor = new Editor(app, frame, source);
      return editor;
    };
  }

  private constructor(app: App, frame: Frame, source: SourceView) {
    const { session, preferences } = app;
    const { panel, origin } = frame;
    this.#app = app;
    this.#frame = frame;
    this.#say = sayFrom(preferences, { en, ja });
    this.#program = new Program(session);
    this.#runs = new Runs(session, () => this.#refresh());
    this.#source = source;
    this.#actions = new ActionBar(this.#say, {
      run: () => this.#start("run"),
      search: () => this.#start("search"),
      stop: () => {
        this.#results.element.focus();
        this.#runs.stop();
      },
    });
    this.#results = new Results(this.#say, {
      goToLine: (line) => this.#source.reveal(line, !touchScreen.matches),
      showCase: (kind) => {
        this.#runs.showCase(kind);
        uncoverView(this.#frame);
      },
      applyFix: (source) => this.#applyFix(source),
      again: (kind) => this.#start(kind),
      tryExample: () => {
        this.#useSample("faulty");
        this.#start("search");
      },
    });
    this.#origin = new OriginNote(app, this.#say, this.#results.element);
    if (origin) this.#origin.show({ text: origin, offersMove: true });
    if (origin) this.#preparation.ownSource = this.#program.code.text;
    this.#edge = splitter(panel);

    preparePanel(app);
    const above = [this.#toolbar, this.#origin.element, this.#source.element];
    const below = [this.#actions.element, this.#results.element, this.#elsewhere];
    const card = box("card", ...above, ...below, this.#results.news);
    this.elements = [card, this.#edge];

    session.on("code", () => this.#refresh());
    session.on("source", (_, isMoved) => {
      if (!isMoved) this.#preparation.ownSource = this.#program.code.text;
      this.#runs.stop();
      this.#refresh();
    });
    session.on("changed", (edited) => {
      if (edited || session.page.hidesAnswer() !== this.#hidesAnswer) this.#refresh();
    });
    preferences.addEventListener("change", () => this.#translate());
    onRunKey(frame, card, (searches) => this.#start(searches ? "search" : "run"));
    this.#translate();
  }

  focus(): void {
    if (!touchScreen.matches) this.#source.focus();
  }

  get #submission(): Submission | undefined {
    const { game, code } = this.#program;
    if (isSingleFile || !isRunnable(code.language)) return undefined;
    return { game, language: code.language, source: code.text };
  }

  #start(kind: Kind): void {
    this.#frame.applyInput();
    const submission = this.#submission;
    if (!submission) return;
    this.#program.keep();
    noteUse(submission.game, submission.language);
    // The job builds it, and a build that is stopped must not begin again.
    this.#preparation.ownSource = undefined;
    this.#runs[kind](submission);
  }

  /** If the study refuses the text, the editor goes back to the study's. */
  #edit(text: string, separate: boolean): void {
    this.#preparation.ownSource = text;
    const fault = this.#program.edit(text, separate);
    if (fault) this.#app.notify(() => fault.message);
    this.#refresh();
  }

  /** A whole program takes the place of a sample, and its game and language are read from it. */
  #paste(clipboard: DataTransfer, replacesAll: boolean): boolean {
    const mayReplace = replacesAll || this.#program.isUntouched;
    return takePaste(this.#app, clipboard, mayReplace, (text) => {
      this.#app.session.load(text, "paste");
    });
  }

  #useSample(sample: Sample): void {
    this.#runs.stop();
    const wasOwn = !this.#program.isUntouched;
    this.#program.useSample(sample);
    const kept = { text: () => this.#say("code:kept"), offersMove: false };
    this.#origin.show(wasOwn ? kept : undefined);
    this.#refresh();
  }

  #applyFix(source: string): void {
    this.#edit(source, true);
    (document.getElementById("search-again") ?? this.#results.element).focus();
  }

  #translate(): void {
    this.#toolbarLanguage = "";
    this.#edge.ariaLabel = this.#say("code:width");
    this.#source.translate(this.#say);
    this.#actions.translate();
    this.#refresh();
  }

  /** A run is shown only with its case. A search names its own, and yields to a run of newer code. */
  #shown(submission: Submission): Shown[] {
    const { outcomes } = this.#runs;
    const all = (["run", "search"] as const).flatMap((kind) => {
      const outcome = outcomes[kind];
      if (outcome?.submission.game !== submission.game) return [];
      const report = outcome.reports[this.#app.preferences.japanese ? "ja" : "en"];
      const isOutOfDate = !isSame(outcome.submission, submission);
      const isCaseOnScreen = outcome.shownCase === this.#runs.caseOnScreen;
      if (kind === "run" && !isCaseOnScreen) return [];
      return [{ kind, outcome, report, isOutOfDate, isCaseOnScreen }];
    });
    const [run, search] = all;
    if (!run || !search) return all;
    if (run.isOutOfDate) return [search];
    return search.isOutOfDate ? [run] : all;
  }

  #refresh(): void {
    this.#hidesAnswer = this.#app.session.page.hidesAnswer();
    if (this.#app.session.page.game() === "territory") {
      this.#preparation.follow(undefined);
      return;
    }
    const { code, isUntouched } = this.#program;
    const submission = this.#submission;
    const all = submission ? this.#shown(submission) : [];
    const shown = all.filter((each) => !(this.#hidesAnswer && tellsAnswer(each)));
    const withholds = shown.length < all.length;
    const { activity } = this.#runs;
    this.#preparation.follow(activity.state === "running" ? undefined : submission);
    if (submission) {
      const { language } = submission;
      this.#results.showToolchain(language, this.#preparation.readiness(language), activity);
    }
    this.#showToolbar();
    this.#toolbar.querySelector("#move-program")?.toggleAttribute("hidden", isUntouched);
    this.#source.show(code.language, code.text);
    this.#showMarks(shown);
    this.#actions.show(activity);
    const language = this.#app.preferences.japanese ? "ja" : "en";
    const fault = activity.state === "failed" ? faultOf(activity.error, language, this.#say) : "";
    this.#results.show({ shown, withholds, activity, fault, isUntouched });
    this.#actions.element.hidden = this.#results.element.hidden = !submission;
    this.#elsewhere.hidden = !!submission;
    if (!submission && !this.#elsewhere.firstChild) this.#offerCases();
  }

  #offerCases(): void {
    const outputs = outputsPanel(this.#app);
    outputs.addEventListener("show-case", () => uncoverView(this.#frame));
    this.#elsewhere.append(outputs);
  }

  #showToolbar(): void {
    const { language } = this.#program.code;
    if (language === this.#toolbarLanguage) return;
    this.#toolbarLanguage = language;
    const tools = toolbar(language, this.#say, {
      chooseLanguage: (chosen) => {
        this.#runs.stop();
        this.#program.chooseLanguage(chosen);
        this.#refresh();
      },
      useStarter: () => this.#useSample("starter"),
      useFaulty: () => this.#useSample("faulty"),
      move: () => this.#app.session.moveCode(),
      close: this.#frame.close,
    });
    redraw(this.#toolbar, tools);
  }

  /** Marks are placed while the code is the one that was run, and then follow its edits. */
  #showMarks(shown: Shown[]): void {
    const reports = shown.map(({ report }) => report);
    const isOutOfDate = shown.some((each) => each.isOutOfDate);
    const [wasOutOfDate, ...marked] = this.#markedFrom;
    const isNew = !areSame(reports, marked);
    this.#markedFrom = [isOutOfDate, ...reports];
    if (isOutOfDate && reports.every((report) => marked.includes(report))) return;
    if (!isNew && !wasOutOfDate) return;
    const all = isOutOfDate ? [] : reports.flatMap((report) => marksOf(report, this.#say));
    const marks = [...new Map(all.map((mark) => [JSON.stringify(mark), mark])).values()];
    this.#source.mark(marks);
    const first = marks.find(({ kind }) => kind === "suspect" || kind === "error");
    if (isNew && first) this.#source.reveal(first.line, false);
  }
}
