// What passes between the workshop and the Territory view, whose side is play/workshop_feed.cpp and
// `obey` in play/play_mode.cpp.
import type { HostMessages } from "../shell/host_messages.ts";

/** A turn that a program played, or would play. */
export interface Entry {
  turn: number;
  team: number;
  name: string;
  /** 0 if it is not known. */
  tookMs: number;
  problem: string;
  errors: string;
  /** Sentences on its actions. */
  notes: string[];
}

export interface Status {
  game: "running" | "asking" | "paused" | "idle";
  turn: number;
  turnLimit: number;
  canPlay: boolean;
  hasField: boolean;
  /** Who leads at the end of the line. */
  standing: string;
  builtInBots: string[];
  answer?: Entry & { verdict: string };
}

export interface MatchChoice {
  /** A built-in bot, "program", or "" for a person. */
  opponent: string;
  movesFirst: boolean;
  onNewField: boolean;
}

const ENTRY_FIELDS = 7;

const fieldsOf = (body: string): string[] => body.split("\0").slice(0, -1);

function entryOf(fields: string[]): Entry {
  const [turn, team, name = "", tookMs, problem = "", errors = "", notes = ""] = fields;
  const numbers = { turn: Number(turn), team: Number(team), tookMs: Number(tookMs) };
  return { ...numbers, name, problem, errors, notes: notes.split("\n").filter(Boolean) };
}

export function readLog(body: string): Entry[] {
  const fields = fieldsOf(body);
  return Array.from({ length: fields.length / ENTRY_FIELDS }, (_, index) =>
    entryOf(fields.slice(index * ENTRY_FIELDS, (index + 1) * ENTRY_FIELDS)),
  );
}

export function readStatus(body: string): Status {
  const [game, turn, turnLimit, canPlay, hasField, standing = "", bots = "", verdict, ...answer] =
    fieldsOf(body);
  return {
    game: game as Status["game"],
    turn: Number(turn),
    turnLimit: Number(turnLimit),
    canPlay: canPlay === "1",
    hasField: hasField === "1",
    standing,
    builtInBots: bots.split(" ").filter(Boolean),
    ...(verdict && { answer: { ...entryOf(answer), verdict } }),
  };
}

/** The workshop's commands to the view. */
export class Board {
  readonly #messages: HostMessages;

  /** From now on the view sends "log" and "status". */
  constructor(messages: HostMessages) {
    this.#messages = messages;
    messages.deliver({ topic: "memory", name: "workshop", body: "open" });
  }

  play({ opponent, movesFirst, onNewField }: MatchChoice): void {
    this.#send("play", `${Number(movesFirst)}${Number(onNewField)}${opponent}`);
  }

  /** Goes to the position after so many turns and, for "ask", puts it to the bot. */
  goTo(command: "seek" | "ask", turns: number): void {
    this.#send(command, String(turns));
  }

  tell(command: "resume" | "hurry" | "stop" | "adopt"): void {
    this.#send(command, "");
  }

  /** With no answer, the bot could not be run. */
  reply(id: number, answer: Uint8Array | undefined): void {
    const name = answer ? "answer" : "failed";
    this.#messages.deliver({ topic: "workshop", id, name, body: answer });
  }

  #send(name: string, body: string): void {
    this.#messages.deliver({ topic: "workshop", name, body });
  }
}
