import { icon } from "../editor/widgets.ts";
import { element } from "../shell/dom.ts";

export function iconButton(
  id: string,
  svg: string,
  label: string,
  onclick: () => void,
  disabled = false,
): HTMLButtonElement {
  const properties = { id, className: "quiet", ariaLabel: label, title: label, onclick, disabled };
  return element("button", properties, icon(svg));
}

/** A paragraph for each line of a text, which stays text. */
export function paragraphs(text: string, className = ""): HTMLElement[] {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return lines.map((line) => element("p", { className, dir: "auto" }, line));
}
