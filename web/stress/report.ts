// What the stress driver is asked, and what it tells. docs/stress.md describes each key.

export type Game = "speed" | "invisible";
export type Language = "cpp" | "python";

export type Result =
  | "passed"
  | "wrong-answer"
  | "wrong-format"
  | "crash"
  | "hang"
  | "flood"
  | "too-much-memory"
  | "undefined-behaviour"
  | "compile-error"
  | "unsupported";

/** A compiler's message or a traceback's, on its line. Lines and columns count from 1. */
export interface Mark {
  line: number;
  column: number | null;
  severity: "error" | "warning" | "note";
  message: string;
}

export interface Fix {
  /** Of the first change. */
  line: number;
  /** Whole lines. `after` may be two, or empty for a line that is deleted. */
  changes: { line: number; before: string; after: string }[];
  diff: string;
  source: string;
  /** The fresh cases that the edited program passed. */
  cases: number;
}

export interface Misreading {
  id: string;
  mistakes: { believed: string; rule: string }[];
}

/** The object of `plyground stress --json`. Every key is always there. */
export interface Report {
  result: Result;
  /** The result as a sentence, for a pass too. */
  cause: string;
  remarks: string[];
  /** How many cases passed. */
  cases: number;
  /** For a pass: the run on the largest case, or on the only input. */
  largest: { cases: number; cards: number; ms: number } | null;
  /** The failing case. */
  input: string | null;
  cards: number | null;
  /** These three are also given for a single run that is right. */
  expected: string | null;
  printed: string;
  errors: string;
  printed_is_cut: boolean;
  marks: Mark[];
  /** The ids of `misreadings`. */
  diagnosis: string[];
  /** Introduces the misreadings, or says why there are none. */
  diagnosis_text: string | null;
  misreadings: Misreading[];
  clues: string[];
  suspects: { line: number; reason: string }[];
  fix: Fix | null;
  /** What came of checking the events or values that the program printed to standard error. */
  trace: { wrong: boolean; text: string } | null;
  /** Where the command line saved the case. */
  file: string | null;
  link: string | null;
}

/** In both languages, so that a change of language needs no new run. */
export interface Reports {
  en: Report;
  ja: Report;
}

export type Progress =
  | { phase: "downloading"; loaded: number; total: number }
  | { phase: "compiling" }
  | { phase: "searching"; done: number; total: number }
  | { phase: "checking" | "shrinking" | "diagnosing" | "locating" | "fixing"; cards: number };

export interface Watch {
  /** Aborting it stops the program, and rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Called when the case is shrunk, and whenever the diagnosis of it has grown. */
  onFound?(interim: Reports): void;
}

export interface Submission {
  source: string;
  language: Language;
  game: Game;
}

/** As the command's options of the same names. The last two are in seconds. */
export interface Limits {
  seed?: number;
  cases?: number;
  timeout?: number;
  time?: number;
}
