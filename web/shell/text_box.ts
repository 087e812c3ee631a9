import type { App } from "./app.ts";
import { isResults } from "./arena_panel.ts";
import { RUN_MILLISECONDS } from "./code.ts";
import { isLong, MOST_EDITABLE_CHARACTERS } from "./content.ts";
import { byId, isTextEntry } from "./dom.ts";
import { showFault } from "./fault.ts";
import { openFiles } from "./files.ts";
import type { InputPanel } from "./input_panel.ts";
import type { Action, Session } from "./session.ts";
import { throttle } from "./throttle.ts";

const MOST_BYTES_A_CHARACTER = 3;
/** The engine writes ASCII, but for a few names. */
const BYTES_OF_NAMES = 1_000;
/** A text area lays out every line at once, and more would hold the page up. */
const MOST_LINES_UNASKED = 1_000;
const SHOWN_CHARACTERS = 5_000;
const SHOWN_LINES = 200;

/** Shows the document's text, which web/app/editor.h keeps, and tells that what is typed. */
export class TextBox {
  readonly #box = byId<HTMLTextAreaElement>("text");
  readonly #session: Session;
  readonly #panel: InputPanel;
  readonly #typing = throttle(150, () => this.#sendTyped());
  readonly #following = throttle(100, () => this.#follow());
  #composing = false;
  #replacedAll = false;
  #showsAll = false;
  #lastSent = Number.NEGATIVE_INFINITY;

  constructor(app: App, panel: InputPanel) {
    const { session, preferences } = app;
    this.#session = session;
    this.#panel = panel;
    this.#listenToTyping();
    byId("clear").addEventListener("click", () => {
      session.changeBox("erase");
      panel.showText();
      this.#box.focus();
    });
    byId("discard-unread").addEventListener("click", () => session.changeBox("discardUnread"));
    const showAll = (): void => {
      this.#showsAll = true;
      this.#follow();
      this.#box.focus();
    };
    byId("show-all-text").addEventListener("click", showAll);
    byId("error-place").addEventListener("click", showAll); // before it selects the place
    document.addEventListener("paste", (event) => this.#paste(app, event));
    // At once: a hidden box is not kept up to date, and a keystroke would send its old text.
    panel.addEventListener("toggle", () => this.#follow());
    preferences.addEventListener("change", this.#following.request);
    session.on("leaving", ({ kind }) => kind !== "typing" && this.#typing.flush());
    session.on("acted", (action, refusal) => refusal?.isLink || this.#acted(action));
    session.on("changed", (edited) => edited && this.#following.request());
  }

  flush(): void {
    this.#typing.flush();
    this.#following.flush();
  }

  #listenToTyping(): void {
    const box = this.#box;
    const noteSelection = (): void => {
      if (box.value === "" || box.selectionEnd - box.selectionStart < box.value.trim().length)
        return;
      this.#typing.flush(); // what is about to go belongs to the last document
      this.#replacedAll = true;
    };
    box.addEventListener("beforeinput", (event) => {
      // From a menu or a shake of the phone; keyboard.ts takes the keys.
      if (event.inputType.startsWith("history")) {
        event.preventDefault();
        this.#session.travel(event.inputType === "historyUndo" ? "undo" : "redo");
      } else if (event.cancelable && this.#opensElsewhere(event.data ?? "")) {
        // A phone's keyboard and dragged text bring no paste event.
        event.preventDefault();
        this.#session.load(event.data ?? "", "paste");
      } else if (!this.#composing) {
        noteSelection();
      }
    });
    box.addEventListener("input", () => this.#composing || this.#typing.request());
    box.addEventListener("compositionstart", () => {
      noteSelection();
      this.#composing = true;
    });
    box.addEventListener("compositionend", () => {
      this.#composing = false;
      this.#typing.request();
    });
  }

  #sendTyped(): void {
    const replacedAll = this.#replacedAll;
    const continuesRun = !replacedAll && performance.now() - this.#lastSent < RUN_MILLISECONDS;
    this.#replacedAll = false;
    this.#lastSent = performance.now();
    this.#session.type(this.#box.value, replacedAll, continuesRun);
  }

  #paste(app: App, event: ClipboardEvent): void {
    if (event.defaultPrevented) return;
    const inBox = event.target === this.#box;
    if (
      (!inBox && isTextEntry(event.composedPath()[0] ?? null)) ||
      document.querySelector("dialog[open]")
    )
      return;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (inBox && this.#belongsInside(text)) return;
    event.preventDefault();
    const files = [...(event.clipboardData?.files ?? [])];
    if (files.length > 0) openFiles(app, files);
    else if (text.trim() !== "") this.#session.load(text, "paste");
  }

  /** A paste goes in at the caret, unless it is a program, or a case that would spoil the one there. */
  #belongsInside(text: string): boolean {
    const { value, selectionStart, selectionEnd, readOnly } = this.#box;
    const merged = value.slice(0, selectionStart) + text + value.slice(selectionEnd);
    if (readOnly || merged === text || isLong(merged)) return false;
    if (this.#opensElsewhere(text)) return false;
    return !this.#session.page.canRead(text) || this.#session.page.canRead(merged);
  }

  #opensElsewhere(text: string): boolean {
    return isResults(text) || this.#session.readSource(text) !== undefined;
  }

  #acted({ kind }: Action): void {
    if (kind !== "travel" && kind !== "box") this.#showsAll = kind === "typing";
    if (kind === "code") {
      this.#panel.uncoverView();
    } else if (kind !== "typing" && kind !== "box") {
      if (this.#session.unread?.error) this.#panel.showText();
      else if (kind !== "travel") this.#panel.uncoverView();
    }
    this.#follow(kind === "travel");
  }

  /** `toChange` puts the caret where the text differs, as after undo. */
  #follow(toChange = false): void {
    this.#typing.flush();
    const { page, unread, isOpen } = this.#session;
    if (!isOpen || this.#composing) return;
    if (this.#panel.showsText) {
      const start = (bytes: number): string => page.text(bytes).replaceAll(/\r\n?/g, "\n");
      const text = start(MOST_EDITABLE_CHARACTERS + BYTES_OF_NAMES);
      const mostBytes = MOST_BYTES_A_CHARACTER * (MOST_EDITABLE_CHARACTERS + 1);
      this.#setText(isLong(text) ? text : start(mostBytes), toChange);
    }
    showFault(this.#box, unread?.error, () => page.text(2 ** 30));
    document.body.classList.toggle("unread", unread !== undefined);
  }

  #setText(text: string, toChange: boolean): void {
    const box = this.#box;
    const lines = text.split("\n", MOST_LINES_UNASKED + 1);
    const isTall = lines.length > MOST_LINES_UNASKED && !this.#showsAll && text !== box.value;
    const isCut = isTall || isLong(text);
    const start = (): string => lines.slice(0, SHOWN_LINES).join("\n").slice(0, SHOWN_CHARACTERS);
    const shown = isCut ? start() : text;
    box.readOnly = isCut;
    byId("shortened").hidden = !isCut;
    byId("show-all-text").hidden = !isCut || isLong(text);
    if (shown === box.value) return;
    let sameEnd = 0;
    const before = box.value;
    while (sameEnd < shown.length && shown.at(-1 - sameEnd) === before.at(-1 - sameEnd)) sameEnd++;
    const caret = toChange ? shown.length - sameEnd : 0;
    box.value = shown;
    box.wrap = /^\s*\{/.test(text) ? "soft" : "off"; // JSON often comes as one line
    box.setSelectionRange(caret, caret);
  }
}
