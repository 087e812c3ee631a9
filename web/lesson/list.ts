import { MessageSquarePlus, X } from "lucide-static";
import { box, button } from "../editor/widgets.ts";
import { element } from "../shell/dom.ts";
import { nextTask } from "../shell/throttle.ts";
import type { Bar } from "./engine.ts";
import { linkTo, SHIPPED, type Shipped, sayOfLessons } from "./shipped.ts";
import { iconButton, paragraphs } from "./widgets.ts";

/** A dialog with the shipped lessons, and the way to one's own. */
export function showList({ app, say }: Bar, addNote: () => void): void {
  const { session, preferences } = app;
  const sayText = sayOfLessons(preferences.japanese);
  const dialog = element("dialog", { id: "lessons", ariaLabel: app.say("page:lessons") });
  const closeAnd = (then: () => void) => (): void => {
    dialog.close();
    then();
  };
  const row = (lesson: Shipped): HTMLElement => {
    const { moments, game, title, summary } = lesson;
    const questions = moments.filter(({ question }) => question).length;
    const onclick = closeAnd(() => {
      session.load(linkTo(lesson, session.page, sayText), "example", { name: sayText(title) });
      const start = document.querySelector<HTMLElement>("#lesson .body");
      start?.focus();
    });
    return element(
      "button",
      { className: "lesson", onclick },
      element("strong", {}, sayText(title)),
      element("span", {}, sayText(summary)),
      element(
        "span",
        { className: "note" },
        say("course:size", app.say(game), moments.length, questions),
      ),
    );
  };
  const close = iconButton("close-lessons", X, app.say("page:close"), () => dialog.close());
  dialog.append(
    box("title", element("h2", {}, app.say("page:lessons")), close),
    ...paragraphs(say("course:list_intro"), "note"),
    ...SHIPPED.map(row),
    button({
      id: "add-note",
      label: say("course:own"),
      icon: MessageSquarePlus,
      onclick: closeAnd(() => nextTask().then(addNote)), // each restyles the whole page
    }),
    ...paragraphs(say("course:own_hint"), "note"),
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}
