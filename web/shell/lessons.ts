import type { Lessons } from "../lesson/lessons.ts";
import type { App } from "./app.ts";

/**
 * Loads web/lesson when a study has a lesson, or a button asks for it: `data-lessons` is "list" or
 * "note". `makeRoom` is called when the lesson's bar appears.
 */
export function offerLessons(app: App, applyInput: () => void, makeRoom: () => void): void {
  const { session, notify, say } = app;
  let lessons: Promise<Lessons | undefined> | undefined;
  const load = (): Promise<Lessons | undefined> => {
    lessons ??= import("../lesson/lessons.ts").then(
      (module) => new module.Lessons(app, applyInput, makeRoom),
      () => {
        lessons = undefined;
        notify(() => say("page:no_lessons"));
        return undefined;
      },
    );
    return lessons;
  };
  session.on("acted", () => session.page.countMoments() > 0 && load());
  document.addEventListener("click", async ({ target }) => {
    const wish = (target as Element).closest<HTMLElement>("[data-lessons]")?.dataset.lessons;
    if (wish === "list") (await load())?.showList();
    if (wish === "note") (await load())?.addNote();
  });
}
