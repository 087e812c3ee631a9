import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { element } from "../shell/dom.ts";
import { nextTask } from "../shell/throttle.ts";
import { replaceText, typingOverSelections } from "./codemirror.ts";
import styles from "./tall_text.css";
import { styleSheet } from "./widgets.ts";

const wrapping = new Compartment();

const wrappingOf = (area: HTMLTextAreaElement): Extension =>
  area.wrap === "off" ? [] : EditorView.lineWrapping;

/** CodeMirror for plain text, in the place of a text area. It has a shadow root as SourceView does. */
export class TallText {
  readonly element = element("div");
  readonly #area: HTMLTextAreaElement;
  readonly #view: EditorView;
  readonly #faultWatch = new MutationObserver(() => this.#view.dispatch());
  /** Writing the document out whenever it is asked for would be slow. */
  #text: string;

  /** Each step takes a task of its own. */
  static async create(
    area: HTMLTextAreaElement,
    doc: string,
    hasOwnUndo: boolean,
    onEdit: (isPaste: boolean) => void,
  ): Promise<TallText> {
    await nextTask();
    const extensions = [
      lineNumbers(),
      wrapping.of(wrappingOf(area)),
      keymap.of(standardKeymap),
      hasOwnUndo ? [history(), keymap.of(historyKeymap)] : [],
      typingOverSelections,
      // The page opens dropped files.
      EditorView.domEventHandlers({
        drop: ({ dataTransfer }) => dataTransfer?.types.includes("Files") ?? false,
      }),
      EditorView.contentAttributes.of(() => ({
        "aria-label": area.ariaLabel ?? area.labels[0]?.textContent ?? "",
        "aria-invalid": area.ariaInvalid ?? "false",
        tabindex: "0",
      })),
    ];
    const state = EditorState.create({ doc, extensions });
    await nextTask();
    const made = new TallText(area, state, onEdit);
    await nextTask();
    return made;
  }

  private constructor(
    area: HTMLTextAreaElement,
    state: EditorState,
    onEdit: (isPaste: boolean) => void,
  ) {
    const root = this.element.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet(styles)];
    // The browser's own comes before CodeMirror has read the change.
    root.addEventListener("input", (event) => event.stopPropagation());
    this.#area = area;
    this.#text = state.doc.toString();
    this.#view = new EditorView({
      root,
      parent: root,
      state,
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        const edit = transactions.findLast(({ docChanged }) => docChanged);
        if (!edit) return;
        this.#text = edit.newDoc.toString();
        onEdit(edit.isUserEvent("input.paste"));
      },
    });
    this.#faultWatch.observe(area, { attributeFilter: ["aria-invalid"] });
  }

  get text(): string {
    return this.#text;
  }

  get selection(): { from: number; to: number } {
    return this.#view.state.selection.main;
  }

  show(text: string): void {
    replaceText(this.#view, this.#text, text, [wrapping.reconfigure(wrappingOf(this.#area))]);
    this.#text = text;
  }

  select(anchor: number, head: number): void {
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor, head }, effects });
  }

  focus(): void {
    this.#view.focus();
  }

  remove(): void {
    this.#faultWatch.disconnect();
    this.#view.destroy();
    this.element.remove();
  }
}
