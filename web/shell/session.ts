import type { Page } from "page-module";

/** Why a text did not load. Line 0 means no particular place. */
export interface Refusal {
  message: string;
  line: number;
  column: number;
  isLink: boolean;
}

export type Source = "example" | "typing" | "other";

interface Origin {
  /** The file's name, if it was one. */
  name?: string;
  /** The CSV of a Territory record's field. */
  field?: string;
  source?: Source;
}

export interface NamedText {
  name: string;
  text: string;
}

interface Events {
  /** Another case is about to take the study's place. */
  leaving: () => void;
  loaded: (source: Source, text: string) => void;
  /** Undo or redo has replaced the study. */
  travelled: () => void;
  refused: (refusal: Refusal, text: string, source: Source) => void;
  /** The study changed. `edited` is false if only a cursor or a camera moved. */
  changed: (edited: boolean) => void;
}

/** The study in the wasm module, and who wants to hear of it. */
export class Session {
  readonly page: Page;
  readonly #listeners: { [Name in keyof Events]: Events[Name][] } = {
    leaving: [],
    loaded: [],
    travelled: [],
    refused: [],
    changed: [],
  };
  #revision = 0;
  #edits = 0;

  constructor(page: Page) {
    this.page = page;
  }

  on<Name extends keyof Events>(name: Name, listener: Events[Name]): void {
    this.#listeners[name].push(listener);
  }

  /** Opens a case or a link. If it is refused, the study stays as it was. */
  load(
    text: string,
    { name = "", field = "", source = "other" }: Origin = {},
  ): Refusal | undefined {
    this.#emit("leaving");
    const refusal = this.page.load(name, text, field, source === "typing") as Refusal | undefined;
    if (refusal) this.#emit("refused", refusal, text, source);
    else this.#announceLoad(source, text);
    return refusal;
  }

  /** Opens several files together. Returns a line for each that was left out. */
  loadFiles(files: NamedText[]): string {
    this.#emit("leaving");
    const revision = this.page.revision();
    const problems = this.page.loadFiles(files);
    if (this.page.revision() !== revision) this.#announceLoad("other", "");
    return problems;
  }

  travel(direction: "undo" | "redo"): void {
    this.#emit("leaving");
    this.page[direction]();
    this.#emit("travelled");
    this.notice();
  }

  /** The page's own address and the study. A query may hold a token, so it is left out. */
  link(currentAlone = false): string {
    return this.page.link(location.href.replace(/[?#].*/s, ""), currentAlone);
  }

  /** Tells the listeners if the study has changed since the last call. */
  notice(): void {
    if (this.page.revision() === this.#revision) return;
    const edited = this.page.edits() !== this.#edits;
    this.#revision = this.page.revision();
    this.#edits = this.page.edits();
    this.#emit("changed", edited);
  }

  #announceLoad(source: Source, text: string): void {
    this.#edits = this.page.edits();
    this.#emit("loaded", source, text);
    this.notice();
  }

  #emit<Name extends keyof Events>(name: Name, ...values: Parameters<Events[Name]>): void {
    for (const listener of this.#listeners[name]) Reflect.apply(listener, undefined, values);
  }
}
