import type { Refusal } from "../messages.ts";
import type { Program, RunRequest, RunResult } from "../types.ts";
import type { Remote } from "./remote.ts";

export interface Watch {
  signal: AbortSignal;
  onPhase(phase: "compiling" | "running"): void;
}

export interface Toolchain {
  /** Settles when a first build would be as quick as later ones. */
  warmUp(watch: Watch): Promise<unknown>;
  build(program: Program, watch: Watch): Promise<Refusal | undefined>;
  run(request: RunRequest, watch: Watch): Promise<RunResult>;
  /** A worker that has loaded the program, for the caller alone until it is given back. */
  take(program: Program, watch: Watch): Promise<Remote | Refusal>;
  giveBack(program: Program, worker: Remote): void;
}

export const scriptAddress = (...parts: BlobPart[]): string =>
  URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));

/** Holds the entries that were used last. */
export class RecentlyUsed<Value> {
  readonly #entries = new Map<string, Value>();
  readonly #capacity: number;
  readonly #onDrop: (value: Value) => void;

  constructor(capacity: number, onDrop: (value: Value) => void = () => {}) {
    this.#capacity = capacity;
    this.#onDrop = onDrop;
  }

  get(key: string): Value | undefined {
    const value = this.#entries.get(key);
    if (value !== undefined) this.set(key, value);
    return value;
  }

  forget(key: string): void {
    this.#entries.delete(key);
  }

  set(key: string, value: Value): void {
    this.#entries.delete(key);
    this.#entries.set(key, value);
    for (const [oldest, dropped] of this.#entries) {
      if (this.#entries.size <= this.#capacity) break;
      this.#entries.delete(oldest);
      this.#onDrop(dropped);
    }
  }
}
