import { element } from "../shell/dom.ts";

/** `svg` is one of lucide-static's. */
export function icon(svg: string): Element {
  const picture = new DOMParser().parseFromString(svg.trim(), "image/svg+xml").documentElement;
  picture.ariaHidden = "true";
  return picture;
}

export interface ButtonParts {
  id: string;
  label: string;
  icon?: string;
  className?: string;
  /** Said in place of the label when the button is pointed at. */
  title?: string;
  onclick(): void;
}

export function button({ label, icon: svg, ...properties }: ButtonParts): HTMLButtonElement {
  const picture = svg === undefined ? [] : [icon(svg)];
  return element("button", properties, ...picture, element("span", {}, label));
}

export function box(className: string, ...children: (Node | string | false)[]): HTMLElement {
  return element("div", { className }, ...children.filter((child) => child !== false));
}

/** Replaces the children. The focus stays on the same id, or else goes to `fallback`. */
export function redraw(parent: HTMLElement, children: Node[], fallback = parent): void {
  const focused = document.activeElement;
  const hadFocus = focused !== parent && parent.contains(focused);
  parent.replaceChildren(...children);
  if (!hadFocus) return;
  (document.getElementById(focused?.id ?? "") ?? fallback).focus({ preventScroll: true });
}

/** The view would otherwise take these keys, and step. */
export function keepScrollingKeys(scroller: HTMLElement, keys: RegExp): void {
  scroller.addEventListener("keydown", (event) => {
    if (keys.test(event.key)) event.stopPropagation();
  });
}

export function styleSheet(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}
