import type { Page } from "page-module";
import type { App } from "./app.ts";
import { byId, setParagraphs } from "./dom.ts";
import { type Throttled, throttle } from "./throttle.ts";

const MOST_ANSWER_CHARACTERS = 20_000;

const GAME_TEXTS: Record<string, { name: string; hint: string; rules: string }> = {
  speed: { name: "page:speed", hint: "speed:hint", rules: "speed:rules" },
  invisible: { name: "page:invisible", hint: "invisible:hint", rules: "invisible:rules" },
  territory: { name: "page:territory", hint: "territory:hint", rules: "territory:rules" },
};

export const gameName = (game: string): string => GAME_TEXTS[game]?.name ?? game;

export function shortAnswer(page: Page, mostCharacters: number): string {
  const answer = page.answer(mostCharacters + 1);
  return answer.length > mostCharacters ? `${answer.slice(0, mostCharacters)}…` : answer;
}

const withoutRepeats = (lines: string): string => [...new Set(lines.split("\n"))].join("\n");

/** Keeps the text copy of the study current: answer, notes, rules, and what a screen reader says. */
export function showResults({ session, stage, preferences, say }: App): Throttled {
  const { page } = session;
  let answeredAt = -1;
  let news = "";

  const refresh = (): void => {
    const texts = GAME_TEXTS[page.game()];
    if (!texts) return;
    document.title = `${say(texts.name)} · Plyground`;
    byId("hint").textContent = say(texts.hint);
    setParagraphs(byId("rules"), say(texts.rules));
    setParagraphs(byId("notes"), page.notes());
    if (!stage.animating) setParagraphs(byId("summary"), withoutRepeats(page.summary() + news));

    // A long answer is costly to lay out, and only an edit can change one.
    const long = (byId("answer").textContent?.length ?? 0) > MOST_ANSWER_CHARACTERS;
    if (long && answeredAt === page.edits()) return;
    answeredAt = page.edits();
    byId("answer").textContent = shortAnswer(page, MOST_ANSWER_CHARACTERS);
  };

  const refreshing = throttle(120, refresh);
  let wasAnimating = false;
  session.on("loaded", () => {
    news = "";
    refresh();
  });
  session.on("changed", refreshing.request);
  preferences.addEventListener("change", refreshing.request);
  stage.afterFrame((report) => {
    if (!report.animating && (wasAnimating || news !== report.news)) refreshing.request();
    wasAnimating = report.animating;
    if (report.animating) return;
    news = report.news;
    setParagraphs(byId("prose"), report.prose);
    // A focused control's own name has been read out already.
    const said = report.explanation === document.activeElement?.ariaLabel;
    setParagraphs(byId("explanation"), said ? "" : report.explanation);
  });
  return refreshing;
}
