import type { Say } from "./app.ts";

/** Fills in index.html: `data-say` gives an element's text, and `data-label` its name. */
export function translatePage(say: Say): void {
  for (const node of document.querySelectorAll<HTMLElement>("[data-say]")) {
    node.textContent = say(node.dataset.say ?? "");
  }
  for (const node of document.querySelectorAll<HTMLElement>("[data-label]")) {
    node.ariaLabel = say(node.dataset.label ?? "");
    if (node.matches("button, a")) node.title = node.ariaLabel;
    if (node instanceof HTMLInputElement) node.placeholder = node.ariaLabel;
  }
}
