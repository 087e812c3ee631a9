// A person's bot at one seat of one match, in the sandbox. The engine writes its requests and judges
// what it prints: see engine/plyground/arena/sandbox_session.h.
import runnerEn from "../../assets/translations/en/runner.json";
import en from "../../assets/translations/en/workshop.json";
import runnerJa from "../../assets/translations/ja/runner.json";
import ja from "../../assets/translations/ja/workshop.json";
import { sayFrom } from "../editor/sentences.ts";
import { MIB } from "../runner/limits.ts";
import { Sandbox } from "../runner/sandbox.ts";
import type { Build, Language, Process, Program, Progress, RunResult } from "../runner/types.ts";
import type { Say } from "../shell/app.ts";
import { asset, isSingleFile } from "../shell/assets.ts";
import type { Preferences } from "../shell/preferences.ts";

export interface BotSource {
  language: Language;
  text: string;
}

/** What a program did from being sent a line until it wanted another. */
export interface Exchange {
  output: string;
  errors: string;
  end: "waiting" | "timed-out" | "ended";
  /** Of its ending, in words. */
  cause: string;
  tookMs: number;
}

/** As the command line's arena allows. */
const START_UP_MS = 2000;
const LEEWAY_MS = 200;
const LIMITS = { environment: [], outputLimit: MIB, errorLimit: 16 << 10 };

const watchers = new Set<(progress: Progress) => void>();
const sandbox = new Sandbox((progress) => {
  for (const watcher of watchers) watcher(progress);
});

export const workshopSentences = (preferences: Preferences): Say =>
  sayFrom(preferences, { en: { ...runnerEn, ...en }, ja: { ...runnerJa, ...ja } });

/** Starts a toolchain that is already cached. It runs nothing. */
export const warmUp = (language: Language): Promise<void> => sandbox.warmUp(language);

let jsonHeaders: Record<string, string> | undefined;

/** C++ has no JSON of its own, and nlohmann/json is what most bots bring. It is fetched on demand. */
async function headersFor({ language, text }: BotSource): Promise<Program["headers"]> {
  if (isSingleFile || language !== "cpp" || !/#\s*include.*\bjson\.hpp/.test(text))
    return undefined;
  jsonHeaders ??= JSON.parse(new TextDecoder().decode(await asset("json_headers.json")));
  return { ...jsonHeaders, "json.hpp": "#include <nlohmann/json.hpp>\n" };
}

/** A phrase for a crash, and otherwise a sentence. Hints on the stress test do not apply to a bot. */
function causeOf({ status, cause }: RunResult, say: Say): string {
  if (status === "succeeded") return say("workshop:exited", 0);
  if (status === "not-built") return say("workshop:not_built");
  if (!cause) return say("workshop:flood", LIMITS.outputLimit / MIB);
  const own = {
    "process:exited": "workshop:exited",
    "runner:missing_header": "workshop:missing_header",
    "runner:missing_module": "workshop:missing_module",
    "runner:missing_feature": "workshop:missing_feature",
    "runner:browser_stack": "workshop:browser_stack",
    "runner:narrow_long": "workshop:narrow_long",
    "runner:narrow_index": "workshop:narrow_index",
    "runner:single_file": "workshop:single_file",
  }[cause.kind];
  return say(own ?? cause.kind, ...cause.values);
}

/** A sentence on a result of `Bot.build`. */
export const whyNotBuilt = (refusal: RunResult, preferences: Preferences): string =>
  causeOf(refusal, workshopSentences(preferences));

export class Bot {
  readonly #say: Say;
  readonly #source: BotSource;
  readonly #onProgress: (progress: Progress) => void;
  readonly #build: Build;
  #process: Promise<Process | RunResult> | undefined;
  /** Since it last started. */
  #lines: string[] = [];
  /** Of a program that has ended. The next request finds it so, as one down a pipe would. */
  #lastWords: Exchange | undefined;
  #isClosed = false;

  constructor(
    preferences: Preferences,
    { language, text }: BotSource,
    onProgress: (progress: Progress) => void = () => {},
    build: Build = "as-judged",
  ) {
    this.#say = workshopSentences(preferences);
    this.#source = { language, text };
    this.#onProgress = (progress) => !this.#isClosed && onProgress(progress);
    this.#build = build;
  }

  /** The requests that the running program has been given. */
  get lines(): string[] {
    return [...this.#lines];
  }

  /** Makes it ready, and runs none of it. Gives the reason if that cannot be done. */
  async build(): Promise<RunResult | undefined> {
    const started = await this.#start();
    if ("tell" in started) return undefined;
    this.restart();
    return started;
  }

  /** Rejects with an AbortError after `close`, and if the sandbox fails, which is no fault of the bot. */
  async ask(line: string, timeMs: number): Promise<Exchange> {
    if (this.#lastWords) return { ...this.#lastWords, output: "", errors: "", tookMs: 0 };
    const process = await this.#start();
    const timeLimitMs = timeMs + LEEWAY_MS + (this.#lines.length === 0 ? START_UP_MS : 0);
    this.#lines.push(line);
    const result =
      "tell" in process
        ? await process.tell({ input: line, timeLimitMs, ...LIMITS })
        : { ...process, isWaiting: false };
    const { output, errors, tookMs, status, isWaiting } = result;
    const printed = { output, errors, tookMs, cause: "" };
    if (isWaiting) return { ...printed, end: "waiting" };
    if (status === "timed-out") {
      this.restart();
      return { ...printed, tookMs: timeMs, end: "timed-out" };
    }
    if (result.cause?.kind === "runner:sandbox_failed") {
      this.restart();
      throw new Error(causeOf(result, this.#say));
    }
    // The engine puts the cause in brackets.
    const cause = causeOf(result, this.#say).replace(/[.。]$/, "");
    this.#lastWords = { ...printed, end: "ended", cause };
    return this.#lastWords;
  }

  /** The next request goes to the program started afresh. */
  restart(): void {
    this.#process?.then(
      (process) => "end" in process && process.end(),
      () => undefined,
    );
    this.#process = this.#lastWords = undefined;
    this.#lines = [];
  }

  close(): void {
    this.#isClosed = true;
    this.restart();
  }

  async #start(): Promise<Process | RunResult> {
    if (!this.#isClosed && !this.#process) {
      watchers.add(this.#onProgress);
      this.#process = headersFor(this.#source)
        .then((headers) => sandbox.start({ ...this.#source, build: this.#build, headers }))
        .finally(() => watchers.delete(this.#onProgress));
    }
    const started = await this.#process;
    if (this.#isClosed || !started) throw new DOMException("closed", "AbortError");
    return started;
  }
}

/** Ends any download or compilation for this script's bots. Those that are running go on. */
export const stopBuilding = (): void => sandbox.stop();
