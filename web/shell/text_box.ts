import { utf8 } from "../background/handover.ts";
import type { App } from "./app.ts";
import { isResults } from "./arena_panel.ts";
import { RUN_MILLISECONDS } from "./code.ts";
import { isLong, MOST_EDITABLE_CHARACTERS } from "./content.ts";
import { byId, isTextEntry } from "./dom.ts";
import { showFault } from "./fault.ts";
import { openFiles } from "./files.ts";
import type { InputPanel } from "./input_panel.ts";
import type { Action, Session } from "./session.ts";
import { solveAhead } from "./solve_ahead.ts";
import { TextField, withLineFeeds } from "./text_field.ts";
import { nextTask, throttle } from "./throttle.ts";

const MOST_BYTES_A_CHARACTER = 3;
/** The engine writes ASCII, but for a few names. */
const BYTES_OF_NAMES = 1_000;

const pastedText = ({ clipboardData }: ClipboardEvent): string =>
  clipboardData?.getData("text/plain") ?? "";

function openPaste(app: App, event: ClipboardEvent): void {
  event.preventDefault();
  const files = [...(event.clipboardData?.files ?? [])];
  const text = pastedText(event);
  if (files.length > 0) openFiles(app, files);
  else if (text.trim() !== "") app.session.load(text, "paste");
}

/** Shows the document's text, which web/app/editor.h keeps, and tells that what is typed. */
export class TextBox {
  readonly #box = new TextField(byId("text"), { hasOwnUndo: false });
  readonly #session: Session;
  readonly #panel: InputPanel;
  readonly #typing = throttle(150, () => this.#sendOnceSolved());
  /** Sending what is typed ends in following too. */
  readonly #following = throttle(100, () => this.#isUnsent || this.#follow());
  #composing = false;
  #isUnsent = false;
  #replacedAll = false;
  #lastSent = Number.NEGATIVE_INFINITY;

  constructor(app: App, panel: InputPanel) {
    const { session, preferences } = app;
    this.#session = session;
    this.#panel = panel;
    this.#listenToTyping();
    byId("clear").addEventListener("click", () => {
      session.changeBox("erase");
      panel.showText();
      this.#box.area.focus();
    });
    byId("discard-unread").addEventListener("click", () => session.changeBox("discardUnread"));
    this.#box.onpaste = (event) => {
      if (!this.#belongsInside(pastedText(event))) openPaste(app, event);
    };
    document.addEventListener("paste", (event) => {
      const isTaken = event.defaultPrevented || isTextEntry(event.composedPath()[0] ?? null);
      if (!isTaken && !document.querySelector("dialog[open]")) openPaste(app, event);
    });
    // At once: a hidden box is not kept up to date, and a keystroke would send its old text.
    panel.addEventListener("toggle", () => this.#follow());
    preferences.addEventListener("change", this.#following.request);
    session.on("leaving", ({ kind }) => kind !== "typing" && this.#sendTyped());
    session.on("acted", (action, refusal) => refusal?.isLink || this.#acted(action));
    session.on("changed", (edited) => edited && this.#following.request());
  }

  flush(): void {
    this.#sendTyped();
    this.#following.flush();
  }

  selectAll(): void {
    this.#box.select(0, this.#box.value.length);
  }

  #listenToTyping(): void {
    const box = this.#box.element;
    const noteSelection = (): void => {
      const { value, selection } = this.#box;
      if (value === "" || selection.to - selection.from < value.trim().length) return;
      this.#sendTyped(); // what is about to go belongs to the last document
      this.#replacedAll = true;
    };
    const beforeInput = (event: InputEvent): void => {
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
    };
    box.addEventListener("beforeinput", beforeInput, { capture: true });
    // The editor of tall texts deletes, and takes drops, with no such event.
    const beforeDeleting = (event: Event): void => {
      const deletes = !(event instanceof KeyboardEvent) || /^(Backspace|Delete)$/.test(event.key);
      if (deletes && !this.#composing && !this.#box.area.readOnly) noteSelection();
    };
    for (const type of ["keydown", "cut"]) box.addEventListener(type, beforeDeleting, true);
    const beforeDrop = (event: DragEvent): void => {
      const text = event.dataTransfer?.getData("text/plain") ?? "";
      if (!this.#opensElsewhere(text)) return;
      event.preventDefault();
      this.#session.load(text, "paste");
    };
    box.addEventListener("drop", beforeDrop, true);
    box.addEventListener("input", () => this.#composing || this.#noteTyping());
    box.addEventListener("compositionstart", () => {
      noteSelection();
      this.#composing = true;
    });
    box.addEventListener("compositionend", () => {
      this.#composing = false;
      this.#noteTyping();
    });
  }

  #noteTyping(): void {
    this.#isUnsent = true;
    this.#typing.request();
  }

  /** If typing goes on meanwhile, the later text is sent instead. */
  async #sendOnceSolved(): Promise<void> {
    const { value } = this.#box;
    await solveAhead(this.#session.page, value);
    if (this.#box.value === value) this.#sendTyped();
  }

  #sendTyped(): void {
    if (!this.#isUnsent) return;
    this.#isUnsent = false;
    this.#typing.cancel();
    const replacedAll = this.#replacedAll;
    const continuesRun = !replacedAll && performance.now() - this.#lastSent < RUN_MILLISECONDS;
    this.#replacedAll = false;
    this.#lastSent = performance.now();
    this.#session.type(this.#box.value, replacedAll, continuesRun);
  }

  /** A paste goes in at the caret, unless it is a program, or a case that would spoil the one there. */
  #belongsInside(text: string): boolean {
    const merged = this.#box.withInserted(text);
    if (merged === text || isLong(merged)) return false;
    if (this.#opensElsewhere(text)) return false;
    return !this.#session.page.canRead(text) || this.#session.page.canRead(merged);
  }

  #opensElsewhere(text: string): boolean {
    return isResults(text) || this.#session.readSource(text) !== undefined;
  }

  #acted({ kind }: Action): void {
    if (kind === "code") {
      this.#panel.uncoverView();
    } else if (kind !== "typing" && kind !== "box") {
      if (this.#session.unread?.error) this.#panel.showText();
      else if (kind !== "travel") this.#panel.uncoverView();
    }
    if (kind !== "file") {
      this.#follow(kind === "travel");
      return;
    }
    // Opening a file is enough for one task.
    this.#following.request();
    nextTask().then(this.#following.flush);
  }

  /** `toChange` puts the caret where the text differs, as after undo. */
  #follow(toChange = false): void {
    this.#sendTyped();
    const { page, unread, isOpen } = this.#session;
    if (!isOpen || this.#composing) return;
    if (this.#panel.showsText) this.#setText(this.#readText(), toChange);
    showFault(this.#box, unread?.error, () => page.text(2 ** 30));
    document.body.classList.toggle("unread", unread !== undefined);
  }

  /** All of it, or enough to be long. Each pass over a text counts, so most take only one. */
  #readText(): string {
    const { page } = this.#session;
    const usualBytes = MOST_EDITABLE_CHARACTERS + BYTES_OF_NAMES;
    const start = page.text(usualBytes);
    const text = withLineFeeds(start);
    if (isLong(text) || utf8(start).length < usualBytes) return text;
    return withLineFeeds(page.text(MOST_BYTES_A_CHARACTER * (MOST_EDITABLE_CHARACTERS + 1)));
  }

  #setText(text: string, toChange: boolean): void {
    const box = this.#box;
    const before = box.value;
    byId("shortened").hidden = !isLong(text);
    if (text === before) return;
    let sameEnd = 0;
    while (toChange && sameEnd < text.length && text.at(-1 - sameEnd) === before.at(-1 - sameEnd))
      sameEnd++;
    box.area.wrap = /^\s*\{/.test(text) ? "soft" : "off"; // JSON often comes as one line
    box.show(text, toChange ? text.length - sameEnd : 0);
  }
}
