// The editor's keys, pastes and drops.
import { closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { typingOverSelections } from "./codemirror.ts";

export interface SourceEvents {
  edit(text: string, separate: boolean): void;
  /** Returns whether the paste has been dealt with, and so is not to go in at the caret. */
  paste(clipboard: DataTransfer, replacesAll: boolean): boolean;
  travel(direction: "undo" | "redo"): void;
}

export function sourceInput(events: SourceEvents): Extension {
  const travel = (direction: "undo" | "redo") => (): boolean => {
    events.travel(direction);
    return true;
  };
  return [
    keymap.of([
      { key: "Mod-z", run: travel("undo"), shift: travel("redo") },
      { key: "Mod-y", run: travel("redo") },
      ...closeBracketsKeymap,
      ...searchKeymap,
      ...defaultKeymap,
      indentWithTab,
    ]),
    typingOverSelections,
    EditorView.domEventHandlers({
      // From a menu, or a shake of the phone.
      beforeinput: ({ inputType }) =>
        inputType.startsWith("history") && travel(inputType === "historyUndo" ? "undo" : "redo")(),
      paste: ({ clipboardData }, { state }) => {
        const { from, to } = state.selection.main;
        const replacesAll = (state.sliceDoc(0, from) + state.sliceDoc(to)).trim() === "";
        return clipboardData !== null && events.paste(clipboardData, replacesAll);
      },
      // The page opens dropped files.
      drop: ({ dataTransfer }) => dataTransfer?.types.includes("Files") ?? false,
    }),
  ];
}
