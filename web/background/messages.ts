import type { Page } from "page-module";
import type { Content, LoadRequest, Refusal } from "../shell/content.ts";

/** What the copy needs in order to do as the page would. */
export interface Setting {
  japanese: boolean;
  /** The fields that the browser remembers. */
  fields: string;
  content?: Content;
}

export interface Outcome {
  /** Undefined if nothing opened. */
  content?: Content;
  /** It is the study of the setting, with a field, matches or an output more. */
  joins: boolean;
  isLink: boolean;
  refusal?: Refusal;
  /** A line for each file that was left out. */
  problems: string;
  fields: string;
}

/** The page's functions that take time in proportion to the number of deals. */
export type Questions = Pick<Page, "answerLines" | "inputText" | "link" | "notes" | "state">;

/** The page's functions that change the study on screen by a text. */
export type Change = keyof Pick<Page, "takeOutput" | "openFailure">;

export interface Calls {
  start(sentences: Uint8Array, setting: Setting): void;
  read(request: LoadRequest): Outcome;
  change(name: Change, text: string): Outcome;
  ask(name: keyof Questions, values: unknown[]): string;
}
