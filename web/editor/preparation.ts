import type { Language, Submission } from "../stress/report.ts";
import { isSame } from "./runs.ts";

export type Readiness = "unknown" | "absent" | "starting" | "ready";

const PAUSE_MS = 500;

/**
 * Readies a cached toolchain while the visitor reads or types, and builds their own code when they
 * pause. Any other code, such as a link's, is not even compiled until they press a button.
 */
export class Preparation {
  /** What the visitor last typed, pasted or opened, until it is run. */
  ownSource: string | undefined;

  readonly #changed: () => void;
  readonly #readiness: Record<Language, Readiness> = { cpp: "unknown", python: "unknown" };
  /** Its source is empty if only the toolchain is to be readied. */
  #wanted: Submission | undefined;
  #timer: number | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  readiness(language: Language): Readiness {
    return this.#readiness[language];
  }

  /** Is given what a press would run, or nothing while a job runs or none can. */
  follow(submission: Submission | undefined): void {
    const last = this.#wanted;
    const wanted = submission && { ...submission, source: this.#toBuild(submission) };
    if (wanted && last && isSame(wanted, last)) return;
    this.#wanted = wanted;
    clearTimeout(this.#timer);
    // Unless a press has taken it over, nothing would show a build that goes on, or stop it.
    if (!wanted && last?.source && this.ownSource !== undefined)
      this.#endBuild(last).catch(() => undefined);
    if (!wanted) return;
    const pause = this.#readiness[wanted.language] === "unknown" ? 0 : PAUSE_MS;
    // If it fails, so will a run, which says why.
    this.#timer = setTimeout(() => this.#prepare(wanted).catch(() => undefined), pause);
  }

  /** Each Python program uses up an interpreter, which is too dear for every pause. */
  #toBuild({ language, source }: Submission): string {
    const isWorthIt = language === "cpp" || this.#readiness.python !== "ready";
    return isWorthIt && source === this.ownSource ? source : "";
  }

  async #prepare(wanted: Submission): Promise<void> {
    const { game, language, source } = wanted;
    const { isCached, warmUp } = await import("../stress/client.ts");
    if (!(await isCached(language))) return this.#note(language, "absent");
    if (wanted !== this.#wanted) return;
    if (this.#readiness[language] !== "ready") this.#note(language, "starting");
    const isStarted = await warmUp(game, language, source || undefined);
    if (wanted === this.#wanted) this.#note(language, isStarted ? "ready" : "unknown");
  }

  async #endBuild({ game, language }: Submission): Promise<void> {
    await (await import("../stress/client.ts")).warmUp(game, language);
  }

  #note(language: Language, readiness: Readiness): void {
    this.#readiness[language] = readiness;
    this.#changed();
  }
}
