// Stress tests in the page: the driver says what to run, and the sandbox runs it.
import { Sandbox } from "../runner/sandbox.ts";
import type { Progress as Loading, Program, RunResult } from "../runner/types.ts";
import { pageAddress } from "../shell/dom.ts";
import { ModuleWorker } from "../shell/module_worker.ts";
import type { Calls, CaseFile, Settings, Step } from "./messages.ts";
import type { Game, Language, Report, Reports, Submission, Watch } from "./report.ts";
import { checkOptions, type StressOptions } from "./script_options.ts";

export type * from "./report.ts";

/** An input that cannot be used. */
export class Refusal extends Error {
  readonly messages: { en: string; ja: string };

  constructor(messages: { en: string; ja: string }) {
    super(messages.en);
    this.messages = messages;
  }
}

const driver = new ModuleWorker<Calls>("stress");
let onLoading = (_: Loading): void => {};
const sandbox = new Sandbox((loading) => onLoading(loading));

/** How long a toolchain that was started on a guess is kept. */
const STAND_BY_MS = 3 * 60_000;

const warmGames = new Set<Game>();
/** How often the visitor has shown a use for a toolchain. */
let requests = 0;
/** The toolchain that was started on a guess, until the first of those. */
let guess: Language | undefined;

/** Lets go of a toolchain that was started on a guess, unless it is the one that is `wanted`. */
function settleGuess(wanted?: Language): void {
  if (guess && guess !== wanted) sandbox.close();
  guess = undefined;
}

function noteRequest(language: Language): number {
  settleGuess(language);
  return ++requests;
}

/** Settles when the sandbox and the driver are free for another test. */
let lastTest: Promise<unknown> = Promise.resolve();

function reportsOf({ refusal, reports }: Step): Reports {
  if (refusal) throw new Refusal(refusal);
  return reports as Reports;
}

/** As the driver will give it. Were it to differ, it would only be built twice. */
const withPlainLines = (source: string): string =>
  source
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\n?$/, "\n");

/** A search's program is built while the driver makes its first cases. */
async function begin(
  settings: Settings,
  signal?: AbortSignal,
): Promise<[Step, RunResult | undefined]> {
  const { source, language, input } = settings;
  const build = () => sandbox.build({ language, text: withPlainLines(source), build: "as-judged" });
  const starting = driver.call("start", settings, pageAddress());
  if (input === undefined) return Promise.all([starting, build()]);
  // A single input may be refused, and then nothing should be downloaded.
  const first = await starting;
  signal?.throwIfAborted();
  return [first, first.next && (await build())];
}

async function drive(settings: Settings, { signal, onProgress, onFound }: Watch): Promise<Reports> {
  signal?.throwIfAborted();
  const stop = (): void => sandbox.stop();
  signal?.addEventListener("abort", stop);
  try {
    onLoading = (loading) => loading.phase !== "running" && onProgress?.(loading);
    const [first, built] = await begin(settings, signal);
    const programs = new Map<number, Program>();
    const began = performance.now();
    let step = first;
    // What the build was refused for is the first run's result.
    let refused = built?.status === "succeeded" ? undefined : built;
    while (step.next) {
      const { request, programId, program, progress } = step.next;
      signal?.throwIfAborted();
      if (step.reports) onFound?.(step.reports);
      if (!refused) onProgress?.(progress);
      signal?.throwIfAborted();
      if (program) programs.set(programId, program);
      onLoading = (loading) => {
        // Later builds are the diagnosis's own, and its phase says more.
        if (programs.size === 1) onProgress?.(loading.phase === "running" ? progress : loading);
      };
      const result =
        refused ?? (await sandbox.run({ ...request, program: programs.get(programId) as Program }));
      refused = undefined;
      step = await driver.call("resume", result, performance.now() - began);
    }
    signal?.throwIfAborted();
    return reportsOf(step);
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    onLoading = () => {};
    signal?.removeEventListener("abort", stop);
  }
}

/** Tests take turns. One that is aborted rejects at once, even while it waits or loads. */
function test(settings: Settings, watch: Watch): Promise<Reports> {
  noteRequest(settings.language);
  const { promise, resolve, reject } = Promise.withResolvers<Reports>();
  const abort = (): void => reject(watch.signal?.reason);
  watch.signal?.addEventListener("abort", abort);
  lastTest = lastTest
    .then(() => drive(settings, watch))
    .then(resolve, reject)
    .finally(() => watch.signal?.removeEventListener("abort", abort));
  return promise;
}

/**
 * Runs the program on one input, which the reports do not repeat. Rejects with
 * a Refusal if that is no case of the game.
 */
export function runOnce(
  given: Submission & { input: string; earlierFailures: Settings["earlierFailures"] },
  watch: Watch,
): Promise<Reports> {
  const { source, language, game, input, earlierFailures } = given;
  return test({ source, language, game, input, earlierFailures }, watch);
}

/** Searches, shrinks and diagnoses. */
export function findBug(given: Omit<Settings, "input">, watch: Watch): Promise<Reports> {
  const { source, language, game, seed, cases, timeout, time, earlierFailures = [] } = given;
  return test({ source, language, game, seed, cases, timeout, time, earlierFailures }, watch);
}

export const isCached = (language: Language): Promise<boolean> => sandbox.isCached(language);

async function warmDriver(game: Game): Promise<void> {
  if (warmGames.has(game)) return;
  warmGames.add(game);
  await driver.call("warmUp", game).catch(() => undefined);
}

/** As `warmUp`, in fewer steps, and only if the toolchain is cached. A later request comes first. */
export async function start(game: Game, language: Language, source: string): Promise<void> {
  const request = noteRequest(language);
  sandbox.open(language);
  if ((await isCached(language)) && request === requests) await warmUp(game, language, source);
}

/** Warms a cached toolchain that nobody has asked for, and lets it go unless somebody soon does. */
export async function standBy(game: Game, language: Language): Promise<void> {
  if (!(await isCached(language)) || requests > 0) return;
  guess = language;
  setTimeout(() => settleGuess(), STAND_BY_MS);
  await Promise.all([sandbox.warmUp(language), warmDriver(game)]);
}

/**
 * Makes the next test quicker, and builds `source` if it is given. It runs no program. False if the
 * toolchain could not be started.
 */
export async function warmUp(game: Game, language: Language, source?: string): Promise<boolean> {
  noteRequest(language);
  await lastTest;
  await Promise.all([sandbox.warmUp(language, source && withPlainLines(source)), warmDriver(game)]);
  return sandbox.isStarted(language);
}

/** What `plyground gen` prints. `seed` is in decimal, since a number cannot hold every one. */
export function generateCase(game: Game, seed: string, rare: boolean, size = 0): Promise<string> {
  return driver.call("generateCase", game, seed, rare, size);
}

/** A file of cases for a program that the page cannot run. */
export function aimedCases(game: Game, seed: number): Promise<CaseFile> {
  return driver.call("aimedCases", game, seed);
}

/** Rejects with a Refusal if the text cannot be the outputs for that file. */
export async function judgeOutputs(game: Game, seed: number, pasted: string): Promise<Reports> {
  return reportsOf(await driver.call("judgeOutputs", game, seed, pasted, pageAddress()));
}

/** `window.plyground.stress`. */
export async function stressForScript(source: string, options: StressOptions): Promise<Report> {
  checkOptions(source, options);
  const { game, language, seed, cases, timeout, time, signal, onProgress, onFound } = options;
  const shown = (reports: Reports): Report =>
    document.documentElement.lang === "ja" ? reports.ja : reports.en;
  const watch = { signal, onProgress, onFound: (interim: Reports) => onFound?.(shown(interim)) };
  return shown(await findBug({ source, language, game, seed, cases, timeout, time }, watch));
}
