import { EditedSource } from "../cpp/edits.ts";
import { ENDINGS, unstarted } from "../endings.ts";
import { COMPILER_SECONDS } from "../limits.ts";
import type { Executable, Manifest, Packs, Refusal } from "../messages.ts";
import type { Program, RunRequest, RunResult } from "../types.ts";
import { Remote, TimedOut } from "./remote.ts";
import { copyOf, RecentlyUsed, scriptAddress, type Toolchain, type Watch } from "./toolchain.ts";

const KEPT_BUILDS = 24;

/** A browser compiles each function of Clang when it is first called, and this calls the usual ones. */
const WARM_UP: Program = {
  language: "cpp",
  build: "as-judged",
  text: `std::map<int, int> known;
    int f(int n) { return n < 2 ? n : known[n] = std::max(f(n - 1), f(n - 2)); }
    int main() { int n; std::cin >> n; std::vector<int> v(n); for (int& x : v) x = f(n--); printf("%d", v[0]); }`,
};

/** The compiler has a worker of its own, so that ending a run does not end it. */
export class CppToolchain implements Toolchain {
  readonly #llvm: Promise<WebAssembly.Module>;
  readonly #sysroot: Promise<Blob>;
  readonly #scripts: Record<"compiler" | "runner", string>;
  readonly #builds = new RecentlyUsed<Executable | Refusal>(KEPT_BUILDS);
  #compiler: Promise<Remote>;
  #runner: Remote;
  #loaded?: Executable;
  #isWarm = false;

  constructor(packs: Packs, workers: Manifest["workers"]) {
    const headers = { "content-type": "application/wasm" };
    this.#llvm = WebAssembly.compileStreaming(new Response(packs.llvm, { headers }));
    this.#sysroot = copyOf(packs.sysroot as Blob);
    this.#scripts = {
      compiler: scriptAddress(workers.compiler),
      runner: scriptAddress(workers.cpp),
    };
    this.#runner = new Remote(this.#scripts.runner);
    this.#compiler = this.#startCompiler();
  }

  async warmUp(watch: Watch): Promise<void> {
    if (!this.#isWarm) await this.#build(WARM_UP, watch);
  }

  async build(program: Program, watch: Watch): Promise<Refusal | undefined> {
    const built = await this.#build(program, watch);
    return "ending" in built ? built : undefined;
  }

  async run(request: RunRequest, watch: Watch): Promise<RunResult> {
    const built = await this.#build(request.program, watch);
    if ("ending" in built) return unstarted(built.ending, built.errors);
    if (!this.#runner.alive) {
      this.#runner = new Remote(this.#scripts.runner);
      this.#loaded = undefined;
    }
    if (this.#loaded !== built) await this.#runner.call("loadCpp", built, { signal: watch.signal });
    this.#loaded = built;
    const result = await this.#runner.execute(request, watch.signal);
    if (request.program.build !== "checked") return result;
    const errors = new EditedSource(built.source, built.edits).restoreColumns(result.errors);
    return { ...result, errors };
  }

  async take(program: Program, watch: Watch): Promise<Remote | Refusal> {
    const built = await this.#build(program, watch);
    if ("ending" in built) return built;
    const worker = new Remote(this.#scripts.runner);
    await worker.call("loadCpp", built);
    return worker;
  }

  /** A new one costs next to nothing. */
  giveBack(_: Program, worker: Remote): void {
    worker.end();
  }

  async #startCompiler(): Promise<Remote> {
    const compiler = new Remote(this.#scripts.compiler);
    await compiler.call("loadSysroot", await this.#sysroot);
    await compiler.call("startCompiler", await this.#llvm);
    return compiler;
  }

  async #build(program: Program, { signal, onPhase }: Watch): Promise<Executable | Refusal> {
    const key = `${program.build} ${program.text}`;
    const known = this.#builds.get(key);
    if (known) return known;
    onPhase("compiling");
    const compiler = await this.#compiler;
    try {
      const limitMs = COMPILER_SECONDS * 1000;
      const built = await compiler.call("compile", program, { signal, limitMs });
      this.#builds.set(key, built);
      this.#isWarm ||= !("ending" in built);
      if (!("ending" in built)) onPhase("running");
      return built;
    } catch (error) {
      // At once, so that it is ready for the next edit.
      if (!compiler.alive) this.#compiler = this.#startCompiler();
      if (error instanceof TimedOut) return { ending: ENDINGS.compilerStopped(), errors: "" };
      throw error;
    }
  }
}
