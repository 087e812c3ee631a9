// What the editor and the workshop share of the code panel, which web/shell/code_panel.ts places.
import type { App } from "../shell/app.ts";
import { openFiles } from "../shell/files.ts";
import styles from "./editor.css";
import { addJapaneseGlyphs } from "./japanese_font.ts";
import { styleSheet } from "./widgets.ts";

export interface Frame {
  panel: HTMLElement;
  close(): void;
  /** Brings the study up to date with the text box and the canvas. */
  applyInput(): void;
  /** Why pasted source is in this game, if that is what has opened the panel. */
  origin?(): string;
}

/** There the focus would bring up a keyboard, over what there is to read. */
export const touchScreen = matchMedia("(pointer: coarse)");

/** Tells a whole program from a piece of one. */
const ENTRY_POINT = /\b[Mm]ain\s*\(|\binput\(|\bstdin\b|\bopen\(0/;

let isPrepared = false;

/** Adds the styles and the glyphs, once. */
export function preparePanel({ preferences }: App): void {
  if (isPrepared) return;
  isPrepared = true;
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styleSheet(styles)];
  addJapaneseGlyphs(preferences);
}

/** On a narrow screen the panel covers the view. */
export function uncoverView({ panel, close }: Frame): void {
  if (panel.classList.contains("over")) close();
}

/** Ctrl+Enter works from anywhere while `card` is shown, so that one need not leave the text box. */
export function onRunKey(frame: Frame, card: Element, run: (withShift: boolean) => void): void {
  const hear = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
    // A lesson's question, the arena and the first screen hide it by styles alone.
    const isShown = card.checkVisibility({ checkVisibilityCSS: true });
    if (!isShown || frame.panel.inert || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) run(event.shiftKey);
  };
  document.addEventListener("keydown", hear, true);
}

/**
 * Opens pasted files, and a case or a whole program if it `mayReplace` the text. Returns whether the
 * paste has been dealt with.
 */
export function takePaste(
  app: App,
  clipboard: DataTransfer,
  mayReplace: boolean,
  openProgram: (text: string) => void,
): boolean {
  const { session } = app;
  if (clipboard.files.length > 0) {
    openFiles(app, [...clipboard.files]);
    return true;
  }
  if (!mayReplace) return false;
  const text = clipboard.getData("text/plain");
  const isProgram = session.languageOf(text) !== undefined && ENTRY_POINT.test(text);
  if (isProgram) openProgram(text);
  else if (session.mayRead(text)) session.load(text, "paste");
  else return false;
  return true;
}
