// What the editors of source and of tall text share.
import type { ChangeSpec, StateEffect, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** Left to itself, Chromium keeps the colour of what goes by an inline style, which the policy refuses. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  const { from, to, empty } = state.selection.main;
  if (inputType !== "insertText" || !data || empty) return false;
  const insert = (): Transaction =>
    state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  const handlers = state.facet(EditorView.inputHandler); // a bracket encloses the selection
  if (!handlers.some((handle) => handle(view, from, to, data, insert))) view.dispatch(insert());
  return true;
}

export const typingOverSelections = EditorView.domEventHandlers({ beforeinput: typeOverSelection });

/** The one stretch in which two texts differ, so that marks and scrolling outside it stay. */
function difference(before: string, after: string): ChangeSpec & { from: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let same = 0;
  while (same < shorter - from && before.at(-1 - same) === after.at(-1 - same)) same++;
  return { from, to: before.length - same, insert: after.slice(from, after.length - same) };
}

/** Puts in a text that was not typed here. The caret goes to what changed. */
export function replaceText(
  view: EditorView,
  before: string,
  text: string,
  effects: StateEffect<unknown>[],
): void {
  const changes = difference(before, text);
  const isAnother = changes.insert.length > text.length / 2;
  const anchor = isAnother ? 0 : changes.from + changes.insert.length;
  const edit = text === before ? {} : { changes, selection: { anchor }, scrollIntoView: true };
  const transaction = view.state.update({ ...edit, effects });
  if (view.inView) {
    view.update([transaction]);
  } else {
    // Out of sight, an update would draw every line that it brings, which may be thousands.
    view.setState(transaction.state);
    view.dispatch({ scrollIntoView: text !== before });
  }
}
