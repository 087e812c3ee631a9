// Web storage that never throws: a browser may forbid it, or it may be full. An embed has none.
import { isEmbedded } from "./embed.ts";

const PREFIX = "plyground.";

export class Store {
  readonly #area: () => Storage;

  constructor(area: () => Storage) {
    this.#area = area;
  }

  get(key: string): string | undefined {
    return this.#attempt((area) => area.getItem(PREFIX + key) ?? undefined);
  }

  /** Returns whether the value was stored. */
  set(key: string, value: string): boolean {
    const stored = this.#attempt((area) => {
      area.setItem(PREFIX + key, value);
      return true;
    });
    return stored ?? false;
  }

  remove(key: string): void {
    this.#attempt((area) => area.removeItem(PREFIX + key));
  }

  /** What follows `prefix` in each key that has it, with the value. */
  entries(prefix: string): [string, string][] {
    const all = this.#attempt((area) => Object.entries<string>(area)) ?? [];
    return all
      .filter(([key]) => key.startsWith(PREFIX + prefix))
      .map(([key, value]) => [key.slice((PREFIX + prefix).length), value]);
  }

  /** The same for values in JSON, less those that are damaged. */
  objects<T>(prefix: string): [string, T][] {
    return this.entries(prefix).flatMap(([key, json]) => {
      const value = this.#attempt(() => JSON.parse(json) as T | null);
      return value ? [[key, value] as [string, T]] : [];
    });
  }

  #attempt<T>(use: (area: Storage) => T): T | undefined {
    try {
      return isEmbedded ? undefined : use(this.#area());
    } catch {
      return undefined;
    }
  }
}

export const browserStore = new Store(() => localStorage);
export const tabStore = new Store(() => sessionStorage);
