// What goes into the workspace, and what comes out.
import type { MainModule } from "page-module";
import type { LongDeals } from "../background/handover.ts";
import type { StoredCode } from "./code.ts";

/** Reading more at each keystroke would hold the page up, so the box shows only its start. */
export const MOST_EDITABLE_CHARACTERS = 200_000;

export const countCharacters = (texts: string[]): number =>
  texts.reduce((sum, { length }) => sum + length, 0);

export const isLong = (...texts: string[]): boolean =>
  countCharacters(texts) > MOST_EDITABLE_CHARACTERS;

/** Why a text did not load. Line 0 means no particular place. */
export interface Fault {
  message: string;
  line: number;
  column: number;
}

export interface Refusal extends Fault {
  isLink: boolean;
}

/** A document as web/app/editor.h hands it over and takes it back. */
export interface Content {
  /** "#" and a link's payload. */
  link: string;
  /** False for an example that has only been looked at. */
  own: boolean;
  /** The input as the person wrote it. */
  source?: string;
  /** Text in the box that is not a case yet. */
  unread?: string;
  unreadStartsDocument: boolean;
  /** Apart from the link, so that saving a keystroke does not cost a pass over the case. */
  code?: StoredCode;
  /** Likewise, the deals of a long text. */
  deals?: LongDeals;
}

export interface NamedText {
  name: string;
  text: string;
}

export type Origin = keyof MainModule["Origin"];

export interface LoadRequest {
  files: NamedText[];
  /** The CSV that a script gave with its record. */
  field: string;
  origin: Origin;
}
