import { box, icon } from "../editor/widgets.ts";
import type { Say } from "../shell/app.ts";
import { element } from "../shell/dom.ts";
import { Problem } from "./engine.ts";

export type Child = Node | string;

export const note = (text: string): HTMLElement => element("p", { className: "note" }, text);

export const span = (className: string, ...children: Child[]): HTMLElement =>
  element("span", { className }, ...children);

export const cell = (className: string, ...children: Child[]): HTMLElement =>
  element("td", { className }, ...children);

export const columnHead = (className: string, ...children: Child[]): HTMLElement =>
  element("th", { className, scope: "col" }, ...children);

export const rowHead = (...children: Child[]): HTMLElement =>
  element("th", { scope: "row" }, ...children);

export const row = (...cells: HTMLElement[]): HTMLElement => element("tr", {}, ...cells);

/** It scrolls sideways if it must. `id` lets it keep its place when it is drawn again. */
export function table(id: string, name: string, heads: HTMLElement[], rows: Node[]): HTMLElement {
  const made = element(
    "table",
    { ariaLabel: name },
    element("thead", {}, row(...heads)),
    element("tbody", {}, ...rows),
  );
  return element("div", { id, className: "scroller" }, made);
}

export const card = (title: string, ...children: (Child | false)[]): HTMLElement =>
  box("card", element("h3", {}, title), ...children);

export const labelled = (label: string, control: HTMLElement): HTMLElement =>
  element("label", { className: "labelled" }, span("note", label), control);

export type Choice = [value: string, text: string];

export function select(
  id: string,
  choices: Choice[],
  chosen: string,
  onChoose: (value: string) => void,
): HTMLSelectElement {
  const options = choices.map(([value, text]) => element("option", { value }, text));
  const made = element("select", { id, onchange: () => onChoose(made.value) }, ...options);
  made.value = chosen;
  return made;
}

/** Sets custom properties of an element's style, as shares from 0 to 1. */
export function withShares<Made extends HTMLElement>(
  made: Made,
  shares: Record<string, number>,
): Made {
  for (const [name, share] of Object.entries(shares))
    made.style.setProperty(`--${name}`, `${100 * Math.min(Math.max(share, 0), 1)}%`);
  return made;
}

export function iconButton(
  id: string,
  name: string,
  svg: string,
  onclick: () => void,
): HTMLElement {
  const properties = { id, className: "quiet", title: name, ariaLabel: name, onclick };
  return element("button", properties, icon(svg));
}

/** Says what went wrong, with whatever a compiler or a bot printed. */
export function problemBox(problem: unknown, say: Say): HTMLElement[] {
  if (problem === undefined) return [];
  if (!(problem instanceof Problem)) return [box("warning", say("league:failed", String(problem)))];
  const output = problem.output !== "" && element("pre", { tabIndex: 0 }, problem.output);
  return [box("warning", element("p", {}, problem.say()), output)];
}
