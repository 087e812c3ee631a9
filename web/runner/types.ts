export type Language = "cpp" | "python";

/** The verdict's build, the cheapest to compile, and one with run-time checks. Python has only one. */
export type Build = "as-judged" | "quick" | "checked";

/** Programs are told apart by their text and build, so one sandbox serves any number of searches. */
export interface Program {
  language: Language;
  text: string;
  build: Build;
  /** C++ headers that the toolchain lacks, by the names under which they are included. */
  headers?: Record<string, string>;
}

export interface RunRequest {
  program: Program;
  /** A blob passes through the page's thread without being copied. */
  input: string | Blob;
  /** Each is "NAME=value". */
  environment: string[];
  /** Loading and building are not counted. */
  timeLimitMs: number;
  /** In bytes of standard output. */
  outputLimit: number;
  /** So many final bytes of standard error are kept. */
  errorLimit: number;
  /** Unless this is set: then so many first ones. */
  firstErrors?: number;
}

export type Status =
  | "succeeded"
  | "crashed"
  | "timed-out"
  | "too-much-output"
  | "too-much-memory"
  | "not-built"
  | "unsupported";

/** A message's kind, and its arguments. */
export interface Cause {
  kind: string;
  values: (string | number)[];
}

export interface RunResult {
  status: Status;
  /**
   * For "crashed", a phrase such as "exit status 3". For "too-much-memory" and "unsupported", and for
   * "too-much-output" on standard error, a sentence.
   */
  cause?: Cause;
  output: string;
  /** Standard error or, if the program was not built, the compiler's messages. */
  errors: string;
  tookMs: number;
}

/** For a program that is running: more input, and the limits until it wants more again. */
export type TurnRequest = Omit<RunRequest, "program"> & { input: string };

export interface TurnResult extends RunResult {
  /** It has not ended, and has come back to read. */
  isWaiting: boolean;
}

/** A program that lives on between lines of input. */
export interface Process {
  /** One at a time, and only while it is waiting. Rejects only with an AbortError, after `end`. */
  tell(request: TurnRequest): Promise<TurnResult>;
  end(): void;
}

export type Progress =
  | { phase: "downloading"; loaded: number; total: number }
  | { phase: "compiling" }
  /** Only after one of the others. */
  | { phase: "running" };
