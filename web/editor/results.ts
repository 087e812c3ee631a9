import { Bug } from "lucide-static";
import type { Say } from "../shell/app.ts";
import { element } from "../shell/dom.ts";
import type { Language } from "../stress/report.ts";
import type { Readiness } from "./preparation.ts";
import { MODIFIER, toolchainName } from "./progress_line.ts";
import { type ReportActions, reportView, type Shown, verdict } from "./report_view.ts";
import type { Activity } from "./runs.ts";
import { box, button, keepScrollingKeys, redraw } from "./widgets.ts";

export interface ResultsActions extends ReportActions {
  tryExample(): void;
}

export interface Contents {
  shown: Shown[];
  /** A report is left out, since it would give away the game that is being played. */
  withholds: boolean;
  activity: Activity;
  /** Why the last job came to no report, or "". */
  fault: string;
  /** Whether the code is still a sample. */
  isUntouched: boolean;
}

const READINESS = {
  absent: "code:toolchain_absent",
  starting: "code:toolchain_starting",
  ready: "code:toolchain_ready",
};

const SCROLLING_KEYS = /^(Arrow|Page|Home$|End$| $)/;

/** Below the code: the reports or, before the first, how to get one. */
export class Results {
  readonly element = element("div", { id: "results", tabIndex: 0, role: "region" });
  /** Reads out each verdict once, and not the whole report whenever it grows. */
  readonly news = element("p", { className: "unseen", role: "status" });
  readonly #toolchain = element("p", { id: "toolchain", className: "note" });
  readonly #say: Say;
  readonly #actions: ResultsActions;
  #drawnFrom: unknown[] = [];
  #submissions: unknown[] = [];

  constructor(say: Say, actions: ResultsActions) {
    this.#say = say;
    this.#actions = actions;
    keepScrollingKeys(this.element, SCROLLING_KEYS);
  }

  show(contents: Contents): void {
    const { shown, withholds, activity, isUntouched } = contents;
    const label = this.#say("code:results");
    const drawnFrom = [
      label,
      activity.state,
      isUntouched,
      withholds,
      ...shown.flatMap(Object.values),
    ];
    if (areSame(drawnFrom, this.#drawnFrom)) return;
    this.#drawnFrom = drawnFrom;
    this.element.ariaLabel = label;
    // Or the buttons would move from under the pointer as the last report goes.
    const height = `min(${this.element.offsetHeight}px, 50%)`;
    this.element.style.minHeight = activity.state === "running" ? height : "";

    const submissions = shown.map(({ outcome }) => outcome.submission);
    const isNew = !areSame(submissions, this.#submissions);
    this.#submissions = submissions;
    const unfolded = [...this.element.querySelectorAll("details")].filter(({ open }) => open);
    redraw(this.element, this.#draw(contents));
    for (const details of isNew ? [] : this.element.querySelectorAll("details")) {
      details.open ||= unfolded.some(({ id }) => id === details.id);
    }
    if (isNew || shown[0]?.isOutOfDate) this.element.scrollTop = 0;
    this.#announce(contents);
  }

  /** While a job runs, its progress says more. */
  showToolchain(language: Language, readiness: Readiness, { state }: Activity): void {
    const isSilent = readiness === "unknown" || state === "running";
    const text = isSilent ? "" : this.#say(READINESS[readiness], toolchainName(language));
    if (this.#toolchain.textContent !== text) this.#toolchain.textContent = text;
    this.#toolchain.dataset.readiness = readiness;
  }

  #draw({ shown, withholds, activity, fault, isUntouched }: Contents): Node[] {
    const say = this.#say;
    const reports = shown.map((each) => reportView(each, say, this.#actions));
    if (withholds) reports.unshift(box("report", verdict("unsupported", say("code:withheld"))));
    if (fault) return [box("report", verdict("unsupported", fault)), ...reports];
    if (reports.length > 0) return reports;
    const onclick = this.#actions.tryExample;
    const offersExample = isUntouched && activity.state !== "running";
    return [
      box(
        "welcome",
        element("p", {}, say(isUntouched ? "code:welcome" : "code:ready")),
        offersExample &&
          button({ id: "try-example", icon: Bug, label: say("code:try_example"), onclick }),
        this.#toolchain,
        element("p", { className: "note" }, say("code:stays_here")),
        element("p", { className: "note keys" }, say("code:keys", MODIFIER)),
      ),
    ];
  }

  #announce({ shown: [latest], fault }: Contents): void {
    const report = latest && !latest.isOutOfDate ? latest.report : undefined;
    const lines = report?.suspects.map(({ line }) => this.#say("code:line", line)) ?? [];
    const suspects = lines.length > 0 ? `${this.#say("code:suspects")}: ${lines.join(", ")}` : "";
    const text = fault || `${report?.cause ?? ""} ${suspects}`.trim();
    if (this.news.textContent !== text) this.news.textContent = text;
  }
}

export const areSame = (one: unknown[], other: unknown[]): boolean =>
  one.length === other.length && one.every((value, index) => value === other[index]);
