// How a text or a document gets into the page's module, or into its copy.
import type { MainModule, Page, StoredDocument } from "page-module";
import type { Content, LoadRequest, Refusal } from "../shell/content.ts";

/** A long list of deals and any output for them, as web/app/long_deals.h writes it. */
export interface LongDeals {
  text: string;
  digest: number;
}

const PIECE_CHARACTERS = 1 << 18;

/** Embind's own conversion of a long string is several times slower. */
export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Reads the texts on this thread. Of several, `page.problems()` tells which were left out. */
export function loadInto(
  page: Page,
  origins: MainModule["Origin"],
  { files, field, origin }: LoadRequest,
): Refusal | undefined {
  const encoded = files.map(({ name, text }) => ({ name, text: utf8(text) }));
  const [first] = encoded;
  return first && encoded.length === 1
    ? page.load(first.name, first.text, field, origins[origin])
    : void page.loadFiles(encoded);
}

/** Yields after each piece. Where the text is damaged it stops, and the document is then refused. */
export function* feedDeals(page: Page, number: number, { text }: LongDeals): Generator<void> {
  for (let start = 0, taken = 1; start < text.length && taken > 0; start += taken) {
    taken = page.takeDeals(number, utf8(text.slice(start, start + PIECE_CHARACTERS)));
    yield;
  }
}

/** `dealsNumber` is the one that its deals were fed under, or 0. */
export const asDocument = (content: Content, dealsNumber: number): StoredDocument => ({
  source: undefined,
  unread: undefined,
  ...content,
  link: utf8(content.link),
  dealsNumber,
});
