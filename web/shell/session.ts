import type { MainModule, Page } from "page-module";
import { Background } from "../background/client.ts";
import { utf8 } from "../background/handover.ts";
import type { Questions } from "../background/messages.ts";
import {
  type AnyGame,
  type Code,
  isKeystroke,
  isSameCode,
  type Language,
  RUN_MILLISECONDS,
  type StoredCode,
} from "./code.ts";
import {
  type Content,
  type Fault,
  isLong,
  type LoadRequest,
  type NamedText,
  type Origin,
  type Refusal,
} from "./content.ts";
import { pageAddress } from "./dom.ts";
import { isLongRequest, Loader } from "./loader.ts";

export type { Code, Content, Fault, Language, NamedText, Refusal };

/** What the shell did to the workspace. */
export interface Action {
  kind: Origin | "typing" | "box" | "restore" | "travel" | "code" | "failure" | "fork" | "lesson";
  /** Of the file or the example. */
  name?: string;
  /** After a fork in a view, the link to the state in which the last document stays. */
  leftBehind?: string;
}

const actionOf = ({ origin, files }: LoadRequest): Action => ({
  kind: origin,
  name: files[0]?.name,
});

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
  source: (note: () => string, isMoved?: boolean) => void;
  /** A long text is being read, or no longer. */
  reading: (busy: boolean) => void;
  /** It was refused, as `problems` tells. The box could not edit it, and so does not hold it. */
  refusedLong: () => void;
  /** A program waits for `openSource` to be told its game. */
  sourceWithoutGame: (code: Code) => void;
}

/** The workspace in the wasm module, and who wants to hear of it. */
export class Session {
  readonly page: Page;
  /** Resolves once no long text is being read. */
  settled: Promise<unknown> = Promise.resolve();
  readonly #background: Background;
  readonly #loader: Loader;
  readonly #listeners: { [Name in keyof Events]: Events[Name][] } = {
    leaving: [],
    switched: [],
    acted: [],
    changed: [],
    code: [],
    source: [],
    reading: [],
    refusedLong: [],
    sourceWithoutGame: [],
  };
  #revision = 0;
  #edits = 0;
  #codeEdits = 0;
  #code: StoredCode | undefined;
  #lastKeystroke = Number.NEGATIVE_INFINITY;
  #lastSource: { text: string; fileName: string; code?: Code } | undefined;
  #waitingLoads = 0;

  /** Takes texts that are not for the study, such as the arena's, and gives back the rest. */
  divert = (texts: NamedText[]): NamedText[] => texts;

  constructor(module: MainModule, page: Page, isJapanese: () => boolean) {
    this.page = page;
    this.#background = new Background(page, isJapanese);
    this.#loader = new Loader(module, page, this.#background);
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

  /**
   * Opens a case, a link or a program: at once, unless a long text must be read first. If it is
   * refused, the study stays as it was.
   */
  async load(
    text: string,
    kind: Origin,
    { name = "", field = "" } = {},
  ): Promise<Refusal | undefined> {
    const mayDivert = kind === "paste" || kind === "script"; // files.ts offers files together
    if (mayDivert && this.divert([{ name, text }]).length === 0) return undefined;
    const code = this.readSource(text, name);
    if (code) return this.openSource(code, undefined, name);
    return this.#open({ files: [{ name, text }], field, origin: kind });
  }

  /** Opens several files together. `problems` then tells which were left out. */
  async loadFiles(files: NamedText[]): Promise<void> {
    await this.#open({ files, field: "", origin: "file" });
  }

  /** Gives a function that opens a link, for a caller that must choose the moment. */
  async readLink(text: string): Promise<() => unknown> {
    const request: LoadRequest = { files: [{ name: "", text }], field: "", origin: "script" };
    const load = await this.#loader.prepare(request);
    return () => this.#act(actionOf(request), load);
  }

  problems(): string {
    return this.#loader.problems();
  }

  mayRead(text: string): boolean {
    return this.#loader.mayRead(text);
  }

  isLongOutput(text: string): boolean {
    return this.#loader.isLongOutput(text);
  }

  /** The program in a text, if it is one. */
  readSource(text: string, fileName = ""): Code | undefined {
    if (text.length > 2 * this.page.codeLimitBytes()) return undefined; // too long even without CRs
    if (/^\s*\{\s*"/.test(text)) return undefined; // spares a pass over each of many records
    // One paste or drop asks several times.
    if (this.#lastSource?.text !== text || this.#lastSource.fileName !== fileName)
      this.#lastSource = { text, fileName, code: this.page.readSource(utf8(text), fileName) };
    return this.#lastSource.code;
  }

  languageOf(text: string): Language | undefined {
    return this.readSource(text)?.language;
  }

  /** Puts a program in the game `chosen`, else the one that it plainly solves, else the one on screen. */
  openSource(code: Code, chosen?: AnyGame, name = ""): Refusal | undefined {
    const inferred = (): { game: AnyGame; evidence: string } | undefined =>
      chosen ? undefined : this.page.inferGame(utf8(code.text));
    const onScreen = this.page.game();
    // A bot is plain to see, so a program that is not plainly one may be for either other game.
    const game = chosen ?? inferred()?.game ?? (onScreen === "territory" ? "" : onScreen);
    if (game === "") {
      this.#emit("sourceWithoutGame", code);
      return { message: this.#say("page:which_game"), line: 0, column: 0, isLink: false };
    }
    const refusal = this.#act({ kind: "code", name }, () =>
      this.page.openCode({ ...code, text: utf8(code.text) }, game, false),
    );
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
    const title = toSpeed ? "page:speed" : "page:invisible";
    this.#emit("source", () => this.#say("page:source_chosen", this.#say(title)), true);
  }

  /** Edits the code as typing does. Keystrokes in a run are one undo step, unless `separate`. */
  setCode(code: Code | undefined, { separate = false } = {}): Fault | undefined {
    const keystroke = !separate && isKeystroke(this.#code, code);
    const continuesRun = keystroke && performance.now() - this.#lastKeystroke < RUN_MILLISECONDS;
    const wellFormed = code && { language: code.language, text: code.text.toWellFormed() };
    const fault: Fault | undefined = this.page.typeCode(
      code && { ...code, text: utf8(code.text) },
      continuesRun,
    );
    this.#lastKeystroke = keystroke ? performance.now() : Number.NEGATIVE_INFINITY;
    if (this.page.codeEdits() !== this.#codeEdits) {
      // Reading it back would double the cost of a keystroke.
      this.#code = wellFormed && { ...wellFormed, earlierFailures: this.earlierFailures };
      this.#codeEdits = this.page.codeEdits();
    }
    this.notice();
    return fault;
  }

  /**
   * Shows the case in a stress test's link, keeps the code, and adds the case to `earlierFailures`.
   * Resolves to whether it did.
   */
  async openFailure(link: string): Promise<boolean> {
    const open =
      isLong(link) && this.hasLongDeals && !this.unread
        ? await this.#loader.prepareFailure(link)
        : () => this.page.openFailure(link);
    return open !== undefined && !this.#act({ kind: "failure" }, open);
  }

  /** Does something to the lesson. If that leaves work behind, `name` is the new document's. */
  changeLesson(perform: (page: Page) => Fault | undefined, name: string): Fault | undefined {
    return this.#act({ kind: "lesson", name }, () => perform(this.page) as Refusal | undefined);
  }

  type(text: string, replacedAll: boolean, continuesRun: boolean): void {
    this.#act({ kind: "typing" }, () => void this.page.type(utf8(text), replacedAll, continuesRun));
  }

  changeBox(operation: "erase" | "discardUnread"): void {
    this.#act({ kind: "box" }, () => void this.page[operation]());
  }

  travel(direction: "undo" | "redo"): void {
    this.#act({ kind: "travel" }, () => void this.page[direction]());
  }

  /** Given what it last gave for this document, it takes only the code afresh. */
  store(earlier?: Content): Content {
    return { ...(earlier ?? this.#background.store()), code: this.#code };
  }

  /** Gives a function that opens the document, and returns whether that worked. */
  async readStored(content: Content): Promise<() => boolean> {
    const stored = await this.#background.handOver(content);
    return () => {
      const before = this.page.document();
      this.#act({ kind: "restore" }, () => void this.page.restore(stored, content.code));
      return this.page.document() !== before;
    };
  }

  /** Whether the study has so many deals that `ask` takes a while. */
  get hasLongDeals(): boolean {
    return this.page.dealsNumber() !== 0;
  }

  /** Calls a function of the page, in a worker if it would hold the page up. */
  async ask<Name extends keyof Questions>(
    name: Name,
    ...values: Parameters<Questions[Name]>
  ): Promise<string> {
    return this.hasLongDeals
      ? this.#background.ask(this.store(), name, values)
      : Reflect.apply(this.page[name], this.page, values);
  }

  async link(currentAlone = false, withCode = true): Promise<string> {
    return currentAlone
      ? this.page.link(pageAddress(), true, withCode)
      : this.ask("link", pageAddress(), false, withCode);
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

  /** While a long text is being read, later ones wait for it, so that all open in their order. */
  #open(request: LoadRequest): Promise<Refusal | undefined> | Refusal | undefined {
    const isDue = this.#waitingLoads === 0 || request.origin === "default";
    if (isDue && this.#loader.isQuick(request))
      return this.#act(actionOf(request), this.#loader.direct(request));
    if (this.#waitingLoads++ === 0) this.#emit("reading", true);
    const opening = this.settled.then(async () => {
      const load = await this.#loader.prepare(request).finally(() => {
        if (--this.#waitingLoads === 0) this.#emit("reading", false);
      });
      const refusal = this.#act(actionOf(request), load);
      if (refusal && !refusal.isLink && isLongRequest(request)) this.#emit("refusedLong");
      return refusal;
    });
    this.settled = opening.catch(reportError);
    return opening;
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
