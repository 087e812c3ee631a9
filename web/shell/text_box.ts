import type { App } from "./app.ts";
import { byId, element, isTextEntry } from "./dom.ts";
import { openFiles } from "./files.ts";
import type { InputPanel } from "./input_panel.ts";
import type { Refusal, Session, Source } from "./session.ts";
import { type Throttled, throttle } from "./throttle.ts";

/** A browser takes seconds to lay out much more than this in a text area. */
const MOST_EDITABLE_CHARACTERS = 200_000;
const SHOWN_OF_LONG_TEXT = 5_000;
const EXCERPT_BEFORE = 14;

/** Keeps the text box and the study in step, both ways, and shows errors at the text. */
export class TextBox {
  readonly #box = byId<HTMLTextAreaElement>("text");
  readonly #session: Session;
  readonly #panel: InputPanel;
  readonly #typing: Throttled;
  /** The digest of the input that the box stands for. While it holds, the visitor's text stays. */
  #shownDigest: number | undefined;

  constructor(app: App, panel: InputPanel) {
    this.#session = app.session;
    this.#panel = panel;
    this.#typing = throttle(150, () => this.#loadTyped());
    const following = throttle(100, () => this.#follow());

    this.#box.addEventListener("input", (event) => {
      if (!(event as InputEvent).isComposing) this.#typing.request();
    });
    this.#box.addEventListener("compositionend", this.#typing.request);
    byId("clear").addEventListener("click", () => {
      this.#setText("");
      this.#showError(undefined);
      this.#box.focus();
    });
    document.addEventListener("paste", (event) => this.#paste(app, event));
    panel.addEventListener("toggle", following.request);
    app.session.on("loaded", (source, text) => this.#loaded(source, text));
    app.session.on("refused", (refusal, text, source) => this.#refused(refusal, text, source));
    app.session.on("changed", (edited) => edited && following.request());
  }

  /** What the visitor has typed that is not yet a valid case, if anything. */
  get unloadedText(): string | undefined {
    return this.#box.ariaInvalid === "true" && !this.#box.readOnly ? this.#box.value : undefined;
  }

  flush(): void {
    this.#typing.flush();
  }

  #loadTyped(): void {
    if (this.#box.value.trim() === "") this.#showError(undefined);
    else this.#session.load(this.#box.value, { source: "typing" });
  }

  #paste(app: App, event: ClipboardEvent): void {
    const inBox = event.target === this.#box;
    if (!inBox && isTextEntry(event.target)) return;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (inBox && this.#belongsInside(text)) return;
    event.preventDefault();
    const files = [...(event.clipboardData?.files ?? [])];
    if (files.length > 0) openFiles(app, files);
    else if (text.trim() !== "") this.#session.load(text);
  }

  /** A paste goes in at the caret, unless it is a whole case and would spoil the one there. */
  #belongsInside(text: string): boolean {
    const { value, selectionStart, selectionEnd, readOnly } = this.#box;
    const merged = value.slice(0, selectionStart) + text + value.slice(selectionEnd);
    if (readOnly || merged === text || merged.length > MOST_EDITABLE_CHARACTERS) return false;
    return !this.#session.page.canRead(text) || this.#session.page.canRead(merged);
  }

  #loaded(source: Source, text: string): void {
    this.#typing.cancel();
    this.#showError(undefined);
    this.#shownDigest = undefined;
    if (source !== "typing") this.#panel.uncoverView();
    if (text === "" || !this.#session.page.loadedVerbatim()) {
      this.#follow();
      return;
    }
    if (source !== "typing") this.#setText(text);
    this.#shownDigest = this.#session.page.inputDigest();
  }

  #refused(refusal: Refusal, text: string, source: Source): void {
    if (source !== "typing") {
      if (refusal.isLink) return;
      this.#typing.cancel();
      this.#setText(text);
      this.#panel.show(true);
    }
    this.#showError(refusal, text);
  }

  #follow(): void {
    const { page } = this.#session;
    if (!this.#panel.open || page.game() === "") return;
    const digest = page.inputDigest();
    if (digest === this.#shownDigest) return;
    this.#shownDigest = digest;
    this.#setText(page.inputText(MOST_EDITABLE_CHARACTERS + 1));
    this.#showError(undefined);
  }

  #setText(text: string): void {
    const long = text.length > MOST_EDITABLE_CHARACTERS;
    this.#box.value = long ? text.slice(0, SHOWN_OF_LONG_TEXT) : text;
    this.#box.readOnly = long;
    this.#box.wrap = /^\s*\{/.test(text) ? "soft" : "off"; // JSON often comes as one line
    this.#box.setSelectionRange(0, 0);
    byId("shortened").hidden = !long;
  }

  #showError(refusal: Refusal | undefined, text = ""): void {
    this.#box.ariaInvalid = String(refusal !== undefined);
    byId("error").hidden = !refusal;
    byId("error-text").textContent = refusal?.message ?? "";
    const place = byId("error-place");
    place.hidden = !refusal?.line;
    if (!refusal?.line) return;

    const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/, refusal.line);
    const line = lines.pop() ?? "";
    const start = [...line.slice(0, 2 * refusal.column)]
      .slice(0, refusal.column - 1)
      .join("").length;
    const word = /^[^\s,;]{1,20}/.exec(line.slice(start, start + 20))?.[0] ?? " ";
    place.replaceChildren(
      line.slice(Math.max(0, start - EXCERPT_BEFORE), start),
      element("mark", {}, word),
      line.slice(start + word.length, start + word.length + 3 * EXCERPT_BEFORE),
    );
    place.ariaLabel = refusal.message;
    const offset = lines.reduce((sum, earlier) => sum + earlier.length + 1, start);
    place.onclick = () => {
      this.#box.setSelectionRange(offset, offset + word.length);
      this.#box.focus();
    };
  }
}
