import type { TallText } from "../editor/tall_text.ts";
import { isLong } from "./content.ts";
import { element } from "./dom.ts";

/** A text area lays out all that it holds at once, and more would hold the page up. */
const MOST_IN_AREA = { lines: 1_000, characters: 40_000 };
const START = { lines: 200, characters: 5_000 };

const isTall = (text: string): boolean =>
  text.length > MOST_IN_AREA.characters ||
  text.split("\n", MOST_IN_AREA.lines + 1).length > MOST_IN_AREA.lines;

const startOf = (text: string): string =>
  `${text.slice(0, START.characters).split("\n", START.lines).join("\n")}\n…`;

export const withLineFeeds = (text: string): string => text.replaceAll(/\r\n?/g, "\n");

/**
 * A text area for text of any size. An editor that draws only the lines in view covers it while
 * the text is tall. Of a long text it shows the start, which a paste replaces and nothing edits.
 * Its `element` fires "input" and the other events of typing.
 */
export class TextField {
  readonly element = element("div", { className: "text-field" });
  readonly area: HTMLTextAreaElement;
  /** Hears of a paste first, and may prevent it. */
  onpaste: (event: ClipboardEvent) => void = () => undefined;
  readonly #hasOwnUndo: boolean;
  #editor: TallText | undefined;
  /** A long text, or a tall one whose editor is on its way. */
  #held: { text: string; from: number; to: number } | undefined;

  /** `hasOwnUndo` is false where the document's undo covers the text. */
  constructor(area: HTMLTextAreaElement, { hasOwnUndo = true } = {}) {
    this.area = area;
    this.#hasOwnUndo = hasOwnUndo;
    area.replaceWith(this.element);
    this.element.append(area);
    area.addEventListener("focus", () => this.#editor?.focus());
    area.addEventListener("beforeinput", (event) => {
      // A phone's keyboard and dragged text bring no paste event.
      if (event.cancelable && isTall(event.data ?? "")) this.#insert(event, event.data ?? "");
    });
    const paste = (event: ClipboardEvent): void => {
      this.onpaste(event);
      this.#insert(event, event.clipboardData?.getData("text/plain") ?? "");
    };
    this.element.addEventListener("paste", paste, { capture: true });
  }

  get value(): string {
    return this.#held?.text ?? this.#editor?.text ?? this.area.value;
  }

  get selection(): { from: number; to: number } {
    const { selectionStart: from, selectionEnd: to, textLength: end } = this.area;
    const held = this.#held;
    if (!held) return this.#editor?.selection ?? { from, to };
    // The end of the start that is shown stands for all the rest.
    if (from === Math.min(held.from, end) && to === Math.min(held.to, end)) return held;
    const inWhole = (offset: number): number => (offset === end ? held.text.length : offset);
    return { from: inWhole(from), to: inWhole(to) };
  }

  /** The text as it would be after a paste. */
  withInserted(text: string): string {
    const { value, selection } = this;
    return isLong(value) ? text : value.slice(0, selection.from) + text + value.slice(selection.to);
  }

  /** For a text that was not typed here. An editor that is open puts its caret at the change. */
  show(given: string, caret = 0): void {
    const text = isLong(given) ? given : withLineFeeds(given);
    const tall = isTall(text);
    const needsEditor = tall && !isLong(text);
    if (needsEditor && this.#editor) {
      this.#editor.show(text);
      return;
    }
    this.#setEditor(undefined);
    this.#held = tall ? { text, from: caret, to: caret } : undefined;
    this.area.readOnly = tall;
    this.area.value = tall ? startOf(text) : text;
    this.#select(caret);
    if (needsEditor) this.#loadEditor(text);
  }

  /** Also takes the focus. */
  select(from: number, to: number): void {
    if (this.#held) Object.assign(this.#held, { from, to });
    this.#select(from, to);
    this.area.focus();
  }

  #select(from: number, to = from): void {
    const { length } = this.value;
    if (this.#editor) this.#editor.select(Math.min(from, length), Math.min(to, length));
    else this.area.setSelectionRange(from, to);
  }

  /** Leaves to the area or the editor what they can take. */
  #insert(event: Event, inserted: string): void {
    if (event.defaultPrevented || inserted === "") return;
    const text = this.withInserted(isLong(inserted) ? inserted : withLineFeeds(inserted));
    if (!this.#held && !(this.#editor ? isLong(text) : isTall(text))) return;
    event.preventDefault();
    const { value, selection } = this;
    this.show(text, text.length - (isLong(value) ? 0 : value.length - selection.to));
    this.#tellOfInput(true);
  }

  async #loadEditor(text: string): Promise<void> {
    const held = this.#held;
    const onEdit = (isPaste: boolean): void => this.#tellOfInput(isPaste);
    const editor = await import("../editor/tall_text.ts")
      .then(({ TallText }) => TallText.create(this.area, text, this.#hasOwnUndo, onEdit))
      .catch(() => undefined);
    if (held !== this.#held) return editor?.remove();
    const { from, to } = this.selection;
    this.#held = undefined;
    this.area.readOnly = false;
    // With the connection gone, slow is better than not at all.
    this.area.value = editor ? "" : text;
    this.#setEditor(editor);
    this.#select(from, to);
  }

  #setEditor(editor: TallText | undefined): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.#editor?.remove();
    this.#editor = editor;
    this.area.tabIndex = editor ? -1 : 0;
    this.area.ariaHidden = editor ? "true" : null;
    if (editor) this.element.append(editor.element);
    if (hadFocus) (editor ?? this.area).focus();
  }

  #tellOfInput(isPaste: boolean): void {
    const inputType = isPaste ? "insertFromPaste" : "insertText";
    this.element.dispatchEvent(new InputEvent("input", { inputType }));
  }
}
