import { showAnswer } from "./answer_box.ts";
import type { App } from "./app.ts";
import { byId, setParagraphs } from "./dom.ts";
import { nextTask, type Throttled, throttle } from "./throttle.ts";

const GAME_TEXTS: Record<string, { name: string; hint: string; rules: string }> = {
  speed: { name: "page:speed", hint: "speed:hint", rules: "speed:rules" },
  invisible: { name: "page:invisible", hint: "invisible:hint", rules: "invisible:rules" },
  territory: { name: "page:territory", hint: "territory:hint", rules: "territory:rules" },
};

export const gameName = (game: string): string => GAME_TEXTS[game]?.name ?? game;

const withoutRepeats = (lines: string): string => [...new Set(lines.split("\n"))].join("\n");

/** Keeps the text copy of the study current: answer, notes, rules, and what a screen reader says. */
export function showResults(app: App): Throttled {
  const { session, stage, preferences, say } = app;
  const { page } = session;
  const refreshAnswer = showAnswer(app);
  let news = "";

  const showTitle = (): void => {
    const inGame = session.isOpen && byId("home").hidden;
    const title = inGame ? `${say(gameName(page.game()))} · Plyground` : "Plyground";
    if (document.title !== title) document.title = title;
  };

  let notedState = "";
  let isAsking = false;
  const showNotes = async (): Promise<void> => {
    // Comparing a sample's output plays every deal.
    const isSlow = session.hasLongDeals && page.hasSampleOutput();
    const state = isSlow ? `${page.edits()} ${preferences.japanese}` : "";
    if (isSlow && state === notedState) return;
    notedState = "";
    setParagraphs(byId("notes"), isSlow ? "" : page.notes());
    if (!isSlow || isAsking) return;
    isAsking = true;
    setParagraphs(byId("notes"), await session.ask("notes"));
    [notedState, isAsking] = [state, false];
    showNotes(); // the study may have changed meanwhile
  };

  const refresh = (): void => {
    const texts = GAME_TEXTS[page.game()];
    if (!texts) return;
    showTitle();
    byId("hint").textContent = say(texts.hint);
    setParagraphs(byId("rules"), say(texts.rules));
    showNotes();
    if (!stage.animating) setParagraphs(byId("summary"), withoutRepeats(page.summary() + news));
    refreshAnswer();
  };

  const refreshing = throttle(120, refresh);
  let wasAnimating = false;
  session.on("switched", () => {
    news = "";
    byId("answer").scrollTop = 0;
    refreshing.request();
    nextTask().then(refreshing.flush);
  });
  session.on("changed", refreshing.request);
  preferences.addEventListener("change", refreshing.request);
  stage.afterFrame((report) => {
    if (!report.animating && (wasAnimating || news !== report.news)) refreshing.request();
    wasAnimating = report.animating;
    if (report.animating) return;
    showTitle();
    news = report.news;
    setParagraphs(byId("prose"), report.prose);
    // A focused control's own name has been read out already.
    const said = report.explanation === document.activeElement?.ariaLabel;
    setParagraphs(byId("explanation"), said ? "" : report.explanation);
  });
  return refreshing;
}
