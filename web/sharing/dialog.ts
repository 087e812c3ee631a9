import en from "../../assets/translations/en/sharing.json";
import ja from "../../assets/translations/ja/sharing.json";
import { addJapaneseGlyphs } from "../editor/japanese_font.ts";
import { sayFrom } from "../editor/sentences.ts";
import { styleSheet } from "../editor/widgets.ts";
import type { App, Say } from "../shell/app.ts";
import { byId, element } from "../shell/dom.ts";
import styles from "./sharing.css";

let styled = false;

export const sayIn = (app: App): Say => sayFrom(app.preferences, { en, ja });

export const field = (name: string, ...controls: HTMLElement[]): HTMLElement =>
  element("label", { className: "field" }, element("span", {}, name), ...controls);

export const choice = (id: string, names: string[]): HTMLSelectElement =>
  element("select", { id }, ...names.map((name) => element("option", {}, name)));

/** Shows a modal dialog, which is removed as it closes. Another document closes it too. */
export function openDialog(app: App, id: string, title: string, parts: Node[]): HTMLDialogElement {
  if (!styled) {
    styled = true;
    document.adoptedStyleSheets.push(styleSheet(styles));
    addJapaneseGlyphs(app.preferences);
  }
  const close = byId("close-notice").cloneNode(true) as HTMLButtonElement;
  Object.assign(close, { id: `${id}-close`, onclick: () => dialog.close() });
  const head = element("div", { className: "title" }, element("h2", {}, title), close);
  const dialog = element("dialog", { id, className: "sharing", ariaLabel: title }, head, ...parts);
  const leave = (): void => dialog.close();
  addEventListener("popstate", leave);
  dialog.addEventListener("close", () => {
    removeEventListener("popstate", leave);
    dialog.remove();
    byId("share").focus();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
