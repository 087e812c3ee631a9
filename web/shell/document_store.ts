import type { Entry, Saved } from "./document_database.ts";
import * as database from "./document_database.ts";
import { browserStore } from "./storage.ts";

export type { Entry, Saved };

const PARKED = "parked.1.";
const UNLISTED_LIFE_MS = 30 * 86_400_000;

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
    return (await this.#pending()).get(id) ?? database.read(id);
  }

  /** Newest first. */
  async list(): Promise<Entry[]> {
    const unwritten = [...(await this.#pending()).values()].map(({ entry }) => entry);
    const stored = (await database.readEntries()).values();
    const newest = new Map([...stored, ...unwritten].map((entry) => [entry.id, entry]));
    return [...newest.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Names lie apart, so that the tab that has a document open does not write over its new one. */
  names(): Promise<Map<string, string>> {
    return database.readNames();
  }

  async rename(id: string, name: string): Promise<void> {
    await database.writeName(id, name);
  }

  async remove(id: string): Promise<void> {
    this.#unwritten.delete(id);
    this.#failed.delete(id);
    browserStore.remove(PARKED + id);
    await database.remove(id);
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
      const stored = await database.readEntry(id);
      if (this.#unwritten.has(id)) continue;
      const outdated = stored !== undefined && stored.savedAt >= parked.entry.savedAt;
      if (outdated || (await database.write(parked))) browserStore.remove(PARKED + id);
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
    const written = await database.write(saved);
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
