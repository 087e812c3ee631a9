// The entry of the npm package: Plyground's engines, compiled to WebAssembly.
import createModule, { type Reply } from "engine-module";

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

export interface ReadOptions {
  /** The CSV of a Territory record's field. */
  field?: string;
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

/** In the contest's encodings, as is `Plan`. */
export interface Replay {
  turn: number;
  board: Record<"structures" | "masons" | "walls" | "territories", number[][]>;
  scores: Record<"wall_score" | "territory_score" | "castle_score", number>[];
  /** The first place where the file's own boards, flags or scores leave the rules. */
  departure?: { turn: number; what: string; rule: string };
}

export interface Plan {
  team: 1 | 2;
  gain: number;
  turns: { type: number; dir: number }[][];
}

function unwrap<T>({ json, kind, message, line, column }: Reply): T {
  if (kind) throw new InputError({ kind: String(kind), message: String(message), line, column });
  return JSON.parse(String(json)) as T;
}

/** The judge's output for a case or a link of any game; for Territory, both totals. */
export function answer(text: string, { field = "" }: ReadOptions = {}): string {
  return unwrap(engine.answer(text, field));
}

/** The study of a case or a link, as `window.plyground.state()` gives it. */
export function state(text: string, { field = "" }: ReadOptions = {}): State {
  return unwrap(engine.state(text, field));
}

/** A link that opens the case in the page at `base`. */
export function link(
  text: string,
  { field = "", base = "http://localhost:8087/" }: ReadOptions & { base?: string } = {},
): string {
  return unwrap(engine.link(text, field, base));
}

/** A link's case as a file. */
export function decode(url: string): string {
  return unwrap(engine.decode(url));
}

export function speedOutcomes(text: string): SpeedOutcome[] {
  return unwrap(engine.speedOutcomes(text));
}

export function replay(text: string, { field = "", turn = -1 }: TurnOptions = {}): Replay {
  return unwrap(engine.replay(text, field, turn));
}

/** The best plan of at most `horizon` own turns, up to 10, for the team to move. */
export function plan(
  text: string,
  { field = "", turn = -1, horizon = 10 }: TurnOptions & { horizon?: number } = {},
): Plan {
  return unwrap(engine.plan(text, field, turn, horizon));
}
