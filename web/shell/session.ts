import type { MainModule, Page } from "page-module";
import {
  type AnyGame,
  type Code,
  isKeystroke,
  isSameCode,
  type Language,
  RUN_MILLISECONDS,
  type StoredCode,
} from "./code.ts";

export type { Code, Language };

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
}

export interface NamedText {
  name: string;
  text: string;
}

type Origin = keyof MainModule["Origin"];

/** What the shell did to the workspace. */
export interface Action {
  kind: Origin | "typing" | "box" | "restore" | "travel" | "code" | "failure" | "fork" | "lesson";
  /** Of the file or the example. */
  name?: string;
  /** After a fork in a view, the link to the state in which the last document stays. */
  leftBehind?: string;
}

interface Events {
  /** The action may put another document in this one's place. */
  leaving: (action: Action) => void;
  /** It has done so. */
  switched: (action: Action) => void;
  /** The action is over, whatever came of it. */
  acted: (action: Action, refusal: Refusal | undefined) => void;
  /** The document changed. `edited` is false if only a cursor, a camera or the code did. */
  changed: (edited: boolean) => void;
  /** `code` changed, and not through `setCode`. */
  code: () => void;
  /** A program has been opened or moved. `note` says why it is in this game. */
  source: (note: () => string) => void;
  /** A program waits for `openSource` to be told its game. */
  sourceWithoutGame: (code: Code) => void;
}

/** The workspace in the wasm module, and who wants to hear of it. */
export class Session {
  readonly page: Page;
  readonly #origins: MainModule["Origin"];
  readonly #listeners: { [Name in keyof Events]: Events[Name][] } = {
    leaving: [],
    switched: [],
    acted: [],
    changed: [],
    code: [],
    source: [],
    sourceWithoutGame: [],
  };
  #revision = 0;
  #edits = 0;
  #codeEdits = 0;
  #code: StoredCode | undefined;
  #lastKeystroke = Number.NEGATIVE_INFINITY;

  /** Takes texts that are not for the study, such as the arena's, and gives back the rest. */
  divert = (texts: NamedText[]): NamedText[] => texts;

  constructor(module: MainModule, page: Page) {
    this.page = page;
    this.#origins = module.Origin;
  }

  get isOpen(): boolean {
    return this.page.document() !== 0;
  }

  /** Defined while the text box holds something other than the study's input. */
  get unread(): { error?: Fault } | undefined {
    return this.page.unread();
  }

  get code(): Code | undefined {
    return this.#code && { language: this.#code.language, text: this.#code.text };
  }

  /** Inputs, the newest first. */
  get earlierFailures(): string[] {
    return this.#code?.earlierFailures ?? [];
  }

  on<Name extends keyof Events>(name: Name, listener: Events[Name]): void {
    this.#listeners[name].push(listener);
  }

  /** Opens a case, a link or a program. If it is refused, the study stays as it was. */
  load(text: string, kind: Origin, { name = "", field = "" } = {}): Refusal | undefined {
    const mayDivert = kind === "paste" || kind === "script"; // files.ts offers files together
    if (mayDivert && this.divert([{ name, text }]).length === 0) return undefined;
    const code = this.readSource(text, name);
    if (code) return this.openSource(code, undefined, name);
    return this.#act({ kind, name }, () => this.page.load(name, text, field, this.#origins[kind]));
  }

  /** Opens several files together. `page.problems()` then tells which were left out. */
  loadFiles(files: NamedText[]): void {
    this.#act({ kind: "file", name: files[0]?.name }, () => void this.page.loadFiles(files));
  }

  /** The program in a text, if it is one. */
  readSource(text: string, fileName = ""): Code | undefined {
    if (text.length > 2 * this.page.codeLimitBytes()) return undefined; // too long even without CRs
    return this.page.readSource(text.toWellFormed(), fileName);
  }

  languageOf(text: string): Language | undefined {
    return this.readSource(text)?.language;
  }

  /** Puts a program in the game `chosen`, else the one that it plainly solves, else the one on screen. */
  openSource(code: Code, chosen?: AnyGame, name = ""): Refusal | undefined {
    const inferred = (): { game: AnyGame; evidence: string } | undefined =>
      chosen ? undefined : this.page.inferGame(code.text);
    const onScreen = this.page.game();
    // A bot is plain to see, so a program that is not plainly one may be for either other game.
    const game = chosen ?? inferred()?.game ?? (onScreen === "territory" ? "" : onScreen);
    if (game === "") {
      this.#emit("sourceWithoutGame", code);
      return { message: this.#say("page:which_game"), line: 0, column: 0, isLink: false };
    }
    const refusal = this.#act({ kind: "code", name }, () => this.page.openCode(code, game, false));
    if (refusal) return refusal;
    this.#emit("source", () => {
      if (game === "territory") return this.#say("program:opened");
      const evidence = inferred()?.evidence;
      const title = this.#say(game === "speed" ? "page:speed" : "page:invisible");
      if (chosen) return this.#say("page:source_chosen", title);
      return this.#say(
        evidence ? "page:source_inferred" : "page:source_assumed",
        title,
        evidence ?? "",
      );
    });
    return undefined;
  }

  /** Takes the program from Speed to Invisible or back, in one undo step. */
  moveCode(): void {
    const { code } = this;
    if (!code) return;
    const toSpeed = this.page.game() !== "speed";
    this.#act({ kind: "code" }, () => void this.page.withdrawCode());
    this.#act({ kind: "code" }, () =>
      this.page.openCode(code, toSpeed ? "speed" : "invisible", true),
    );
    this.#emit("source", () =>
      this.#say("page:source_chosen", this.#say(toSpeed ? "page:speed" : "page:invisible")),
    );
  }

  /** Edits the code as typing does. Keystrokes in a run are one undo step, unless `separate`. */
  setCode(code: Code | undefined, { separate = false } = {}): Fault | undefined {
    const keystroke = !separate && isKeystroke(this.#code, code);
    const continuesRun = keystroke && performance.now() - this.#lastKeystroke < RUN_MILLISECONDS;
    const wellFormed = code && { language: code.language, text: code.text.toWellFormed() };
    const fault: Fault | undefined = this.page.typeCode(wellFormed, continuesRun);
    this.#lastKeystroke = keystroke ? performance.now() : Number.NEGATIVE_INFINITY;
    if (this.page.codeEdits() !== this.#codeEdits) {
      // Reading it back would double the cost of a keystroke.
      this.#code = wellFormed && { ...wellFormed, earlierFailures: this.earlierFailures };
      this.#codeEdits = this.page.codeEdits();
    }
    this.notice();
    return fault;
  }

  /** Shows the case in a stress test's link, keeps the code, and adds the case to `earlierFailures`. */
  openFailure(link: string): Fault | undefined {
    return this.#act({ kind: "failure" }, () => this.page.openFailure(link));
  }

  /** Does something to the lesson. If that leaves work behind, `name` is the new document's. */
  changeLesson(perform: (page: Page) => Fault | undefined, name: string): Fault | undefined {
    return this.#act({ kind: "lesson", name }, () => perform(this.page) as Refusal | undefined);
  }

  type(text: string, replacedAll: boolean, continuesRun: boolean): void {
    this.#act({ kind: "typing" }, () => void this.page.type(text, replacedAll, continuesRun));
  }

  changeBox(operation: "erase" | "discardUnread"): void {
    this.#act({ kind: "box" }, () => void this.page[operation]());
  }

  travel(direction: "undo" | "redo"): void {
    this.#act({ kind: "travel" }, () => void this.page[direction]());
  }

  /** Given what it last gave for this document, it takes only the code afresh. */
  store(earlier?: Content): Content {
    return { ...(earlier ?? (this.page.store() as Content)), code: this.#code };
  }

  /** Returns whether the document opened. */
  restore(content: Content): boolean {
    const before = this.page.document();
    const whole = { source: undefined, unread: undefined, ...content };
    this.#act({ kind: "restore" }, () => void this.page.restore(whole, content.code));
    return this.page.document() !== before;
  }

  /** The page's own address and the study. A query may hold a token, so it is left out. */
  link(currentAlone = false, withCode = true): string {
    return this.page.link(location.href.replace(/[?#].*/s, ""), currentAlone, withCode);
  }

  /** Tells the listeners if the document has changed since the last call. */
  notice(): void {
    if (this.page.revision() === this.#revision) return;
    const leftBehind = this.page.takeLeftBehind();
    if (leftBehind) this.#emit("switched", { kind: "fork", leftBehind });
    const edited = this.page.edits() !== this.#edits;
    this.#revision = this.page.revision();
    this.#edits = this.page.edits();
    this.#emit("changed", edited);
  }

  /** Returns whether the program itself has changed. */
  #followCode(): boolean {
    if (this.page.codeEdits() === this.#codeEdits) return false;
    const before = this.#code;
    this.#codeEdits = this.page.codeEdits();
    this.#code = this.page.code();
    return !isSameCode(before, this.#code);
  }

  #say(kind: string, ...values: string[]): string {
    return this.page.say(kind, values);
  }

  #act(action: Action, perform: () => Refusal | undefined): Refusal | undefined {
    this.#emit("leaving", action);
    const before = this.page.document();
    const refusal = perform();
    const newCode = this.#followCode();
    if (this.page.document() !== before) this.#emit("switched", action);
    if (newCode) this.#emit("code");
    this.notice();
    this.#emit("acted", action, refusal);
    return refusal;
  }

  #emit<Name extends keyof Events>(name: Name, ...values: Parameters<Events[Name]>): void {
    for (const listener of this.#listeners[name]) Reflect.apply(listener, undefined, values);
  }
}
