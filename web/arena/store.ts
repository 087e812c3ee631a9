// The arena's work in the browser's storage. docs/arena.md gives the keys, which later releases must read.
import { delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import { browserStore } from "../shell/storage.ts";
import type { Both, Diagnosis, OwnBot, Plan } from "./messages.ts";

/** What a list shows of a set of games. */
export interface Entry {
  id: string;
  savedAt: number;
  bots: string[];
  games: number;
  isRecords: boolean;
}

export interface Content {
  /** A results file, or a link to the records. */
  text: string;
  /** Of a tournament that was played here, and so can go on. */
  plan?: Plan;
}

export interface Review {
  diagnosis: Both<Diagnosis>;
  /** The numbers of the games, which its examples count from 0. */
  games: number[];
}

/** By bot. */
export type Reviews = Record<number, Review>;

const ENTRY = "plyground.arena.entry.1.";
const CONTENT = "plyground.arena.content.1.";
const REVIEWS = "plyground.arena.reviews.1.";
const BOTS = "plyground.arena.bots.1";
/** Where web/shell/host_handlers.ts keeps the views' FieldLibrary, at one character a byte. */
const FIELD_LIBRARY = "territory-fields";

/** A browser may forbid IndexedDB, and then even asking for it throws. */
const attempt = <T>(use: () => Promise<T>): Promise<T | undefined> =>
  Promise.resolve()
    .then(use)
    .catch(() => undefined);

const written = async (write: () => Promise<void>): Promise<boolean> =>
  (await attempt(() => write().then(() => true))) ?? false;

/** Newest first. */
export async function listSets(): Promise<Entry[]> {
  const entries = await attempt(async () =>
    getMany<Entry | undefined>((await keys<string>()).filter((key) => key.startsWith(ENTRY))),
  );
  return (entries ?? []).filter((each) => each !== undefined).sort((a, b) => b.savedAt - a.savedAt);
}

export const readSet = (id: string): Promise<Content | undefined> =>
  attempt(() => get(CONTENT + id));

export const saveSet = (entry: Entry, content: Content): Promise<boolean> =>
  written(() =>
    setMany([
      [ENTRY + entry.id, entry],
      [CONTENT + entry.id, content],
    ]),
  );

export const removeSet = (id: string): Promise<boolean> =>
  written(() => delMany([ENTRY + id, CONTENT + id, REVIEWS + id]));

export const readReviews = async (id: string): Promise<Reviews> =>
  (await attempt(() => get<Reviews>(REVIEWS + id))) ?? {};

export const saveReviews = (id: string, reviews: Reviews): Promise<boolean> =>
  written(() => set(REVIEWS + id, reviews));

export const readBots = async (): Promise<OwnBot[]> =>
  (await attempt(() => get<OwnBot[]>(BOTS))) ?? [];

export const saveBots = (bots: OwnBot[]): Promise<boolean> => written(() => set(BOTS, bots));

export function readFieldLibrary(): string {
  const stored = browserStore.get(`memory.${FIELD_LIBRARY}`) ?? "";
  return new TextDecoder().decode(Uint8Array.from(stored, (byte) => byte.charCodeAt(0)));
}

/** Gives the message that tells the views of it. */
export function saveFieldLibrary(text: string): { topic: string; name: string; body: string } {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  browserStore.set(`memory.${FIELD_LIBRARY}`, bytes.join(""));
  return { topic: "memory", name: FIELD_LIBRARY, body: text };
}
