/** An element of index.html. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as T;
}

/** A new element. Strings among the children stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Leaves an unchanged element alone, so that a screen reader does not read it again. */
export function setParagraphs(parent: HTMLElement, text: string): void {
  const lines = text.split("\n").filter((line) => line !== "");
  if (parent.textContent === lines.join("")) return;
  parent.replaceChildren(...lines.map((line) => element("p", {}, line)));
}

export function isTextEntry(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input, textarea, select, .text-field *");
}

/** For links. A query may hold a token, so it is left out. */
export const pageAddress = (): string => location.href.replace(/[?#].*/s, "");

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Resolves to whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
