import type { App } from "./app.ts";
import { byId, copy, download } from "./dom.ts";

/** More lines than this are written only as they are scrolled to. */
const MOST_LINES_AT_ONCE = 2500;
const LINES_IN_VIEW = 6;
const LINE_PIXELS = 21; // as in input.css
/** Browsers cap an element's height, so past this a pixel stands for more than its share. */
const MOST_PIXELS = 4_000_000;

/** Shows the answer, however long, and copies it. Returns the function that brings it up to date. */
export function showAnswer({ session, say, notify }: App): () => void {
  const { page } = session;
  const scroller = byId("answer");
  const lines = byId("answer-lines");
  const button = byId("copy-answer");
  let count = 0;

  const fill = (): void => {
    const windowed = count > MOST_LINES_AT_ONCE;
    byId("answer-extent").style.height = windowed
      ? `${Math.min(count * LINE_PIXELS, MOST_PIXELS)}px`
      : "";
    lines.classList.toggle("windowed", windowed);
    const share = windowed && scroller.scrollTop / (scroller.scrollHeight - scroller.clientHeight);
    const first = Math.round(Math.min(share || 0, 1) * (count - LINES_IN_VIEW));
    const text = page.answerLines(first, windowed ? LINES_IN_VIEW : count);
    if (lines.textContent !== text) lines.textContent = text;

    const top = windowed ? first : Math.round(scroller.scrollTop / LINE_PIXELS);
    byId("answer-count").textContent =
      count > LINES_IN_VIEW
        ? say("page:answer_lines", top + 1, Math.min(top + LINES_IN_VIEW, count), count)
        : "";
  };
  scroller.addEventListener("scroll", fill);

  button.addEventListener("click", async () => {
    const answer = `${await session.ask("answerLines", 0, count)}\n`;
    if (!(await copy(answer))) {
      download("answer.txt", answer);
      notify(() => say("page:answer_as_file"));
      return;
    }
    byId("answer-count").textContent = say("page:answer_copied");
  });

  return () => {
    count = page.countAnswerLines();
    fill();
  };
}
