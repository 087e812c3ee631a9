// Documents in the browser's storage. docs/links.md gives the format, which later releases must read.
import { delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import type { Language } from "./code.ts";
import type { Content } from "./session.ts";
import { browserStore } from "./storage.ts";
import { nextTask } from "./throttle.ts";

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

const ENTRY = "plyground.entry.1.";
const CONTENT = "plyground.content.1.";
const NAME = "plyground.name.1.";
const PARKED = "parked.1.";
const UNLISTED_LIFE_MS = 30 * 86_400_000;

/** A browser may forbid IndexedDB, and then even asking for it throws. */
async function attempt<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

/** Fires "status" when a write has succeeded or failed. What is not written yet reads all the same. */
export class DocumentStore extends EventTarget {
  readonly #unwritten = new Map<string, Saved>();
  readonly #failed = new Set<string>();

  /** Whether some of the person's work is in this tab alone. */
  get failing(): boolean {
    return [...this.#failed].some((id) => this.#unwritten.get(id)?.entry.listed);
  }

  /** Resolves to whether it was written. Earlier failures are tried again after a success. */
  async save(saved: Saved): Promise<boolean> {
    const written = await this.#write(saved);
    for (const id of written ? [...this.#failed] : []) {
      const earlier = this.#unwritten.get(id);
      if (earlier) await this.#write(earlier);
    }
    return written;
  }

  async read(id: string): Promise<Saved | undefined> {
    const pending = (await this.#pending()).get(id);
    if (pending) return pending;
    const [entry, content] = (await attempt(() => getMany([ENTRY + id, CONTENT + id]))) ?? [];
    return entry && content ? ({ entry, content } as Saved) : undefined;
  }

  /** Newest first. */
  async list(): Promise<Entry[]> {
    const unwritten = [...(await this.#pending()).values()].map(({ entry }) => entry);
    const stored = (await attempt(() => valuesUnder<Entry>(ENTRY)))?.values() ?? [];
    const newest = new Map([...stored, ...unwritten].map((entry) => [entry.id, entry]));
    return [...newest.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Names lie apart, so that the tab that has a document open does not write over its new one. */
  async names(): Promise<Map<string, string>> {
    return (await attempt(() => valuesUnder<string>(NAME))) ?? new Map();
  }

  async rename(id: string, name: string): Promise<void> {
    await set(NAME + id, name);
  }

  async remove(id: string): Promise<void> {
    this.#unwritten.delete(id);
    this.#failed.delete(id);
    browserStore.remove(PARKED + id);
    await attempt(() => delMany([ENTRY + id, CONTENT + id, NAME + id]));
    this.dispatchEvent(new Event("status"));
  }

  /**
   * A closing page cannot wait for IndexedDB, so it leaves the rest where the next will look.
   * Returns whether all of the person's work found room.
   */
  park(): boolean {
    const smallestFirst = [...this.#unwritten.values()]
      .map((saved) => ({ ...saved.entry, json: JSON.stringify(saved) }))
      .sort((a, b) => a.json.length - b.json.length);
    return smallestFirst
      .map(({ id, listed, json }) => browserStore.set(PARKED + id, json) || !listed)
      .every(Boolean);
  }

  /** Writes what other pages have parked, and gives all that is not in IndexedDB even so. */
  async #pending(): Promise<Map<string, Saved>> {
    const stuck: [string, Saved][] = [];
    for (const [id, parked] of browserStore.objects<Saved>(PARKED)) {
      const stored = await attempt(() => get<Entry>(ENTRY + id));
      if (this.#unwritten.has(id)) continue;
      const outdated = stored !== undefined && stored.savedAt >= parked.entry.savedAt;
      if (outdated || (await put(parked))) browserStore.remove(PARKED + id);
      else stuck.push([id, parked]);
    }
    return new Map([...stuck, ...this.#unwritten]);
  }

  async dropOldExamples(): Promise<void> {
    for (const { id, listed, savedAt } of await this.list()) {
      if (!listed && savedAt < Date.now() - UNLISTED_LIFE_MS) await this.remove(id);
    }
  }

  async #write(saved: Saved): Promise<boolean> {
    const { id } = saved.entry;
    this.#unwritten.set(id, saved);
    if (saved.content.deals) await nextTask(); // copying them is enough for one task
    if (this.#unwritten.get(id) !== saved) return false; // replaced or deleted meanwhile
    const written = await put(saved);
    if (this.#unwritten.get(id) !== saved) return written;
    if (written) {
      this.#unwritten.delete(id);
      this.#failed.delete(id);
      browserStore.remove(PARKED + id);
    } else {
      this.#failed.add(id);
    }
    this.dispatchEvent(new Event("status"));
    return written;
  }
}

async function put({ entry, content }: Saved): Promise<boolean> {
  const pairs: [string, unknown][] = [
    [ENTRY + entry.id, entry],
    [CONTENT + entry.id, content],
  ];
  return (await attempt(() => setMany(pairs).then(() => true))) ?? false;
}

async function valuesUnder<T>(prefix: string): Promise<Map<string, T>> {
  const wanted = (await keys<string>()).filter((key) => key.startsWith(prefix));
  const values = await getMany<T | undefined>(wanted);
  const found = new Map<string, T>();
  for (const [index, key] of wanted.entries()) {
    const value = values[index];
    if (value !== undefined) found.set(key.slice(prefix.length), value);
  }
  return found;
}
