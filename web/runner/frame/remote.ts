import { longestTurnMs } from "../limits.ts";
import { type Answer, type Argument, buffersOf, type Calls, type FromWorker } from "../messages.ts";
import { Tail } from "../tail.ts";
import type { RunRequest, RunResult, TurnRequest, TurnResult } from "../types.ts";

export class TimedOut extends Error {}

/** A worker, called one call at a time. A call that fails, or is given up, ends it. */
export class Remote {
  readonly #worker: Worker;
  #alive = true;
  #pending?: { resolve(answer: unknown): void; reject(error: unknown): void };
  #watch?: (message: FromWorker) => void;

  constructor(script: string) {
    this.#worker = new Worker(script);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Error(event.message));
    };
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      try {
        if (!this.#pending) throw new Error("a worker spoke out of turn");
        if ("failure" in data) throw new Error(data.failure);
        if ("answer" in data) this.#pending.resolve(data.answer);
        else this.#watch?.(data);
      } catch (error) {
        this.end(error);
      }
    };
  }

  get alive(): boolean {
    return this.#alive;
  }

  get isIdle(): boolean {
    return this.#alive && !this.#pending;
  }

  end(reason?: unknown): void {
    this.#alive = false;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#pending?.reject(reason);
  }

  async call<Name extends keyof Calls>(
    name: Name,
    given: Argument<Name>,
    { signal, limitMs }: { signal?: AbortSignal; limitMs?: number } = {},
  ): Promise<Answer<Name>> {
    signal?.throwIfAborted();
    if (!this.#alive) throw new Error("the worker has ended");
    const stop = (): void => this.end(signal?.reason);
    signal?.addEventListener("abort", stop);
    const timer = limitMs === undefined ? 0 : setTimeout(() => this.end(new TimedOut()), limitMs);
    try {
      return (await new Promise((resolve, reject) => {
        this.#pending = { resolve, reject };
        this.#worker.postMessage({ name, given }, buffersOf(given));
      })) as Answer<Name>;
    } finally {
      this.#pending = undefined;
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    }
  }

  /** Runs the program that the worker has loaded. */
  async execute(request: RunRequest, signal: AbortSignal): Promise<RunResult> {
    const { program: _, timeLimitMs, ...execution } = request;
    const run = () => this.call("execute", execution, { signal, limitMs: timeLimitMs });
    const { isWaiting: __, ...result } = await this.#collect(request, run);
    return result;
  }

  /** Gives that program more input, after so many `earlierTurns`. With none, it starts afresh. */
  async converse(request: TurnRequest, earlierTurns: number): Promise<TurnResult> {
    const { timeLimitMs, ...execution } = request;
    const stop = (): void => this.end(new TimedOut());
    let timer = setTimeout(stop, timeLimitMs);
    const onReplay = (isReplaying: boolean): void => {
      clearTimeout(timer);
      if (!isReplaying) timer = setTimeout(stop, timeLimitMs);
    };
    const turn = { ...execution, isFirst: earlierTurns === 0 };
    const run = () =>
      this.call("converse", turn, { limitMs: longestTurnMs(request, earlierTurns) });
    return this.#collect(request, run, onReplay).finally(() => clearTimeout(timer));
  }

  async #collect(
    request: Omit<TurnRequest, "input">,
    run: () => Promise<Answer<"converse">>,
    onReplay?: (isReplaying: boolean) => void,
  ): Promise<TurnResult> {
    const output = new Tail(request.outputLimit);
    const errors = new Tail(request.firstErrors || request.errorLimit);
    this.#watch = (message) => {
      if ("printed" in message) {
        output.add(message.printed.output);
        errors.add(message.printed.errors);
      } else if ("replaying" in message) {
        onReplay?.(message.replaying);
      } else {
        output.take();
        errors.take();
      }
    };
    const { ending, tookMs } = await run().catch((error): Answer<"converse"> => {
      if (!(error instanceof TimedOut)) throw error;
      return { ending: { status: "timed-out" }, tookMs: request.timeLimitMs };
    });
    const printed = { output: output.takeText(), errors: errors.takeText() };
    return { status: "succeeded", ...ending, ...printed, tookMs, isWaiting: !ending };
  }
}
