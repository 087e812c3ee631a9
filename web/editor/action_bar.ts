import { Play, Search, Square } from "lucide-static";
import type { Say } from "../shell/app.ts";
import { loadingWords, MODIFIER, ProgressLine, type ProgressWords } from "./progress_line.ts";
import type { Activity } from "./runs.ts";
import { box, button } from "./widgets.ts";

export interface RunActions {
  run(): void;
  search(): void;
  stop(): void;
}

const PHASES = {
  searching: "code:searching",
  checking: "code:checking",
  shrinking: "code:shrinking",
  diagnosing: "code:diagnosing",
  locating: "code:locating",
  fixing: "code:fixing",
};

function wordsOf(activity: Activity, say: Say): ProgressWords {
  if (activity.state === "stopped") return [say("code:stopped")];
  if (activity.state !== "running") return [""];
  const { progress, kind, submission } = activity;
  if (!progress) return [say("code:starting")];
  if (progress.phase === "downloading" || progress.phase === "compiling") {
    return loadingWords(progress as Parameters<typeof loadingWords>[0], submission.language, say);
  }
  const phase = say(PHASES[progress.phase]);
  if (progress.phase === "shrinking") return [phase, say("code:cards", progress.cards)];
  if (progress.phase !== "searching") return [phase];
  if (kind === "run") return [say("code:running")];
  const { done, total } = progress;
  return [phase, say("code:of_cases", done, total), done / total];
}

/** Run, Find my bug and Stop, and what the job is doing. */
export class ActionBar {
  readonly element = box("actions");
  readonly #say: Say;
  readonly #actions: RunActions;
  readonly #buttons = box("start");
  readonly #progress = new ProgressLine();
  readonly #stop = box("stop");

  constructor(say: Say, actions: RunActions) {
    this.#say = say;
    this.#actions = actions;
    const status = box("status", this.#progress.words, this.#stop);
    this.element.append(this.#buttons, status, this.#progress.bar);
  }

  translate(): void {
    const say = this.#say;
    const { run, search, stop } = this.#actions;
    this.#buttons.replaceChildren(
      button({
        id: "find-bug",
        icon: Search,
        label: say("code:find"),
        title: say("code:find_title", MODIFIER),
        className: "primary",
        onclick: search,
      }),
      button({
        id: "run-code",
        icon: Play,
        label: say("code:run"),
        title: say("code:run_title", MODIFIER),
        onclick: run,
      }),
    );
    this.#stop.replaceChildren(
      button({ id: "stop-code", icon: Square, label: say("code:stop"), onclick: stop }),
    );
  }

  show(activity: Activity): void {
    this.#progress.show(...wordsOf(activity, this.#say));
    this.element.dataset.state = activity.state;
    this.#stop.hidden = this.#progress.bar.hidden = activity.state !== "running";
  }
}
