// The input of a report, and the right output against the program's.
import type { Say } from "../shell/app.ts";
import { element } from "../shell/dom.ts";
import type { Report } from "../stress/report.ts";
import { box } from "./widgets.ts";

const MOST_LINES = 200;
const LONGEST_LINE = 2000;
/** Outputs of more lines than this open at their first difference. */
const LINES_IN_SIGHT = 4;

const linesOf = (text: string): string[] =>
  text.trim() === "" ? [] : text.trimEnd().split(/\r?\n/);

const shorten = (line: string): string =>
  line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;

interface Excerpt {
  id: string;
  title: string;
  lines: string[];
  first?: number;
  isMarked?(index: number): boolean;
}

function excerpt({ id, title, lines, first = 0, isMarked }: Excerpt, say: Say): HTMLElement {
  const shown = lines.slice(first, first + MOST_LINES).map((line, at) => {
    return element(isMarked?.(first + at) ? "mark" : "span", {}, `${shorten(line)}\n`);
  });
  const left = lines.length - first - shown.length;
  if (left > 0) shown.push(element("i", {}, say("code:more_lines", left)));
  if (shown.length === 0) shown.push(element("i", {}, say("code:nothing")));
  const caption = first > 0 ? say("code:from_line", title, first + 1) : title;
  const text = element("pre", { id, tabIndex: 0, role: "group", ariaLabel: caption }, ...shown);
  return box("excerpt", element("p", { className: "note", ariaHidden: "true" }, caption), text);
}

export function outputsView(report: Report, id: string, withInput: boolean, say: Say): HTMLElement {
  const [expected, printed] = [linesOf(report.expected ?? ""), linesOf(report.printed)];
  // Nothing is known of the line in which a long output was cut, or of those after it.
  const known = report.printed_is_cut ? printed.length - 1 : Infinity;
  const differs = (index: number): boolean =>
    report.result !== "passed" &&
    index < known &&
    expected[index]?.trim() !== printed[index]?.trim();
  const firstDifference = expected.findIndex((_, index) => differs(index));
  const first = firstDifference < LINES_IN_SIGHT ? 0 : firstDifference - 1;
  const input = {
    id: `${id}-input`,
    title: say("code:failing_case", report.cards ?? 0),
    lines: linesOf(report.input ?? ""),
  };
  const outputs = [
    { id: `${id}-expected`, title: say("code:expected"), lines: expected },
    { id: `${id}-printed`, title: say("code:printed"), lines: printed },
  ].map((each) => excerpt({ ...each, first, isMarked: differs }, say));
  outputs[0]?.classList.add("right");
  outputs[1]?.classList.add("wrong");
  return box("comparison", withInput && excerpt(input, say), ...outputs);
}

/** A traceback's cause is at its end, and a compiler's first error at the start. */
export function errorsView(report: Report, id: string, say: Say): HTMLElement {
  const lines = linesOf(report.errors);
  const wasBuilt = report.result !== "compile-error";
  const title = say(wasBuilt ? "code:standard_error" : "code:compiler_output");
  const first = report.result === "crash" ? Math.max(0, lines.length - MOST_LINES) : 0;
  const isUnexplained = report.marks.length === 0 && !report.trace;
  return element(
    "details",
    { id: `${id}-details`, open: isUnexplained },
    element("summary", { id: `${id}-summary` }, title),
    excerpt({ id: `${id}-errors`, title, lines, first }, say),
  );
}
