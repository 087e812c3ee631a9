// Documents in IndexedDB. docs/links.md gives the format, which later releases must read.
import { createStore, get, promisifyRequest as resultOf, set } from "idb-keyval";
import type { LongDeals } from "../background/handover.ts";
import type { Language } from "./code.ts";
import type { Content } from "./content.ts";

/** What a list shows of a document. */
export interface Entry {
  id: string;
  savedAt: number;
  game: string;
  /** False for an example that has only been looked at. */
  listed: boolean;
  /** Equal for documents that differ in nothing but where the person has looked. */
  digest: string;
  /** Of the file or the example that it came from, or empty. */
  title: string;
  /** The start of the answer, of the input, and of any text in the box that has an error. */
  answer: string;
  excerpt: string;
  unfinished?: string;
  /** The language of any program, its length in lines, and the words in it to search by. */
  code?: { language: Language; lines: number; words: string };
  /** A data URL. */
  picture?: string;
}

export interface Saved {
  entry: Entry;
  content: Content;
}

/** The text of long deals goes on in `pieces` further values. */
type StoredContent = Content & { deals?: LongDeals & { pieces?: number } };

const ENTRY = "plyground.entry.1.";
const CONTENT = "plyground.content.1.";
const NAME = "plyground.name.1.";
const DEALS = "plyground.deals.1.";
/** As much as can be copied without holding the page up. */
const PIECE_CHARACTERS = 1 << 20;

const useStore = createStore("keyval-store", "keyval");

const keysUnder = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
const pieceKeys = (id: string): IDBKeyRange => keysUnder(`${DEALS}${id}.`);
const pieceKey = (id: string, { digest }: LongDeals, piece: number): string =>
  `${DEALS}${id}.${digest}.${piece}`;

/** A browser may forbid IndexedDB, and then even asking for it throws. */
async function attempt<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

const transact = <T>(
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => Promise<T>,
): Promise<T | undefined> => attempt(() => useStore(mode, use));

export const read = (id: string): Promise<Saved | undefined> =>
  transact("readonly", async (store) => {
    const entry = await resultOf<Entry | undefined>(store.get(ENTRY + id));
    const content = await resultOf<StoredContent | undefined>(store.get(CONTENT + id));
    if (!entry || !content) return undefined;
    if (!content.deals) return { entry, content };
    const { pieces = 0, ...deals } = content.deals;
    for (let piece = 1; piece <= pieces; piece++)
      deals.text += await resultOf<string>(store.get(pieceKey(id, deals, piece)));
    return { entry, content: { ...content, deals } };
  });

/** Resolves to whether it did. It writes all or nothing. */
export async function write({ entry, content }: Saved): Promise<boolean> {
  const written = await transact("readwrite", async (store) => {
    const deals = await writePieces(store, entry.id, content.deals);
    store.put(entry, ENTRY + entry.id);
    store.put({ ...content, deals }, CONTENT + entry.id);
    await resultOf(store.transaction);
    return true;
  });
  return written ?? false;
}

/** Unless the document has them already. Returns what is left to store in its content. */
async function writePieces(
  store: IDBObjectStore,
  id: string,
  deals: LongDeals | undefined,
): Promise<StoredContent["deals"]> {
  if (!deals) return void store.delete(pieceKeys(id));
  const pieces = Math.ceil(deals.text.length / PIECE_CHARACTERS) - 1;
  const textOf = (piece: number): string =>
    deals.text.slice(piece * PIECE_CHARACTERS, (piece + 1) * PIECE_CHARACTERS);
  if ((await resultOf(store.count(pieceKey(id, deals, 1)))) === 0) {
    store.delete(pieceKeys(id));
    for (let piece = 1; piece <= pieces; piece++)
      await resultOf(store.put(textOf(piece), pieceKey(id, deals, piece)));
  }
  return { ...deals, text: textOf(0), pieces };
}

export const remove = (id: string): Promise<unknown> =>
  transact("readwrite", (store) => {
    for (const key of [ENTRY + id, CONTENT + id, NAME + id, pieceKeys(id)]) store.delete(key);
    return resultOf(store.transaction);
  });

export const readEntry = (id: string): Promise<Entry | undefined> =>
  attempt(() => get(ENTRY + id, useStore));

export const readEntries = (): Promise<Map<string, Entry>> => valuesUnder(ENTRY);
export const readNames = (): Promise<Map<string, string>> => valuesUnder(NAME);
export const writeName = (id: string, name: string): Promise<void> =>
  set(NAME + id, name, useStore);

/** By the rest of their keys. */
async function valuesUnder<T>(prefix: string): Promise<Map<string, T>> {
  const found = await transact("readonly", async (store) => {
    const keys = await resultOf(store.getAllKeys(keysUnder(prefix)));
    const values = await resultOf<T[]>(store.getAll(keysUnder(prefix)));
    return values.map((value, at): [string, T] => [`${keys[at]}`.slice(prefix.length), value]);
  });
  return new Map(found);
}
