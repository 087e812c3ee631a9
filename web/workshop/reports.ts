// What stands above the log: why the bot failed, its answer to a question, and how to begin.
import { Eye, GitBranch, Trophy } from "lucide-static";
import { MODIFIER } from "../editor/progress_line.ts";
import { lineRow, verdict } from "../editor/report_view.ts";
import { box, button } from "../editor/widgets.ts";
import type { Say } from "../shell/app.ts";
import { element } from "../shell/dom.ts";
import type { Preferences } from "../shell/preferences.ts";
import { whyNotBuilt } from "./bot.ts";
import type { Trouble } from "./bot_runs.ts";
import type { Status } from "./feed.ts";
import { entryBody } from "./turn_log.ts";

const note = (text: string, className = "note"): HTMLElement => element("p", { className }, text);

const folded = (id: string, title: string, ...children: Node[]): HTMLDetailsElement =>
  element("details", { id }, element("summary", {}, title), ...children);

/** The place of each mark, as a button that goes there. */
export function markRows(
  { marks, source }: Trouble,
  say: Say,
  goTo: (line: number) => void,
): Node[] {
  const lines = source.text.split("\n");
  return marks
    .filter(({ kind }) => kind !== "note")
    .map(({ line, kind, text }, index) => {
      const parts = { id: `bot-mark-${index}`, className: `is-${kind}`, line, text };
      return lineRow(parts, lines, say, goTo);
    });
}

/** For a bot that never started. A fault is told on its turn. */
export function refusalView(
  trouble: Trouble,
  rows: Node[],
  say: Say,
  preferences: Preferences,
): Node[] {
  const { cause } = trouble;
  if (cause.kind === "fault") return [];
  if (cause.kind === "page") return [verdict("unsupported", say("code:failed", cause.error))];
  const { status, errors } = cause.refusal;
  const heading = verdict(status, whyNotBuilt(cause.refusal, preferences));
  if (!errors) return [heading];
  const text = box("excerpt", element("pre", { tabIndex: 0 }, errors));
  const messages = folded("bot-messages", say("code:compiler_output"), text);
  messages.open = rows.length === 0;
  return [heading, ...rows, messages];
}

export interface AnswerActions {
  adopt(): void;
  showBoard(): void;
}

export function answerView(
  answer: NonNullable<Status["answer"]>,
  { hasFailed, adoptLabel }: { hasFailed: boolean; adoptLabel: string },
  say: Say,
  actions: AnswerActions,
): Node[] {
  const { problem, errors, notes } = answer;
  const adopt = button({
    id: "bot-adopt",
    icon: GitBranch,
    label: adoptLabel,
    onclick: actions.adopt,
  });
  const show = button({
    id: "bot-show-board",
    icon: Eye,
    label: say("workshop:show_board"),
    onclick: actions.showBoard,
  });
  const orders = element("ul", {}, ...notes.map((text) => element("li", {}, text)));
  return [
    verdict(hasFailed ? "failed" : "unsupported", answer.verdict),
    ...(hasFailed ? [] : [orders]),
    ...(problem || errors ? [box("printed", ...entryBody({ ...answer, notes: [] }))] : []),
    ...(hasFailed ? [] : [box("buttons", adopt, show)]),
  ];
}

const REQUEST = `{"turn": 5, "milliseconds": 3000, "seed": 14,
 "match": {"turns": 60, "bonus": {…}, …},
 "state": {"board": {"width": 11, "height": 11,
   "structures": [[…]], "masons": [[…]],
   "walls": [[…]], "territories": [[…]]}, "logs": […]}}`;

const REPLY = `{"turn": 5,
 "actions": [{"type": 2, "dir": 4}, {"type": 0, "dir": 0}],
 "marks": [{"x": 3, "y": 4, "color": "red", "text": "120"},
           {"x": 0, "y": 0, "to": {"x": 3, "y": 4}}]}`;

/** Below the log, where it is the first thing to read until there is one. */
export function helpView(say: Say, catchUp: HTMLInputElement, openArena: () => void): Node[] {
  const protocol = folded(
    "bot-protocol",
    say("workshop:protocol"),
    note(say("workshop:protocol_request"), ""),
    element("pre", {}, REQUEST),
    note(say("workshop:protocol_grids"), ""),
    note(say("workshop:protocol_reply"), ""),
    element("pre", {}, REPLY),
    note(say("workshop:protocol_marks"), ""),
  );
  return [
    note(say("workshop:welcome"), "first-steps"),
    protocol,
    element("label", { title: say("workshop:catch_up_title") }, catchUp, say("workshop:catch_up")),
    button({
      id: "bot-arena",
      icon: Trophy,
      label: say("workshop:many_games"),
      onclick: openArena,
    }),
    note(say("code:stays_here")),
    note(say("workshop:keys", MODIFIER), "note keys"),
  ];
}
