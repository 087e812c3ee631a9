import { asset, isSingleFile } from "../shell/assets.ts";
import { isDownloaded, keptPacks, loadPacks } from "./downloads.ts";
import { ENDINGS, unstarted } from "./endings.ts";
import { COMPILER_SECONDS, longestTurnMs } from "./limits.ts";
import type { Manifest, Packs, Task, Turn } from "./messages.ts";
import { SandboxFrame } from "./sandbox_frame.ts";
import type {
  Language,
  Process,
  Program,
  Progress,
  RunRequest,
  RunResult,
  TurnRequest,
  TurnResult,
} from "./types.ts";
import { checkedResult, fieldsOf } from "./untrusted.ts";

/** The frame keeps the time limits. This is for a frame that has died, as of a lack of memory. */
const PATIENCE_MS = 2 * COMPILER_SECONDS * 1000;

const NO_INPUT = { input: "", environment: [], timeLimitMs: 0, outputLimit: 0, errorLimit: 0 };

const isSame = (one: Program, other: Program | undefined): boolean =>
  one.language === other?.language && one.build === other.build && one.text === other.text;

const failure = (why: string): TurnResult => ({
  ...unstarted(ENDINGS.sandboxFailed(why)),
  isWaiting: false,
});

/**
 * Builds and runs people's programs one at a time, beside any number of processes.
 * docs/running-programs.md has the design.
 */
export class Sandbox {
  readonly #onProgress: (progress: Progress) => void;
  readonly #installed = new Set<Language>();
  /** What `warmUp` has yet to finish. */
  readonly #ahead = new Set<{ program: Program; stopper: AbortController }>();
  /** The frame keeps no build that ran out of time. This one waits to be told, once. */
  #stoppedAhead?: Program;
  #manifest?: Manifest;
  #frame?: SandboxFrame;
  #queue: Promise<unknown> = Promise.resolve();
  #stopper = new AbortController();
  #lastId = 0;
  /** By the id of each message that awaits its result. */
  readonly #listeners = new Map<unknown, (message: Record<string, unknown>) => void>();

  constructor(onProgress: (progress: Progress) => void) {
    this.#onProgress = onProgress;
  }

  isStarted(language: Language): boolean {
    return this.#installed.has(language);
  }

  /** Whether the toolchain can be started with no download. */
  async isCached(language: Language): Promise<boolean> {
    if (isSingleFile) return false;
    return this.isStarted(language) || isDownloaded(await this.#readManifest(), language);
  }

  /** Starts a toolchain if it is cached, and gives it no work. */
  async open(language: Language): Promise<void> {
    await this.#inTurn(async () => {
      if (isSingleFile || this.isStarted(language)) return;
      const manifest = await this.#readManifest();
      const packs = await keptPacks(manifest, language);
      if (packs) this.#handOver(manifest, language, packs);
    }).catch(() => undefined);
  }

  /** Gives the toolchains' memory back, and ends all work. */
  close(): Promise<void> {
    this.stop();
    return this.#inTurn(async () => this.#discardFrame());
  }

  /**
   * Starts a toolchain that is already cached, so that the first run is quicker, and builds `text`
   * as judged if it is given. It runs none of that, and gives way to any work on another program.
   */
  async warmUp(language: Language, text?: string): Promise<void> {
    const program: Program = { language, text: text ?? "", build: "as-judged" };
    this.#overtake(program);
    const ahead = { program, stopper: new AbortController() };
    const { signal } = ahead.stopper;
    this.#ahead.add(ahead);
    await this.#inTurn(async () => {
      if (isSame(program, this.#stoppedAhead) || !(await this.isCached(language))) return;
      await this.#install(language, signal);
      signal.throwIfAborted();
      const kind = text === undefined ? "warm" : "build";
      const task = { kind, id: ++this.#lastId, request: { program, ...NO_INPUT } } as const;
      const { cause, errors } = await this.#ask(task, 0, signal);
      if (cause?.kind === "runner:compiler_stopped" && !errors) this.#stoppedAhead = program;
    }).catch(() => undefined);
    this.#ahead.delete(ahead);
  }

  /** Makes a program ready, and runs none of it. Unless that succeeds, a run would end alike. */
  build(program: Program): Promise<RunResult> {
    return this.#perform("build", { program, ...NO_INPUT });
  }

  /** Rejects only with an AbortError, after `stop`. */
  run(request: RunRequest): Promise<RunResult> {
    return this.#perform("run", request);
  }

  /** Builds a program to be given its input piece by piece, or says why that cannot be done. */
  async start(program: Program): Promise<Process | RunResult> {
    const process = ++this.#lastId;
    const ender = new AbortController();
    const end = (): void => {
      ender.abort();
      this.#frame?.send({ kind: "end", process });
    };
    const started = await this.#perform("start", { program, ...NO_INPUT }, process).catch(
      (error) => {
        end();
        throw error;
      },
    );
    if (started.status !== "succeeded") return started;
    const frame = this.#frame;
    let turns = 0;
    const tell = async (request: TurnRequest): Promise<TurnResult> => {
      ender.signal.throwIfAborted();
      if (this.#frame !== frame) return failure("it was replaced");
      const turn: Turn = { kind: "tell", id: ++this.#lastId, process, request };
      return this.#ask(turn, longestTurnMs(request, turns++), ender.signal);
    };
    return { tell, end };
  }

  async #perform(kind: Task["kind"], request: RunRequest, id = ++this.#lastId): Promise<RunResult> {
    if (isSingleFile) return unstarted(ENDINGS.singleFile());
    this.#overtake(request.program);
    if (this.#ahead.size > 0) this.#onProgress({ phase: "compiling" });
    return this.#inTurn(async (signal) => {
      try {
        await this.#install(request.program.language, signal);
      } catch (error) {
        signal.throwIfAborted();
        return unstarted(ENDINGS.notDownloaded(error instanceof Error ? error.message : ""));
      }
      signal.throwIfAborted();
      if (isSame(request.program, this.#stoppedAhead)) {
        this.#stoppedAhead = undefined;
        return unstarted(ENDINGS.compilerStopped());
      }
      const task = { kind, id, request };
      const { isWaiting: _, ...result } = await this.#ask(task, request.timeLimitMs, signal);
      return result;
    });
  }

  /** Ends the run under way, and those that are waiting. Toolchains and processes stay. */
  stop(): void {
    this.#overtake();
    this.#stopper.abort();
    this.#stopper = new AbortController();
  }

  /** Ends what is being done ahead for any other program. */
  #overtake(by?: Program): void {
    for (const ahead of this.#ahead) {
      if (isSame(ahead.program, by)) continue;
      ahead.stopper.abort();
      this.#ahead.delete(ahead);
    }
  }

  #inTurn<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
    const { signal } = this.#stopper;
    const done = this.#queue.then(() => work(signal));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #readManifest(): Promise<Manifest> {
    this.#manifest ??= JSON.parse(new TextDecoder().decode(await asset("runner.json"))) as Manifest;
    return this.#manifest;
  }

  async #install(language: Language, signal: AbortSignal): Promise<void> {
    if (this.isStarted(language)) return;
    const manifest = await this.#readManifest();
    const packs = await loadPacks(manifest, language, signal, this.#onProgress);
    this.#handOver(manifest, language, packs);
  }

  #handOver(manifest: Manifest, language: Language, packs: Packs): void {
    // The toolchain is of no use offline without the page around it.
    navigator.serviceWorker?.register("offline.js").catch(() => undefined);
    this.#frame ??= new SandboxFrame(manifest.frame, (untrusted) => {
      const message = fieldsOf(untrusted);
      this.#listeners.get(message.id)?.(message);
    });
    this.#frame.send({ kind: "install", language, packs, workers: manifest.workers });
    this.#installed.add(language);
  }

  async #ask(task: Task | Turn, limitMs: number, signal: AbortSignal): Promise<TurnResult> {
    const { promise, resolve, reject } = Promise.withResolvers<TurnResult>();
    const timer = setTimeout(() => resolve(failure("no reply")), PATIENCE_MS + limitMs);
    const frame = this.#frame;
    const abort = (): void => {
      if (task.kind !== "tell") frame?.send({ kind: "stop" });
      reject(signal.reason);
    };
    signal.addEventListener("abort", abort);
    this.#listeners.set(task.id, (message) => {
      const phase = message.kind;
      if (phase === "compiling" || phase === "running") return this.#onProgress({ phase });
      const result = checkedResult(message.result, task.request);
      const isWaiting = fieldsOf(message.result).isWaiting === true;
      resolve(result ? { ...result, isWaiting } : failure("a malformed reply"));
    });
    frame?.send(task);
    try {
      const result = await promise;
      const hasFailed = result.cause?.kind === "runner:sandbox_failed";
      if (hasFailed && frame === this.#frame) this.#discardFrame();
      return result;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
      this.#listeners.delete(task.id);
    }
  }

  #discardFrame(): void {
    this.#frame?.close();
    this.#frame = undefined;
    this.#installed.clear();
    for (const hear of this.#listeners.values()) hear({ result: failure("it was replaced") });
  }
}
