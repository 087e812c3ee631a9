import { ModuleWorker } from "../shell/module_worker.ts";
import type { Both, Calls, Reply } from "./messages.ts";

export type Engine = ModuleWorker<Calls>;

export const newEngine = (): Engine => new ModuleWorker<Calls>("arena");

/** Something that went wrong for a reason that can be told, in whichever language is then in use. */
export class Problem extends Error {
  readonly say: () => string;
  /** What a compiler or a bot printed. */
  readonly output: string;

  constructor(say: () => string, output = "") {
    super(say());
    this.say = say;
    this.output = output;
  }
}

export const inLanguage = <Value>(both: Both<Value>): Value =>
  document.documentElement.lang === "ja" ? both.ja : both.en;

/** Rejects with a Problem if the engine has refused. */
export async function accepted<Value>(call: Promise<Reply<Value>>): Promise<Value> {
  const reply = await call;
  const { refusal } = reply;
  if (refusal) throw new Problem(() => inLanguage(refusal));
  return reply.value;
}

const MOST_WORKERS = 8;

/**
 * Runs `work` on an engine for each core, up to `most`, until all have returned. The first failure
 * ends the others, and so does `stopper`, which is no failure.
 */
export async function onEveryCore(
  stopper: AbortController,
  work: (engine: Engine) => Promise<void>,
  most = MOST_WORKERS,
): Promise<void> {
  const { signal } = stopper;
  if (signal.aborted) return;
  const count = Math.min(Math.max(navigator.hardwareConcurrency || 0, 2), most);
  const engines = Array.from({ length: count }, newEngine);
  const stopAll = (): void => {
    for (const engine of engines) engine.stop();
  };
  signal.addEventListener("abort", stopAll);
  let failure: unknown;
  const fail = (error: unknown): void => {
    if (!signal.aborted) failure = error;
    stopper.abort();
  };
  await Promise.all(engines.map((engine) => work(engine).catch(fail)));
  stopAll();
  if (failure) throw failure;
}
