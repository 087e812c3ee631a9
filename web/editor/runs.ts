import { isLong, MOST_EDITABLE_CHARACTERS } from "../shell/content.ts";
import type { Session } from "../shell/session.ts";
import { nextTask } from "../shell/throttle.ts";
import type { Progress, Reports, Submission, Watch } from "../stress/report.ts";
import { sampleOf } from "./samples.ts";

export type Kind = "run" | "search";

/** What came of Run or of Find my bug. */
export interface Outcome {
  submission: Submission;
  reports: Reports;
  /** The `caseOnScreen` of the one that was run, or the failure once it was opened. */
  shownCase: string | undefined;
  state: "running" | "stopped" | "finished";
}

/** The latest outcomes of one program, through its edits and the documents that it is carried to. */
type Outcomes = Partial<Record<Kind, Outcome>>;

export type Activity =
  | { state: "idle" | "stopped" }
  | { state: "failed"; error: Error }
  | { state: "running"; kind: Kind; submission: Submission; progress?: Progress };

const MOST_DOCUMENTS = 50;
const WHOLE_TEXT = 2 ** 30;

export const isSame = (one: Submission, other: Submission): boolean =>
  one.source === other.source && one.language === other.language && one.game === other.game;

/** Runs the program, one job at a time, and keeps each report with the document that it is about. */
export class Runs {
  activity: Activity = { state: "idle" };
  outcomes: Outcomes = {};

  readonly #session: Session;
  readonly #changed: () => void;
  /** By the workspace's number, the one on screen last. */
  readonly #byDocument = new Map<number, Outcomes>();
  #job: AbortController | undefined;
  #input = { edits: -1, text: "" };

  constructor(session: Session, changed: () => void) {
    this.#session = session;
    this.#changed = changed;
    this.#byDocument.set(session.page.document(), this.outcomes);
    // A switch is told before the change that it makes.
    let [game, text] = [session.page.game(), session.code?.text];
    session.on("changed", () => {
      [game, text] = [session.page.game(), session.code?.text];
    });
    session.on("switched", () =>
      this.#switched(!!text && text === session.code?.text && game === session.page.game()),
    );
  }

  /** Tells cases apart: by their text or, for a list that is slow to write out, by a number. */
  get caseOnScreen(): string {
    const { page } = this.#session;
    const edits = page.edits();
    if (edits !== this.#input.edits) {
      const start = page.inputText(MOST_EDITABLE_CHARACTERS + 1);
      const isList = isLong(start) && page.game() === "speed";
      this.#input = { edits, text: isList ? `list ${page.listNumber()}` : start };
    }
    return this.#input.text;
  }

  run(submission: Submission): Promise<void> {
    const shownCase = this.caseOnScreen;
    const { earlierFailures } = this.#session;
    return this.#start("run", submission, async (watch) => {
      const input = await this.#session.ask("inputText", WHOLE_TEXT);
      await nextTask(); // receiving a long one and sending it on each take a while
      const { runOnce } = await import("../stress/client.ts");
      watch.signal.throwIfAborted();
      const reports = await runOnce({ ...submission, input, earlierFailures }, watch);
      watch.signal.throwIfAborted();
      this.outcomes.run = { submission, reports, shownCase, state: "finished" };
    });
  }

  async search(submission: Submission): Promise<void> {
    const now = this.activity;
    // As after a double click.
    if (now.state === "running" && now.kind === "search" && isSame(now.submission, submission)) {
      return;
    }
    // A sample never failed the cases of the program that it has replaced.
    const earlierFailures = sampleOf(submission.source) ? [] : this.#session.earlierFailures;
    this.outcomes.run = this.outcomes.search = undefined;
    await this.#start("search", submission, async (watch) => {
      const hear = (reports: Reports, state: Outcome["state"]): void => {
        if (!watch.signal.aborted) this.#found({ submission, reports, state });
      };
      const { findBug } = await import("../stress/client.ts");
      watch.signal.throwIfAborted();
      const onFound = (reports: Reports): void => hear(reports, "running");
      hear(await findBug({ ...submission, earlierFailures }, { ...watch, onFound }), "finished");
    });
  }

  stop(): void {
    if (!this.#job) return;
    this.#end({ state: "stopped" });
    this.#changed();
  }

  /** Puts the failing case on the table or the tree, with the program's output. */
  async showCase(kind: Kind): Promise<void> {
    const link = this.outcomes[kind]?.reports.en.link;
    if (!link || !(await this.#session.openFailure(link))) return;
    const outcome = this.outcomes[kind];
    if (outcome?.reports.en.link !== link) return;
    this.outcomes[kind] = { ...outcome, shownCase: this.caseOnScreen };
    this.#changed();
  }

  async #start(
    kind: Kind,
    submission: Submission,
    perform: (watch: Watch & { signal: AbortSignal }) => Promise<void>,
  ): Promise<void> {
    const running = { state: "running", kind, submission } as const;
    this.#end(running);
    const job = new AbortController();
    const { signal } = job;
    this.#job = job;
    this.#changed();
    const onProgress = (progress: Progress): void => {
      if (signal.aborted) return;
      this.activity = { ...running, progress };
      this.#changed();
    };
    const ending = await perform({ signal, onProgress }).then(
      (): Activity => ({ state: "idle" }),
      (error: Error): Activity => ({ state: "failed", error }),
    );
    if (signal.aborted) return;
    this.#job = undefined;
    this.#end(ending);
    this.#changed();
  }

  #end(next: Activity): void {
    this.#job?.abort();
    this.#job = undefined;
    this.activity = next;
    const { search } = this.outcomes;
    if (search?.state === "running") this.outcomes.search = { ...search, state: "stopped" };
  }

  /** The diagnosis may change the link, but must not take away a case that the visitor has opened since. */
  #found(news: Omit<Outcome, "shownCase">): void {
    const earlier = this.outcomes.search;
    const shownCase = earlier?.shownCase;
    this.outcomes.search = { ...news, shownCase };
    const isNew = news.reports.en.link !== earlier?.reports.en.link;
    if (isNew && (shownCase ?? this.caseOnScreen) === this.caseOnScreen) this.showCase("search");
    else if (news.reports.en.input !== earlier?.reports.en.input) {
      this.outcomes.search.shownCase = undefined;
    }
    this.#changed();
  }

  #switched(codeCameAlong: boolean): void {
    const { page, code } = this.#session;
    const number = page.document();
    const isAboutThisCode = ({ run, search }: Outcomes): boolean =>
      [run, search].some(
        (each) => each?.submission.game === page.game() && each.submission.source === code?.text,
      );
    if (!codeCameAlong) {
      this.#end({ state: "idle" });
      this.outcomes =
        this.#byDocument.get(number) ??
        [...this.#byDocument.values()].findLast(isAboutThisCode) ??
        {};
    }
    this.#byDocument.delete(number);
    this.#byDocument.set(number, this.outcomes);
    for (const old of [...this.#byDocument.keys()].slice(0, -MOST_DOCUMENTS)) {
      this.#byDocument.delete(old);
    }
    this.#changed();
  }
}
