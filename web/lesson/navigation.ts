import { ChevronLeft, ChevronRight } from "lucide-static";
import { element } from "../shell/dom.ts";
import type { Bar, Lesson, Moment } from "./engine.ts";
import { iconButton } from "./widgets.ts";

export const PREVIOUS_KEY = "<";
export const NEXT_KEY = ">";

const NAMES: Record<Moment["progress"], string> = {
  unanswered: "course:moment_unanswered",
  solved: "course:moment_solved",
  shown: "course:moment_shown",
};

const SIGNS: Record<Moment["progress"], string> = { unanswered: "?", solved: "✓", shown: "!" };

/** Previous, a button for each moment, and next. */
export function navigation({ say, go }: Bar, { moments, current }: Lesson): HTMLElement[] {
  const step = (id: string, svg: string, kind: string, key: string, to: number): HTMLElement => {
    const made = iconButton(id, svg, say(kind), () => go(to), moments[to] === undefined);
    return Object.assign(made, { ariaKeyShortcuts: key, title: `${made.title} (${key})` });
  };
  const marks = moments.map(({ question, progress }, index) => {
    const asks = question !== "none";
    const name = say(asks ? NAMES[progress] : "course:moment", index + 1, moments.length);
    const properties = {
      id: `lesson-moment-${index}`,
      className: `quiet ${asks ? progress : ""}`,
      ariaLabel: name,
      title: name,
      ariaCurrent: index === current ? "step" : null,
      onclick: () => go(index),
    };
    return element("button", properties, element("span", {}, asks ? SIGNS[progress] : ""));
  });
  return [
    step("lesson-previous", ChevronLeft, "course:previous", PREVIOUS_KEY, current - 1),
    element("nav", { ariaLabel: say("course:moments") }, ...marks),
    step("lesson-next", ChevronRight, "course:next", NEXT_KEY, current + 1),
  ];
}
