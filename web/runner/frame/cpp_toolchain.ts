import { EditedSource } from "../cpp/edits.ts";
import { ENDINGS, unstarted } from "../endings.ts";
import { COMPILER_SECONDS } from "../limits.ts";
import type { CompilerParts, Executable, Manifest, Packs, Refusal } from "../messages.ts";
import type { Program, RunRequest, RunResult } from "../types.ts";
import { Remote, TimedOut } from "./remote.ts";
import { RecentlyUsed, scriptAddress, type Toolchain, type Watch } from "./toolchain.ts";

const KEPT_BUILDS = 24;

/** A browser compiles each function of Clang when it is first called, and these call the usual ones. */
const WARM_UP = [
  `#include <cstdio>
  #include <cstring>
  struct Item { int key; long long sum; } items[99];
  int grid[9][99];
  bool seen[99];
  char word[99];
  int walk(int row, int at) {
    if (at < 0 || seen[at]) return -1;
    int& best = grid[row][at];
    for (int step = 0; step < 3; step++) {
      int next = walk(row ^ 1, (at * 7 + step) % 11 - 1);
      if (next > best) best = next; else if (next < 0) continue; else break;
    }
    return best;
  }
  int main() {
    for (int n; scanf("%d %s", &n, word) == 2 && n; ) {
      memset(grid, -1, sizeof grid);
      for (int i = 0; i < n; i++) for (int j = 0; j < 4; j++) grid[j][i] = i < j ? word[j] / 3 : 0;
      int k = strlen(word);
      while (k-- && !seen[k]) switch (word[k]) {
        case 'a': items[k].sum += walk(0, k); break;
        case 'b': seen[items[k].key++] = true; break;
        default: items[k] = items[n];
      }
      printf("%lld %s\\n", items[n].sum, k > 0 ? "yes" : "no");
    }
  }`,
  `std::map<int, int> known;
  int f(int n) { return n < 2 ? n : known[n] = std::max(f(n - 1), f(n - 2)); }
  int main() { int n; std::cin >> n; std::vector<int> v(n); for (int& x : v) x = f(n--); printf("%d", v[0]); }`,
];

/** The compiler has a worker of its own, so that ending a run does not end it. */
export class CppToolchain implements Toolchain {
  readonly #parts: Promise<CompilerParts>;
  readonly #scripts: Record<"compiler" | "runner", string>;
  readonly #builds = new RecentlyUsed<Executable | Refusal>(KEPT_BUILDS);
  #compiler: Promise<Remote>;
  #runner: Remote;
  #loaded?: Executable;
  #isWarm = false;

  constructor(packs: Packs, workers: Manifest["workers"]) {
    this.#scripts = {
      compiler: scriptAddress(workers.compiler),
      runner: scriptAddress(workers.cpp),
    };
    const first = new Remote(this.#scripts.compiler);
    this.#parts = first.call("openCompiler", packs as Record<keyof CompilerParts, Blob>);
    this.#compiler = this.#parts.then(() => first);
    this.#runner = new Remote(this.#scripts.runner);
  }

  async warmUp(watch: Watch): Promise<void> {
    if (this.#isWarm) return;
    for (const text of WARM_UP)
      await this.#build({ language: "cpp", build: "as-judged", text }, watch);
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
    await compiler.call("startCompiler", await this.#parts);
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
