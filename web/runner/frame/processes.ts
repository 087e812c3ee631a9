import type { Refusal } from "../messages.ts";
import type { Program, TurnRequest, TurnResult } from "../types.ts";
import { Remote } from "./remote.ts";
import type { Toolchain, Watch } from "./toolchain.ts";

interface Process {
  worker: Remote;
  turns: number;
  giveBack(): void;
}

/** The programs that live on between lines of input, each in a worker of its own. */
export class Processes {
  readonly #all = new Map<number, Process>();

  async start(
    id: number,
    toolchain: Toolchain,
    program: Program,
    watch: Watch,
  ): Promise<Refusal | undefined> {
    const worker = await toolchain.take(program, watch);
    if (!(worker instanceof Remote)) return worker;
    this.#all.set(id, { worker, turns: 0, giveBack: () => toolchain.giveBack(program, worker) });
    if (watch.signal.aborted) this.end(id);
    return undefined;
  }

  async tell(id: number, request: TurnRequest): Promise<TurnResult> {
    const process = this.#all.get(id);
    if (!process) throw new Error("the program has ended");
    const result = await process.worker.converse(request, process.turns++);
    // Its memory cannot shrink.
    if (result.status === "too-much-memory") process.worker.end();
    return result;
  }

  end(id: number): void {
    const process = this.#all.get(id);
    this.#all.delete(id);
    if (process?.worker.isIdle) process.giveBack();
    else process?.worker.end();
  }
}
