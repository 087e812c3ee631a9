// What passes between the page and the driver's worker.
import type { Program, RunRequest, RunResult } from "../runner/types.ts";
import type { Game, Limits, Progress, Reports, Submission } from "./report.ts";

export interface Settings extends Submission, Limits {
  earlierFailures?: readonly string[];
  /** The only input to run, in place of a search. */
  input?: string;
}

export interface Step {
  /** Why the input cannot be used. */
  refusal?: { en: string; ja: string };
  /** The last word if there is no next run. */
  reports?: Reports;
  next?: {
    request: Omit<RunRequest, "program">;
    programId: number;
    /** Sent only with its first run. */
    program?: Program;
    progress: Progress;
  };
}

export interface CaseFile {
  text: string;
  cases: number;
}

/** `address` is the page's, for links. */
export interface Calls {
  warmUp(game: Game): void;
  start(settings: Settings, address: string): Step;
  resume(result: RunResult, elapsedMs: number): Step;
  aimedCases(game: Game, seed: number): CaseFile;
  generateCase(game: Game, seed: string, rare: boolean, size: number): string;
  judgeOutputs(game: Game, seed: number, pasted: string, address: string): Step;
}
