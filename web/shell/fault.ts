import { byId, element } from "./dom.ts";
import type { Fault } from "./session.ts";
import type { TextField } from "./text_field.ts";

const EXCERPT_BEFORE = 14;

/** Shows below the text box what is wrong in it, with an excerpt that leads to the place. */
export function showFault(box: TextField, fault: Fault | undefined, wholeText: () => string): void {
  box.area.ariaInvalid = String(fault !== undefined);
  byId("error").hidden = !fault;
  const sentence = byId("error-text");
  if (sentence.textContent !== (fault?.message ?? "")) sentence.textContent = fault?.message ?? "";
  const place = byId("error-place");
  place.hidden = !fault?.line;
  if (!fault?.line) return;

  const lines = wholeText()
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/, fault.line);
  const line = lines.pop() ?? "";
  const column = fault.column - 1;
  const start = [...line.slice(0, 2 * column)].slice(0, column).join("").length;
  const word = /^[^\s,;]{1,20}/.exec(line.slice(start, start + 20))?.[0] ?? " ";
  place.replaceChildren(
    line.slice(Math.max(0, start - EXCERPT_BEFORE), start),
    element("mark", {}, word),
    line.slice(start + word.length, start + word.length + 3 * EXCERPT_BEFORE),
  );
  place.ariaLabel = fault.message;
  const offset = lines.reduce((sum, earlier) => sum + earlier.length + 1, start);
  place.onclick = () => box.select(offset, offset + word.length);
}
