import { closeBrackets } from "@codemirror/autocomplete";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { search } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import type { Say } from "../shell/app.ts";
import { element } from "../shell/dom.ts";
import { replaceText } from "./codemirror.ts";
import { type LineMark, lineMarks, setMarks } from "./line_marks.ts";
import styles from "./source.css";
import { type SourceEvents, sourceInput } from "./source_input.ts";
import { grammarOf, highlighting, indentationOf } from "./syntax.ts";
import { styleSheet } from "./widgets.ts";

/** CodeMirror's own words, and ours for them. */
const PHRASES = {
  Find: "code:search_for",
  Replace: "code:replace_with",
  next: "code:next",
  previous: "code:previous",
  replace: "code:replace",
  "replace all": "code:replace_all",
  "match case": "code:match_case",
  regexp: "code:regexp",
  "by word": "code:by_word",
  close: "code:close_search",
  "current match": "code:current_match",
  "on line": "code:on_line",
  "Go to line": "code:go_to_line",
  go: "code:go",
  "Control character": "code:odd_character",
};

/** Spaces that look like the plain one, and that a compiler refuses. */
const ODD_SPACES = /[\u00a0\u3000]/;

/** In characters. Parsing more would keep the page from answering for long stretches. */
const LONGEST_HIGHLIGHTED = 64 << 10;

/**
 * CodeMirror, in a shadow root, where it adopts its styles instead of writing a style element,
 * which the page's policy forbids. It has no history of its own: undo is the document's.
 */
export class SourceView {
  readonly element = element("div", { id: "source" });
  readonly #view: EditorView;
  readonly #grammar = new Compartment();
  readonly #indentation = new Compartment();
  readonly #words = new Compartment();
  #language = "";
  /** Writing the document out at each refresh would be slow for a long one. */
  #text = "";
  #spokenLabel = "";

  constructor(events: SourceEvents) {
    const root = this.element.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet(styles)];
    // The page takes keys and pastes for itself unless a field has the focus, and sees none here.
    for (const type of ["keydown", "paste"]) {
      this.element.addEventListener(type, (event) => event.stopPropagation());
    }
    this.#view = new EditorView({
      root,
      parent: root,
      extensions: [
        lineNumbers(),
        highlightActiveLine(),
        highlightSpecialChars({ addSpecialChars: ODD_SPACES }),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        search({ top: true }),
        highlighting,
        lineMarks,
        [this.#grammar, this.#indentation, this.#words].map((part) => part.of([])),
        sourceInput(events),
      ],
      dispatchTransactions: (transactions, view) => {
        const edit = transactions.findLast(({ docChanged }) => docChanged);
        const separate = ["input.paste", "delete.cut"].some((kind) => edit?.isUserEvent(kind));
        view.update(transactions);
        if (!edit) return;
        this.#text = edit.newDoc.toString();
        events.edit(this.#text, separate);
      },
    });
  }

  /** Shows a text that was not typed here. With the focus, the caret goes to what changed. */
  show(given: string, text: string): void {
    const language = text.length > LONGEST_HIGHLIGHTED ? "" : given;
    const view = this.#view;
    const before = this.#text;
    if (language === this.#language && text === before) return;
    const effects = [this.#indentation.reconfigure(indentationOf(text))];
    if (language !== this.#language) effects.push(this.#grammar.reconfigure(grammarOf(language)));
    this.#language = language;
    replaceText(view, before, text, effects);
    this.#text = text.includes("\r") ? view.state.doc.toString() : text;
  }

  /** New words make CodeMirror lay its text out afresh, and lose its place in it. */
  translate(say: Say): void {
    if (say("code:source") === this.#spokenLabel) return;
    const place = this.#spokenLabel ? [this.#view.scrollSnapshot()] : [];
    this.#spokenLabel = say("code:source");
    const phrases = Object.entries(PHRASES).map(([theirs, kind]) => [theirs, say(kind)]);
    const words = [
      placeholder(say("code:placeholder")),
      EditorState.phrases.of(Object.fromEntries(phrases)),
      EditorView.contentAttributes.of({
        "aria-label": say("code:source"),
        "aria-description": say("code:leave_editor"),
        tabindex: "0",
      }),
    ];
    this.#view.dispatch({ effects: this.#words.reconfigure(words) });
    if (place.length > 0) this.#view.dispatch({ effects: place });
  }

  mark(marks: LineMark[]): void {
    this.#view.dispatch({ effects: setMarks.of(marks) });
  }

  /** Scrolls to a line of the source that was run, wherever its mark has moved since. */
  reveal(line: number, withCaret: boolean): void {
    const view = this.#view;
    const { doc } = view.state;
    const mark = view.state.field(lineMarks).find((each) => each.line === line);
    const { from, to, text } = mark ? doc.lineAt(mark.at) : doc.line(Math.min(line, doc.lines));
    view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "center", xMargin: 100 }) });
    if (!withCaret) return;
    const offset = mark?.column ? mark.column - 1 : text.length - text.trimStart().length;
    view.dispatch({ selection: { anchor: Math.min(from + offset, to) } });
    view.focus();
  }

  focus(): void {
    this.#view.focus();
  }
}
