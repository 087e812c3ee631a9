import type { Assignment, Report } from "../worker/messages.ts";
import { asset, scriptAddress } from "./assets.ts";
import type { HostMessage, HostMessages } from "./host_messages.ts";

const ATTEMPTS = 2;
const MOST_IDLE_WORKERS = 2;
/** Long enough for the next job to have taken the present spare, and begun. */
const SPARE_DELAY_MILLISECONDS = 50;

interface Program {
  address: string;
  module: WebAssembly.Module;
}

/**
 * Runs each of the views' jobs in a worker. Without shared memory a busy worker cannot be told to
 * stop, so cancelling ends it, and a spare is made ready for the job that usually follows. No job
 * waits for another. A worker that fails is replaced, and its job tried again.
 */
export class Jobs {
  readonly #messages: HostMessages;
  /** A job has no worker while the program is still loading. */
  readonly #running = new Map<number, Worker | undefined>();
  /** What has come ahead of a long request. */
  readonly #parts = new Map<number, Blob[]>();
  readonly #idle: Worker[] = [];
  #program: Promise<Program> | undefined;

  constructor(messages: HostMessages) {
    this.#messages = messages;
    messages.on("job", (job) => this.#start(job, 1));
    messages.on("job-part", ({ id, body }) => {
      this.#parts.set(id, [...(this.#parts.get(id) ?? []), new Blob([body])]);
    });
    messages.on("cancel", ({ id }) => {
      this.#parts.delete(id);
      const worker = this.#running.get(id);
      worker?.terminate();
      this.#running.delete(id);
      if (worker) setTimeout(() => this.#prepareSpare(), SPARE_DELAY_MILLISECONDS);
    });
  }

  get busy(): boolean {
    return this.#running.size > 0;
  }

  async #start(job: HostMessage, attempt: number): Promise<void> {
    this.#running.set(job.id, undefined);
    this.#program ??= loadProgram();
    const program = await this.#program.catch(() => undefined);
    if (!program) this.#program = undefined;
    if (!this.#running.has(job.id)) return;
    if (!program) return this.#fail(job, attempt);

    const worker = this.#idle.pop() ?? new Worker(program.address);
    this.#running.set(job.id, worker);
    worker.onerror = () => this.#hear(job, attempt, worker, { kind: "failed" });
    worker.onmessage = ({ data }: MessageEvent<Report>) => this.#hear(job, attempt, worker, data);
    const assignment: Assignment = {
      module: program.module,
      job: { name: job.name, parts: this.#parts.get(job.id), request: job.body },
    };
    worker.postMessage(assignment);
  }

  async #prepareSpare(): Promise<void> {
    const program = await this.#program?.catch(() => undefined);
    if (!program || this.#idle.length > 0) return;
    const worker = new Worker(program.address);
    worker.onerror = () => {
      if (this.#idle.includes(worker)) this.#idle.splice(this.#idle.indexOf(worker), 1);
    };
    worker.postMessage({ module: program.module } satisfies Assignment);
    this.#idle.push(worker);
  }

  #hear(job: HostMessage, attempt: number, worker: Worker, report: Report): void {
    if (this.#running.get(job.id) !== worker) return;
    if (report.kind === "reply") {
      this.#messages.deliver({ topic: "job", id: job.id, name: "reply", body: report.bytes });
      return;
    }
    if (report.kind === "done" && this.#idle.length < MOST_IDLE_WORKERS) this.#idle.push(worker);
    else worker.terminate();
    if (report.kind === "done") this.#end(job, "done");
    else this.#fail(job, attempt);
  }

  #fail(job: HostMessage, attempt: number): void {
    if (attempt < ATTEMPTS) this.#start(job, attempt + 1);
    else this.#end(job, "failed");
  }

  #end({ id }: HostMessage, name: "done" | "failed"): void {
    this.#running.delete(id);
    this.#parts.delete(id);
    this.#messages.deliver({ topic: "job", id, name });
  }
}

async function loadProgram(): Promise<Program> {
  const module = await WebAssembly.compile(await asset("worker.wasm"));
  return { module, address: await scriptAddress("worker.js") };
}
