// A report of Run or of Find my bug, as HTML. Its sentences are the driver's.
import { CircleCheck, CircleX, Eye, History, Info, RotateCw } from "lucide-static";
import type { Say } from "../shell/app.ts";
import { element } from "../shell/dom.ts";
import type { Report } from "../stress/report.ts";
import { fixView } from "./fix_view.ts";
import type { LineMark } from "./line_marks.ts";
import { errorsView, outputsView } from "./outputs_view.ts";
import type { Kind, Outcome } from "./runs.ts";
import { box, button, icon } from "./widgets.ts";

export interface ReportActions {
  goToLine(line: number): void;
  showCase(kind: Kind): void;
  applyFix(source: string): void;
  again(kind: Kind): void;
}

/** An outcome, and how it stands to what is on screen. */
export interface Shown {
  kind: Kind;
  outcome: Outcome;
  report: Report;
  isOutOfDate: boolean;
  isCaseOnScreen: boolean;
}

const MOST_LISTED_MARKS = 20;

export function marksOf({ marks, suspects }: Report, say: Say): LineMark[] {
  return [
    ...suspects.map(({ line }, index): LineMark => {
      const text = suspects.length > 1 ? say("code:suspect_n", index + 1) : say("code:suspect");
      return { line, column: null, kind: "suspect", text };
    }),
    ...marks.map(({ line, column, severity, message }) => {
      return { line, column, kind: severity, text: message };
    }),
  ];
}

/** The driver's sentences quote code between backticks. */
const prose = (text: string): (Node | string)[] =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));

const paragraph = (text: string, className = ""): HTMLElement =>
  element("p", { className }, ...prose(text));

export function section(title: string, children: Node[]): HTMLElement | false {
  return children.length > 0 && box("section", element("h3", {}, title), ...children);
}

export function verdict(result: string, cause: string): HTMLElement {
  const tone = { passed: "good", unsupported: "neutral" }[result] ?? "bad";
  const picture = icon({ good: CircleCheck, neutral: Info }[tone] ?? CircleX);
  return element("h2", { className: `verdict ${tone}` }, picture, element("span", {}, cause));
}

/** A line of `source` and what is said of it, as a button that goes there. */
export function lineRow(
  { id, className, line, text }: { id: string; className: string; line: number; text: string },
  source: string[],
  say: Say,
  goToLine: (line: number) => void,
): HTMLElement {
  return element(
    "button",
    { id, className: `line ${className}`, onclick: () => goToLine(line) },
    element("span", { className: "number" }, say("code:line", line)),
    element("code", {}, source[line - 1]?.trim().slice(0, 200) ?? ""),
    element("span", { className: "reason" }, ...prose(text)),
  );
}

function lineRows({ kind, outcome, report }: Shown, say: Say, actions: ReportActions) {
  const source = outcome.submission.source.split("\n");
  const row = (id: string, className: string, line: number, text: string): HTMLElement =>
    lineRow({ id, className, line, text }, source, say, actions.goToLine);
  const marks = report.marks.filter(({ severity }) => severity !== "note");
  return {
    suspects: report.suspects.map(({ line, reason }, index) =>
      row(`suspect-${index}`, "suspect", line, reason),
    ),
    marks: marks
      .slice(0, MOST_LISTED_MARKS)
      .map(({ line, severity, message }, index) =>
        row(`${kind}-mark-${index}`, `is-${severity}`, line, message),
      ),
  };
}

export function misreadings(report: Report, say: Say): Node[] {
  if (report.misreadings.length === 0) return [];
  const readings = report.misreadings.map(({ mistakes }) =>
    element(
      "dl",
      {},
      ...mistakes.flatMap(({ believed, rule }) => [
        element("dt", {}, say("code:believed")),
        element("dd", {}, believed),
        element("dt", {}, say("code:rule")),
        element("dd", {}, rule),
      ]),
    ),
  );
  return [...readings, paragraph(report.diagnosis_text ?? "", "note")];
}

/** What to say where suspect lines would be. */
function withoutSuspects({ kind, outcome, report }: Shown, say: Say): Node[] {
  if (kind === "run" || report.input === null || outcome.state === "running") return [];
  if (outcome.state === "stopped") return [paragraph(say("code:unfinished"), "note")];
  // Where the driver has looked for a line, a remark of its own says what it found.
  const isExplained = report.remarks.length > 0 || report.marks.length > 0;
  return isExplained ? [] : [paragraph(say("code:no_evidence"))];
}

function banner(picture: string, text: string, action: HTMLElement): HTMLElement {
  return box("banner", icon(picture), paragraph(text), action);
}

function standing(shown: Shown, say: Say, actions: ReportActions): HTMLElement | false {
  const { kind, isOutOfDate } = shown;
  const label = say(kind === "run" ? "code:run_again" : "code:find_again");
  const onclick = (): void => actions.again(kind);
  const again = button({ id: `${kind}-again`, icon: RotateCw, label, onclick });
  return isOutOfDate && banner(History, say("code:out_of_date"), again);
}

export function reportView(shown: Shown, say: Say, actions: ReportActions): HTMLElement {
  const { kind, report, isOutOfDate, isCaseOnScreen } = shown;
  const { fix, trace, clues } = report;
  const { suspects, marks } = lineRows(shown, say, actions);
  const hasCase = kind === "search" && report.link !== null;
  const onclick = (): void => actions.showCase(kind);
  const heading = box("heading", verdict(report.result, report.cause));
  if (kind === "run" && report.link === null) {
    heading.append(paragraph(say("code:on_this_case"), "note"));
  } else if (kind === "run") {
    const label = say("code:compare");
    heading.append(button({ id: "compare-run", icon: Eye, label, onclick }));
  }
  if (hasCase) {
    const label = say("code:show_case");
    const className = isCaseOnScreen ? "on-screen" : "";
    heading.append(button({ id: "show-case", icon: Eye, label, className, onclick }));
  }
  const apply = fix && !isOutOfDate ? () => actions.applyFix(fix.source) : undefined;
  const view = box(
    isOutOfDate ? "report out-of-date" : "report",
    standing(shown, say, actions),
    heading,
    hasCase && !isCaseOnScreen && paragraph(say("code:another_case"), "note"),
    ...report.remarks.map((remark) => paragraph(remark)),
    report.expected !== null && outputsView(report, kind, hasCase, say),
    section(say("code:suspects"), suspects),
    fix !== null && fixView(fix, say, apply),
    section(say("code:misread_rule"), misreadings(report, say)),
    section(
      say(trace?.wrong ? "code:wrong_step" : "code:trace"),
      trace ? [paragraph(trace.text)] : [],
    ),
    section(
      say("code:clues"),
      clues.length > 0 ? [element("ul", {}, ...clues.map((clue) => element("li", {}, clue)))] : [],
    ),
    suspects.length === 0 && section(say("code:suspects"), withoutSuspects(shown, say)),
    marks.length > 0 && box("section", ...marks),
    report.errors.trim() !== "" && errorsView(report, kind, say),
  );
  view.id = `${kind}-report`;
  return view;
}
