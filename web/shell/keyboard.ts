import type { App } from "./app.ts";
import { byId, element, isTextEntry } from "./dom.ts";

type Shortcut = [key: string, meaning: string];

const PAGE_SHORTCUTS: Shortcut[] = [
  ["Ctrl+V", "page:key_paste"],
  ["Ctrl+Z", "page:undo"],
  ["Ctrl+Shift+Z", "page:redo"],
  ["Ctrl+Y", "page:redo"],
  ["Tab", "page:key_tab"],
  ["?", "page:keys"],
];

/** web/editor listens for these. */
const CODE_SHORTCUTS: Shortcut[] = [
  ["Ctrl+Enter", "page:key_run"],
  ["Ctrl+Shift+Enter", "page:key_find"],
];

const BOT_SHORTCUTS: Shortcut[] = [
  ["Ctrl+Enter", "program:key_play"],
  ["Ctrl+Shift+Enter", "program:key_ask"],
];

/** And web/lesson for these. */
const LESSON_SHORTCUTS: Shortcut[] = [
  ["<", "page:key_moments"],
  [">", "page:key_moments"],
];

const KEY_CAPS: Record<string, string> = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  PageUp: "PgUp",
  PageDown: "PgDn",
};

/**
 * Passes on the presses of just those keys that the view lists, and leaves all others to the
 * browser. No key is ever "down", so none can stick.
 */
export function connectKeyboard({ stage, session, say }: App): void {
  let shortcuts: Shortcut[] = [];
  stage.afterFrame((report) => {
    if (report.shortcuts) shortcuts = JSON.parse(report.shortcuts) as Shortcut[];
  });

  const showKeys = (): void => {
    const ofPanel = session.page.game() === "territory" ? BOT_SHORTCUTS : CODE_SHORTCUTS;
    const ofCode = byId("code").hidden ? [] : ofPanel;
    const ofLesson = session.page.countMoments() > 1 ? LESSON_SHORTCUTS : [];
    const all = [...new Map([...shortcuts, ...ofLesson, ...ofCode, ...PAGE_SHORTCUTS])];
    const rows = [...Map.groupBy(all, ([, meaning]) => meaning)].flatMap(([meaning, keys]) => [
      element("dt", {}, ...keys.map(([key]) => element("kbd", {}, keyCap(key)))),
      element("dd", {}, say(meaning)),
    ]);
    byId("key-list").replaceChildren(...rows);
    byId<HTMLDialogElement>("keys").showModal();
  };
  byId("open-keys").addEventListener("click", showKeys);

  const actionFor = (event: KeyboardEvent): (() => void) | undefined => {
    if (event.ctrlKey || event.metaKey) {
      const key = event.key.toLowerCase();
      if (key === "z") return () => session.travel(event.shiftKey ? "redo" : "undo");
      return key === "y" && event.ctrlKey ? () => session.travel("redo") : undefined;
    }
    if (event.key === "?") return showKeys;
    const name = event.shiftKey && event.key.length > 1 ? `Shift+${event.key}` : event.key;
    if (!shortcuts.some(([key]) => key === name)) return undefined;
    return () => stage.page.sendKey(name, "");
  };

  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.isComposing || event.defaultPrevented || isSpokenFor(event)) return;
    stage.flush(); // the last key may have changed which keys apply
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
    stage.redraw();
  });
}

/** Whether the focused element has its own use for the key. */
function isSpokenFor({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  // The text box's undo is the document's.
  if (target instanceof Element && target.matches("#text, #text + *") && (ctrlKey || metaKey))
    return false;
  if (
    isTextEntry(target) ||
    document.querySelector("dialog[open], :is(#bad-link, #home, #arena):not([hidden])")
  )
    return true;
  if (!(target instanceof Element)) return false;
  if (key === "Escape") return document.querySelector(":popover-open") !== null;
  if (key === " " || key === "Enter") return target.matches("button, summary");
  return /^(Arrow|Page|Home|End)/.test(key) && target.matches("#rules, #answer");
}

function keyCap(key: string): string {
  if (/^[a-z]$/i.test(key)) return key === key.toUpperCase() ? `Shift+${key}` : key.toUpperCase();
  return key.replace(/(Arrow|Page)\w+|Escape|^ $/, (name) => KEY_CAPS[name] ?? name);
}
