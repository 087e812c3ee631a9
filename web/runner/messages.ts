// What passes between the page, the sandboxed frame and the frame's workers.
import type { Edit } from "./cpp/edits.ts";
import type { Ending } from "./endings.ts";
import type { Language, Program, RunRequest, RunResult, TurnRequest } from "./types.ts";

/** The site's runner.json. */
export interface Manifest {
  frame: string;
  workers: Record<"compiler" | Language, string>;
  /** Where each toolchain's `PackList` is. */
  toolchains: Record<Language, string>;
}

/** A gzipped file, cut into parts that any host will take. */
export interface Pack {
  /** Where a browser keeps it once it is inflated. The site has nothing there. */
  address: string;
  parts: { address: string; size: number }[];
}

export type PackList = Record<string, Pack>;

/** A toolchain's files, inflated. */
export type Packs = Record<string, Blob>;

export interface Task {
  /**
   * "warm" readies the toolchain, and ignores the program's text. "start" makes a process, which is
   * then known by this task's id.
   */
  kind: "warm" | "build" | "run" | "start";
  id: number;
  request: RunRequest;
}

/** Unlike tasks, any number of these may be under way, one for each process. */
export interface Turn {
  kind: "tell";
  id: number;
  process: number;
  request: TurnRequest;
}

export type ToFrame =
  | { kind: "install"; language: Language; packs: Packs; workers: Manifest["workers"] }
  | Task
  | Turn
  | { kind: "end"; process: number }
  | { kind: "stop" };

export type FromFrame =
  { kind: "compiling" | "running"; id: number } | { kind: "result"; id: number; result: RunResult };

export type Limits = Pick<RunRequest, "outputLimit" | "errorLimit" | "firstErrors">;
export type Execution = Omit<TurnRequest, "timeLimitMs">;

/** Why a program cannot be run. */
export interface Refusal {
  ending: Ending;
  errors: string;
}

export interface Executable {
  bytes: Uint8Array<ArrayBuffer>;
  source: string;
  /** What was changed before compiling, which moves the columns that checks report. */
  edits: Edit[];
}

export interface PythonParts {
  module: WebAssembly.Module;
  library: ArrayBuffer;
  /** Of an interpreter that has started, and has run nothing but the harness. */
  memory: ArrayBuffer;
}

export interface CompilerParts {
  llvm: WebAssembly.Module;
  sysroot: Blob;
}

/** The fields of an argument or of an answer that are moved to the other side, and not copied. */
export const buffersOf = (value: unknown): ArrayBuffer[] =>
  value instanceof Object ? Object.values(value).filter((each) => each instanceof ArrayBuffer) : [];

/** What a worker is asked, and what it answers. */
export interface Calls {
  /** Starts the first compiler, and gives what later ones start from. */
  openCompiler(packs: Record<keyof CompilerParts, Blob>): CompilerParts;
  startCompiler(parts: CompilerParts): undefined;
  compile(program: Program): Executable | Refusal;
  loadCpp(executable: Executable): undefined;
  /** Gives them back, for the next interpreter. */
  startPython(parts: PythonParts): PythonParts;
  loadPython(text: string): Refusal | undefined;
  execute(execution: Omit<RunRequest, "program" | "timeLimitMs">): {
    ending: Ending;
    tookMs: number;
  };
  /** There is no ending while the program waits for more input. */
  converse(turn: Execution & { isFirst: boolean }): { ending?: Ending; tookMs: number };
}

export type Argument<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type Answer<Name extends keyof Calls> = ReturnType<Calls[Name]>;

/** A worker that is ended loses what it holds, so it sends its program's output as that comes. */
export interface Printed {
  output: Uint8Array;
  errors: Uint8Array;
}

export type FromWorker =
  | { answer: unknown }
  | { failure: string }
  | { printed: Printed }
  /** The run begins again, so what it has printed is void. */
  | { restarted: true }
  /** It is going through its earlier input again, or has done so. That time is not the turn's. */
  | { replaying: boolean };
