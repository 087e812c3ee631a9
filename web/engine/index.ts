// The entry of the npm package: Plyground's engines, compiled to WebAssembly.
import createModule, { type Given, type JsonResult } from "engine-module";

const engine = await createModule();

/** Why a text was refused. `line` and `column` count from 1, and are 0 if there is no one place. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly kind: string;
  readonly line: number;
  readonly column: number;

  constructor(reply: { message: string; kind: string; line: number; column: number }) {
    super(reply.message);
    this.kind = reply.kind;
    this.line = reply.line;
    this.column = reply.column;
  }
}

/** Points for a wall, a cell of territory, and a castle within territory. */
export interface Bonus {
  wall: number;
  territory: number;
  castle: number;
}

export interface ReadOptions {
  /** A Territory match's field: a CSV, or a configuration. */
  field?: string;
  /** The match's length, which a reply to `GET /matches/{id}` does not give. */
  turns?: number;
  /** Its coefficients, likewise. */
  bonus?: Bonus;
}

/** What neither the file nor the options give, with the guesses on which the result rests. */
export interface Assumed {
  turns?: number;
  bonus?: Bonus;
  /** Whether team 1 moved first. */
  first?: boolean;
}

export interface TurnOptions extends ReadOptions {
  /** The position after this many turns; by default the last. */
  turn?: number;
}

export interface State {
  game: "speed" | "invisible" | "territory";
  answer: string;
  [detail: string]: unknown;
}

export interface SpeedOutcome {
  winner: "A" | "B";
  endMs: number;
  races: number;
}

export interface Cell {
  x: number;
  y: number;
}

/** In the contest's encodings, as is `Plan`. */
export interface Replay {
  turn: number;
  board: Record<"structures" | "masons" | "walls" | "territories", number[][]>;
  scores: Record<"wall_score" | "territory_score" | "castle_score", number>[];
  assumed?: Assumed;
  /** The first place where the file's own boards, flags or scores leave the rules. */
  departure?: { turn: number; cell?: Cell; what: string; rule: string };
}

export interface Plan {
  team: 1 | 2;
  gain: number;
  turns: { type: number; dir: number }[][];
  built: Cell[];
  demolished: Cell[];
  closed: Cell[];
  assumed?: Assumed;
}

/** `value` and `win` are team 1's, whoever is to move. */
export interface Analysis {
  /** The team to move. */
  team: 1 | 2;
  /** The expected final margin. */
  value: number;
  /** The chance of winning, from 0 to 1, with a draw as half. */
  win: number;
  /** The best first. Each has both teams' turns to the end of the match, the mover's first. */
  lines: { value: number; turns: Plan["turns"] }[];
  playouts: number;
  /** The standard error of `value`, from luck alone. */
  noise: number;
  /** For each team, rows of its chance, from 0 to 1, of holding each cell at the end. */
  ownership: Record<"territory" | "walls", number[][]>[];
  assumed?: Assumed;
}

/** A turn whose loss stands clear of the engine's noise. */
export interface Finding {
  kind: "inaccuracy" | "mistake" | "blunder";
  team: 1 | 2;
  /** The turns played before it. */
  turn: number;
  /** The loss in points, and its standard error. */
  size: number;
  noise: number;
  /** The land that the better turn wins or saves. */
  cells: Cell[];
  /** The better turn, and then both teams' turns in one likely game. */
  line: Plan["turns"];
  /** Those who should have done otherwise, from 1. The first matters most. */
  masons: number[];
  text: string[];
}

export interface Review {
  turns: number;
  finished: boolean;
  /** Team 1's expected final margin after each turn from 0. */
  values: number[];
  /** Of each turn; null until the review has come to it. */
  losses: (number | null)[];
  /** Of each team, from 0 to 100; null if none of its turns is graded. */
  accuracy: (number | null)[];
  /** The `turn` of up to three findings, the most decisive first. */
  deciding: number[];
  findings: Finding[];
  assumed?: Assumed;
}

export interface ReviewOptions extends ReadOptions {
  /** Percent of the standard work; by default 100. */
  budget?: number;
  /** Given each better review. Return false to stop there. */
  onProgress?: (soFar: Review) => unknown;
}

export interface AnalyseOptions extends TurnOptions {
  /** Percent of the standard work; by default 100. */
  budget?: number;
  /** How many turns to suggest, up to 6; by default 3. */
  lines?: number;
  /** Given each better analysis. Return false to stop there. */
  onProgress?: (soFar: Analysis) => unknown;
}

function unwrap<T>({ json, kind, message, line, column }: JsonResult): T {
  if (kind) throw new InputError({ kind: String(kind), message: String(message), line, column });
  return JSON.parse(String(json)) as T;
}

/** The module would silently wrap or round any other number. */
function checked(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
}

const NOT_GIVEN = -1;

function given({ field = "", turns, bonus }: ReadOptions): Given {
  const points = (part: keyof Bonus): number =>
    bonus ? checked(`bonus.${part}`, bonus[part], 0, engine.mostBonus) : NOT_GIVEN;
  return {
    field,
    turns: turns === undefined ? NOT_GIVEN : checked("turns", turns, 1, engine.mostTurns),
    wall: points("wall"),
    territory: points("territory"),
    castle: points("castle"),
  };
}

const turnOf = (turn?: number): number =>
  turn === undefined ? NOT_GIVEN : checked("turn", turn, 0, engine.mostTurns);

/** The judge's output for a case or a link of any game; for Territory, both totals. */
export function answer(text: string, options: ReadOptions = {}): string {
  return unwrap(engine.answer(text, given(options)));
}

/** The study of a case or a link, as `window.plyground.state()` gives it. */
export function state(text: string, options: ReadOptions = {}): State {
  return unwrap(engine.state(text, given(options)));
}

/** A link that opens the case in the page at `base`. */
export function link(
  text: string,
  { base = "http://localhost:8087/", ...options }: ReadOptions & { base?: string } = {},
): string {
  return unwrap(engine.link(text, given(options), base));
}

/** A link's case as a file. */
export function decode(url: string): string {
  return unwrap(engine.decode(url));
}

export function speedOutcomes(text: string): SpeedOutcome[] {
  return unwrap(engine.speedOutcomes(text));
}

export function replay(text: string, { turn, ...options }: TurnOptions = {}): Replay {
  return unwrap(engine.replay(text, given(options), turnOf(turn)));
}

/** The best plan of at most `horizon` own turns, up to 10, for the team to move. */
export function plan(
  text: string,
  { turn, horizon = engine.longestHorizon, ...options }: TurnOptions & { horizon?: number } = {},
): Plan {
  const ownTurns = checked("horizon", horizon, 1, engine.longestHorizon);
  return unwrap(engine.plan(text, given(options), turnOf(turn), ownTurns));
}

/** Runs a search that reports its progress as JSON, and stops it if `onProgress` throws. */
function withProgress<T>(
  onProgress: ((soFar: T) => unknown) | undefined,
  search: (goesOn?: (json: string) => boolean) => JsonResult,
): T {
  // An exception must not unwind the module, which would not free its memory.
  const thrown: unknown[] = [];
  const goesOn = (json: string): boolean => {
    try {
      return onProgress?.(JSON.parse(json) as T) !== false;
    } catch (error) {
      thrown.push(error);
      return false;
    }
  };
  const result = search(onProgress && goesOn);
  if (thrown.length > 0) throw thrown[0];
  return unwrap(result);
}

/** Who is winning a Territory match, and the best turns. It blocks for seconds. */
export function analyse(
  text: string,
  { turn, budget = 100, lines = 3, onProgress, ...options }: AnalyseOptions = {},
): Analysis {
  return withProgress(onProgress, (goesOn) =>
    engine.analyse(
      text,
      given(options),
      turnOf(turn),
      checked("budget", budget, 1, engine.mostBudget),
      checked("lines", lines, 1, engine.mostLines),
      goesOn,
    ),
  );
}

/** The turns that decided a Territory match, and what was better. It blocks for many seconds. */
export function review(
  text: string,
  { budget = 100, onProgress, ...options }: ReviewOptions = {},
): Review {
  return withProgress(onProgress, (goesOn) =>
    engine.review(text, given(options), checked("budget", budget, 1, engine.mostBudget), goesOn),
  );
}
