// Drafts in the browser's storage. docs/links.md gives the format, which later releases must read.
import { del, get, set } from "idb-keyval";
import { browserStore } from "./storage.ts";

export interface Draft {
  id: string;
  savedAt: number;
  game: string;
  /** The start of the answer, by which to know it in a list. */
  label: string;
  /** False for an example that was only looked at. */
  own: boolean;
  /** "#" and a link's payload. Absent if it is so long that it lies in IndexedDB. */
  link?: string;
  /** Typed text that was not a valid case. */
  text?: string;
}

const PREFIX = "draft.1.";
const MOST_INLINE_CHARACTERS = 64_000;
const MOST_OWN = 50;
const MOST_EXAMPLES = 6;

/** Newest first. */
export function listDrafts(): Draft[] {
  const parse = ([, json]: [string, string]): Draft[] => {
    try {
      const draft = JSON.parse(json) as Draft;
      return typeof draft.savedAt === "number" ? [draft] : [];
    } catch {
      return [];
    }
  };
  return browserStore
    .entries(PREFIX)
    .flatMap(parse)
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Resolves to whether it was saved. One of ordinary size is saved before this returns. */
export async function saveDraft(draft: Draft & { link: string }): Promise<boolean> {
  const inline = draft.link.length <= MOST_INLINE_CHARACTERS;
  const entry = { ...draft, link: inline ? draft.link : undefined };
  try {
    if (!inline) await set(`plyground.${PREFIX}${draft.id}`, draft.link);
  } catch {
    return false;
  }
  const others = listDrafts().filter(({ id }) => id !== draft.id);
  const repeats = (old: Draft): boolean =>
    old.link === draft.link && old.text === draft.text && (draft.own || !old.own);
  const surplus = others.filter(({ own }) => own === draft.own);
  const saved = browserStore.set(PREFIX + draft.id, JSON.stringify(entry));
  if (saved) {
    const limit = (draft.own ? MOST_OWN : MOST_EXAMPLES) - 1;
    for (const old of [...others.filter(repeats), ...surplus.slice(limit)]) remove(old);
  }
  return saved;
}

export async function linkOf(draft: Draft): Promise<string | undefined> {
  return draft.link ?? get<string>(`plyground.${PREFIX}${draft.id}`).catch(() => undefined);
}

function remove(draft: Draft): void {
  browserStore.remove(PREFIX + draft.id);
  if (!draft.link) del(`plyground.${PREFIX}${draft.id}`).catch(() => undefined);
}
