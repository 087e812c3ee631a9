// What passes between the page and the arena's workers. docs/arena.md describes the report's keys.
import type { Language } from "../runner/types.ts";
import type { NamedText } from "../shell/session.ts";
import type { Exchange } from "../workshop/bot.ts";

export type Both<Value> = Record<"en" | "ja", Value>;

/** A value, or why there is none. */
export type Reply<Value> = { refusal: Both<string> } | { refusal?: undefined; value: Value };

export interface OwnBot {
  name: string;
  language: Language;
  text: string;
}

export interface Field {
  id: string;
  name: string;
  text: string;
}

/** What is left out, the seed or the field decides. */
export interface Plan {
  bots: ({ name: string } | OwnBot)[];
  fields: Field[];
  seeds: number;
  firstSeed: number;
  timeMs: number;
  size?: number;
  masons?: number;
  turns?: number;
  test?: { elo0: number; elo1: number };
}

export type Limited = "size" | "masons" | "turns" | "seeds" | "firstSeed" | "timeMs" | "elo";

export interface Roster {
  bots: Both<{ name: string; title: string; summary: string }[]>;
  limits: Record<Limited, [least: number, most: number]> & { bots: number };
}

/** Null is infinite. */
export interface Estimate {
  value: number | null;
  low: number | null;
  high: number | null;
}

export interface Count {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  score: number;
  margin: number;
}

export type CountOf = Count & { bot: number };

export interface Standing extends Count {
  name: string;
  first: Count;
  second: Count;
  against: CountOf[];
  /** This and the next are absent for records. */
  rating?: Estimate | null;
  faults?: number;
}

export interface Pairing {
  bots: [number, number];
  pairs: number;
  repeated_pairs: number;
  only_repeats: boolean;
  margin: Estimate;
  elo: Estimate;
  stronger?: number | null;
}

export interface SequentialTest {
  elo0: number;
  elo1: number;
  llr: number;
  bound: number;
  verdict: "undecided" | "elo0" | "elo1";
  history: [pairs: number, llr: number][];
}

/** Pairs are by side, the first mover first. */
export interface GameRow {
  number: number;
  field: string;
  seed: number | null;
  bots: [number, number];
  points: [number, number];
  winner: 0 | 1 | null;
  finished: boolean;
  faults: [number, number];
  fault?: { bot: number; text: string };
  /** These two are of a record. */
  file?: string;
  has_field?: boolean;
}

export interface Report {
  ranking: number[];
  bots: Standing[];
  first_mover: Count;
  fields: { name: string; first_mover: Count; bots: CountOf[] }[];
  games: GameRow[];
  /** The rest are absent for records. */
  pairings?: Pairing[];
  sprt?: SequentialTest;
  understates_a_gap?: boolean;
  planned_pairs?: number;
  is_complete?: boolean;
}

export interface Example {
  game: number;
  size: number;
  text: string;
}

export interface Weakness {
  cause: string;
  title: string;
  points: number;
  champion_points: number;
  noise: number;
  clear: boolean;
  text: string[];
  examples: Example[];
}

export interface Diagnosis {
  games: number;
  weaknesses: Weakness[];
}

/** With neither `ask` nor `results`, the game only waits to be played on. */
export interface Step {
  share: number;
  ask?: { bot: number; line: string };
  /** A results file of this game alone. */
  results?: string;
}

/** A `plan` is a Plan in JSON, and a `library` the text of the fields that the browser remembers. */
export interface Calls {
  readRoster(): Roster;
  listFields(library: string): Field[];
  rememberField(library: string, name: string, text: string): Reply<string>;

  openResults(files: NamedText[]): Reply<Both<string[]>>;
  openRecords(link: string, library: string): Reply<undefined>;
  openPlan(plan: string, results: string): Reply<undefined>;
  listSet(japanese: boolean): Report;
  /** The results file, or a link to the records. */
  writeSet(): string;
  /** `example` is an Example in JSON, or empty. */
  linkToGame(game: number, example: string): Reply<string>;

  startTournament(plan: string): void;
  /** -1 if there is none. */
  nextGame(): number;
  /** These two say whether the tournament has stopped. */
  addTurn(game: number, bot: number, failed: boolean, timedOut: boolean): boolean;
  addGame(results: string): boolean;
  /** Gives a bot that has answered no turn, or -1. */
  endTournament(): number;

  joinTournament(plan: string, address: string, japanese: boolean): void;
  startGame(game: number): void;
  playOn(): Step;
  answerTurn(exchange: Exchange): { fault: string; timedOut: boolean };

  diagnoseGame(link: string, side: number, opponent: string): Reply<number[]>;
  sumDiagnoses(games: number[][]): { value: Both<Diagnosis> };
}
