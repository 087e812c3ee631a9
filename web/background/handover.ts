// How a document gets into the page's module, or into its copy.
import type { Page, StoredDocument } from "page-module";
import type { Content } from "../shell/content.ts";

/** A long list of deals, as web/app/long_deals.h writes it. */
export interface LongDeals {
  text: string;
  digest: number;
}

const PIECE_CHARACTERS = 1 << 18;

/** Embind's own conversion of a long string is several times slower. */
export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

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
  dealsNumber,
});
