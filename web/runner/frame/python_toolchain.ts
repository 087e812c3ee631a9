import { unstarted } from "../endings.ts";
import { COMPILER_SECONDS, SPARE_DELAY_MS } from "../limits.ts";
import type { Manifest, Packs, PythonParts, Refusal } from "../messages.ts";
import { compilePack } from "../packs.ts";
import type { Program, RunRequest, RunResult } from "../types.ts";
import { Remote } from "./remote.ts";
import { RecentlyUsed, scriptAddress, type Toolchain, type Watch } from "./toolchain.ts";

type PackName = "script" | "interpreter" | "library" | "memory";

const KEPT_INTERPRETERS = 3;

/** Each program has an interpreter of its own, so that it can do nothing to another. */
export class PythonToolchain implements Toolchain {
  readonly #script: Promise<string>;
  /** They are lent to each interpreter while it starts. */
  #parts: Promise<PythonParts>;
  readonly #interpreters = new RecentlyUsed<Remote>(KEPT_INTERPRETERS, (each) => each.end());
  /** One that has been given no program yet. */
  #spare: Promise<Remote> | undefined;

  constructor(packs: Packs, workers: Manifest["workers"]) {
    const { script, interpreter, library, memory } = packs as Record<PackName, Blob>;
    this.#script = script.arrayBuffer().then((bytes) => scriptAddress(bytes, "\n", workers.python));
    this.#parts = Promise.all([
      compilePack(interpreter),
      library.arrayBuffer(),
      memory.arrayBuffer(),
    ]).then(([module, ...buffers]) => ({ module, library: buffers[0], memory: buffers[1] }));
    this.warmUp();
  }

  warmUp(): Promise<Remote> {
    this.#spare ??= this.#start();
    return this.#spare;
  }

  async build(program: Program, watch: Watch): Promise<Refusal | undefined> {
    const loaded = await this.#load(program, watch);
    return loaded instanceof Remote ? undefined : loaded;
  }

  async run(request: RunRequest, watch: Watch): Promise<RunResult> {
    const loaded = await this.#load(request.program, watch);
    if (!(loaded instanceof Remote)) return unstarted(loaded.ending, loaded.errors);
    const result = await loaded.execute(request, watch.signal);
    // Its memory cannot shrink.
    if (result.status === "too-much-memory") loaded.end();
    return result;
  }

  async take(program: Program, watch: Watch): Promise<Remote | Refusal> {
    const loaded = await this.#load(program, watch);
    this.#interpreters.forget(program.text);
    return loaded;
  }

  giveBack({ text }: Program, interpreter: Remote): void {
    if (this.#interpreters.get(text)?.alive) interpreter.end();
    else this.#interpreters.set(text, interpreter);
  }

  async #load({ text }: Program, { signal, onPhase }: Watch): Promise<Remote | Refusal> {
    const known = this.#interpreters.get(text);
    if (known?.alive) return known;
    onPhase("compiling");
    const interpreter = await this.warmUp();
    signal.throwIfAborted();
    this.#spare = undefined;
    setTimeout(() => this.warmUp(), SPARE_DELAY_MS);
    const limitMs = COMPILER_SECONDS * 1000;
    const refusal = await interpreter.call("loadPython", text, { signal, limitMs });
    if (refusal) {
      interpreter.end();
      return refusal;
    }
    this.#interpreters.set(text, interpreter);
    onPhase("running");
    return interpreter;
  }

  async #start(): Promise<Remote> {
    const interpreter = new Remote(await this.#script);
    this.#parts = interpreter.call("startPython", await this.#parts);
    await this.#parts;
    return interpreter;
  }
}
