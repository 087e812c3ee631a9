import type { Language, Progress } from "../runner/types.ts";
import type { Say } from "../shell/app.ts";
import { element } from "../shell/dom.ts";
import { box } from "./widgets.ts";

export const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

/** A phase, and how far it has come: in words, and as a share if it has a known end. */
export type ProgressWords = [phase: string, extent?: string, share?: number];

export const toolchainName = (language: Language): string =>
  language === "cpp" ? "Clang" : "Python";

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

export function loadingWords(
  progress: Exclude<Progress, { phase: "running" }>,
  language: Language,
  say: Say,
): ProgressWords {
  if (progress.phase === "compiling") {
    return [say(language === "python" ? "code:starting_python" : "code:compiling")];
  }
  const { loaded, total } = progress;
  return [
    say("code:downloading", toolchainName(language)),
    say("code:megabytes", megabytes(loaded), megabytes(total)),
    loaded / total,
  ];
}

/** What a job is doing, in words and as a bar. */
export class ProgressLine {
  /** Apart from the count, which changes too often to be read out. */
  readonly #phase = element("span", { id: "code-phase", role: "status" });
  readonly #extent = element("span", { className: "extent" });
  readonly words = box("words", this.#phase, this.#extent);
  readonly bar = element("progress");

  constructor() {
    this.bar.setAttribute("aria-labelledby", this.#phase.id);
  }

  show(...[phase, extent = "", share]: ProgressWords): void {
    if (this.#phase.textContent !== phase) this.#phase.textContent = phase;
    this.#extent.textContent = extent;
    if (share) this.bar.value = Math.min(share, 1);
    else this.bar.removeAttribute("value");
  }
}
