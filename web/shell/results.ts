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

/** Keeps the text copy of the study current: answer, notes, rules, and what a screen reader says. */
export function showResults({ session, stage, preferences, say }: App): Throttled {
  const { page } = session;
  let answeredAt = -1;

  const refresh = (): void => {
    const texts = GAME_TEXTS[page.game()];
    if (!texts) return;
    document.title = `${say(texts.name)} · Plyground`;
    byId("hint").textContent = say(texts.hint);
    setParagraphs(byId("rules"), say(texts.rules));
    setParagraphs(byId("notes"), page.notes());
    if (!stage.animating) setParagraphs(byId("summary"), page.summary());

    // A long answer is costly, and only an edit can change one.
    const long = (byId("answer").textContent?.length ?? 0) > MOST_ANSWER_CHARACTERS;
    if (long && answeredAt === page.edits()) return;
    answeredAt = page.edits();
    const answer = page.answer(MOST_ANSWER_CHARACTERS);
    byId("answer").textContent = answer.length < MOST_ANSWER_CHARACTERS ? answer : `${answer}…`;
  };

  const refreshing = throttle(120, refresh);
  let wasAnimating = false;
  session.on("loaded", refresh);
  session.on("changed", refreshing.request);
  preferences.addEventListener("change", refreshing.request);
  stage.afterFrame(({ animating, explanation }) => {
    if (wasAnimating && !animating) refreshing.request();
    wasAnimating = animating;
    if (!animating) setParagraphs(byId("explanation"), explanation);
  });
  return refreshing;
}
