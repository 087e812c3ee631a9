import type { LineMark } from "../editor/line_marks.ts";
import type { Progress, RunResult } from "../runner/types.ts";
import { ModuleWorker } from "../shell/module_worker.ts";
import type { Preferences } from "../shell/preferences.ts";
import { Bot, type BotSource, type Exchange, stopBuilding } from "./bot.ts";
import type { WorkshopCalls } from "./engine.ts";

export type Step = Progress | { phase: "catching-up"; done: number; total: number };

/** Why a version of the bot did not play, or did not play on. */
export interface Trouble {
  source: BotSource;
  marks: LineMark[];
  cause:
    | { kind: "refused"; refusal: RunResult }
    | { kind: "fault"; turn: number; why: string }
    | { kind: "page"; error: string };
}

/** A build with checks is unoptimised. */
const CHECKED_SLOWDOWN = 10;

export const isSameSource = (one: BotSource | undefined, other: BotSource | undefined): boolean =>
  one?.language === other?.language && one?.text === other?.text;

/** Runs the bot for the view's questions, one at a time, with a process for each team. */
export class BotRuns {
  /** Of the work under way. */
  step: Step | undefined;
  trouble: Trouble | undefined;
  /** The version that answered last. */
  source: BotSource | undefined;

  readonly #preferences: Preferences;
  readonly #changed: () => void;
  readonly #engine = new ModuleWorker<WorkshopCalls>("arena");
  #bots: Bot[] = [];
  #checker: Bot | undefined;
  #job: AbortController | undefined;

  constructor(preferences: Preferences, changed: () => void) {
    this.#preferences = preferences;
    this.#changed = changed;
  }

  get isBusy(): boolean {
    return this.#job !== undefined;
  }

  /** Resolves to whether the bot is ready. None of it is run. */
  async build(source: BotSource): Promise<boolean> {
    const isBuilt = await this.#perform(source, async (signal) => {
      const bot = this.#newBot(source);
      signal.addEventListener("abort", () => bot.close());
      this.#engine.load().catch(() => undefined); // a call says so
      return this.#build(bot, source).finally(() => bot.close());
    });
    return isBuilt === true;
  }

  /** Resolves to the view's answer, or to nothing if the bot could not be run or was stopped. */
  answer(
    question: Uint8Array,
    source: BotSource,
    catchesUp: boolean,
  ): Promise<Uint8Array | undefined> {
    return this.#perform(source, async (signal) => {
      if (!isSameSource(source, this.source)) this.#forget();
      this.source = source;
      const { team, turn, goesOn, requests, timeMs } = await this.#engine.call(
        "beginQuestion",
        question,
        catchesUp,
      );
      signal.throwIfAborted();
      this.#bots[team] ??= this.#newBot(source);
      const bot = this.#bots[team];
      if (!goesOn) bot.restart();
      if (!(await this.#build(bot, source))) return void this.#forget();

      for (let done = 1; ; done++) {
        if (requests > 1) this.#show({ phase: "catching-up", done, total: requests });
        const line = await this.#engine.call("nextRequest", team);
        const exchange = await bot.ask(line, timeMs);
        signal.throwIfAborted();
        const { japanese } = this.#preferences;
        const verdict = await this.#engine.call("judgeExchange", team, exchange, japanese);
        signal.throwIfAborted();
        const fault = { kind: "fault", turn, why: verdict.fault } as const;
        if (verdict.fault && done === requests) await this.#blame(bot, exchange, fault, timeMs);
        if (verdict.fault) bot.restart();
        if (done === requests) return verdict.answer;
      }
    });
  }

  /** A program that is cut off in a turn cannot go on. */
  stop(): void {
    if (!this.#job) return;
    this.#job.abort();
    this.#job = this.step = undefined;
    stopBuilding();
    this.#forget();
    this.#changed();
  }

  /** Ends every process, as when the document has gone. */
  close(): void {
    this.stop();
    this.#checker?.close();
    if (this.source) this.#forget();
    this.trouble = undefined;
  }

  async #perform<Value>(
    source: BotSource,
    work: (signal: AbortSignal) => Promise<Value>,
  ): Promise<Value | undefined> {
    this.stop();
    this.#checker?.close();
    const job = new AbortController();
    this.#job = job;
    this.trouble = undefined;
    this.#changed();
    const value = await work(job.signal).catch((error: Error) => {
      if (job.signal.aborted) return undefined;
      this.#forget();
      this.trouble = { source, marks: [], cause: { kind: "page", error: error.message } };
      return undefined;
    });
    if (job.signal.aborted) return undefined;
    this.#job = this.step = undefined;
    this.#changed();
    return value;
  }

  #newBot(source: BotSource): Bot {
    return new Bot(this.#preferences, source, (progress) => this.#show(progress));
  }

  #show(step: Step): void {
    this.step = step;
    this.#changed();
  }

  #forget(): void {
    for (const bot of this.#bots.splice(0)) bot?.close();
    if (this.source) this.#engine.call("forgetSeats").catch(() => undefined);
    this.source = undefined;
  }

  async #build(bot: Bot, source: BotSource): Promise<boolean> {
    const refusal = await bot.build();
    if (!refusal) return true;
    const marks = await this.#marksOf(source, refusal.errors);
    this.trouble = { source, marks, cause: { kind: "refused", refusal } };
    return false;
  }

  async #marksOf({ language, text }: BotSource, errors: string): Promise<LineMark[]> {
    return errors ? this.#engine.call("readLineMarks", language, text, errors) : [];
  }

  async #blame(
    bot: Bot,
    { end, errors }: Exchange,
    cause: Trouble["cause"],
    timeMs: number,
  ): Promise<void> {
    const source = this.source as BotSource;
    const marks = end === "ended" ? await this.#marksOf(source, errors) : [];
    const trouble: Trouble = { source, marks, cause };
    this.trouble = trouble;
    if (end !== "ended" || marks.length > 0 || source.language !== "cpp") return;
    this.#check(source, bot.lines, timeMs).then(
      (found) => {
        if (this.trouble !== trouble || found.length === 0) return;
        this.trouble = { source, marks: found, cause };
        this.#changed();
      },
      () => undefined, // the fault stands as it is
    );
  }

  /** A crash in C++ names no line, but a build with checks may, on the same requests. */
  async #check(source: BotSource, lines: string[], timeMs: number): Promise<LineMark[]> {
    const checker = new Bot(this.#preferences, source, undefined, "checked");
    this.#checker = checker;
    let errors = "";
    for (const line of lines) {
      const exchange = await checker.ask(line, CHECKED_SLOWDOWN * timeMs);
      errors += exchange.errors;
      if (exchange.end !== "waiting") break;
    }
    checker.close();
    // The source was rewritten before it was compiled, which moves columns.
    return (await this.#marksOf(source, errors)).map((mark) => ({ ...mark, column: null }));
  }
}
