import { ArrowLeftToLine, ArrowRightToLine, Camera, Plus, Trash2 } from "lucide-static";
import { box, button } from "../editor/widgets.ts";
import { RUN_MILLISECONDS } from "../shell/code.ts";
import { element } from "../shell/dom.ts";
import {
  type Bar,
  type Contents,
  type Lesson,
  type Moment,
  QUESTIONS,
  type Question,
  TEXTS,
} from "./engine.ts";
import { iconButton } from "./widgets.ts";

/** In UTF-16 units, each at most three of the bytes that the engine counts. */
const MOST_IN_TITLE = 100;
const MOST_IN_TEXT = 1000;
const MOST_TURNS = 10;

const OFFERED: Record<string, Question[]> = {
  speed: ["none", "next_event"],
  invisible: ["none", "value", "best_move"],
  territory: ["none", "best_move"],
};

const KIND_NAMES: Record<Question, string> = {
  none: "course:kind_none",
  value: "course:kind_value",
  next_event: "course:kind_next_event",
  best_move: "course:kind_best_move",
};

/** The current moment as its author edits it. */
export class Author {
  readonly #bar: Bar;
  readonly #fields = {
    title: element("input", { id: "lesson-title", maxLength: MOST_IN_TITLE, autocomplete: "off" }),
    note: element("textarea", { id: "lesson-note", maxLength: MOST_IN_TEXT, rows: 4 }),
    explanation: element("textarea", {
      id: "lesson-explanation",
      maxLength: MOST_IN_TEXT,
      rows: 3,
    }),
  };

  /** `typed` is told of each keystroke, after which nothing may be redrawn: that would end an input method's composition. */
  constructor(bar: Bar, typed: () => void) {
    this.#bar = bar;
    const { session } = bar.app;
    for (const [which, name] of TEXTS.entries()) {
      const field: HTMLElement & { value: string } = this.#fields[name];
      let lastKeystroke = Number.NEGATIVE_INFINITY;
      field.addEventListener("input", () => {
        const continuesRun = performance.now() - lastKeystroke < RUN_MILLISECONDS;
        lastKeystroke = performance.now();
        const fault = session.page.writeLesson(which, field.value.toWellFormed(), continuesRun);
        if (fault) bar.tell(() => fault.message, "bad");
        typed();
        session.notice();
      });
      // The field's undo is the document's.
      field.addEventListener("keydown", (event) => {
        const key = event.key.toLowerCase();
        if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
        event.preventDefault();
        session.travel(key === "y" || event.shiftKey ? "redo" : "undo");
      });
    }
  }

  add(): void {
    if (this.#bar.act((page) => page.addMoment())) this.#fields.note.focus();
  }

  draw(lesson: Lesson, moment: Moment): Contents {
    const { app, say } = this.#bar;
    const { title, note, explanation } = this.#fields;
    const labelled = (kind: string, control: HTMLElement): HTMLElement =>
      element("label", {}, element("span", { className: "note" }, say(kind)), control);
    title.value = lesson.title;
    note.value = moment.note;
    note.placeholder = say("course:note_hint");
    explanation.value = moment.explanation;
    const asks = moment.question !== "none";
    const judged = asks && app.session.page.game() === "territory";
    const text = [
      labelled("course:note", note),
      labelled("course:question", this.#questionMenu(moment)),
      judged && labelled("course:horizon", this.#horizonMenu(moment)),
      asks && labelled("course:explanation", explanation),
      this.#tools(lesson),
      labelled("course:title", title),
    ].filter((part) => part !== false);
    const add = button({
      id: "lesson-add",
      label: say("course:add"),
      title: say("course:add_hint"),
      icon: Plus,
      className: "primary",
      onclick: () => this.add(),
    });
    return { text, actions: [add] };
  }

  #questionMenu({ question }: Moment): HTMLElement {
    const { app, say, act } = this.#bar;
    const options = (OFFERED[app.session.page.game()] ?? []).map((value) =>
      element("option", { value, selected: value === question }, say(KIND_NAMES[value])),
    );
    const menu = element("select", { id: "lesson-question" }, ...options);
    menu.onchange = () =>
      act((page) => page.setQuestion(QUESTIONS.indexOf(menu.value as Question)));
    return menu;
  }

  #horizonMenu({ horizon }: Moment): HTMLElement {
    const options = Array.from({ length: MOST_TURNS }, (_, index) =>
      element("option", { selected: index + 1 === horizon }, String(index + 1)),
    );
    const menu = element("select", { id: "lesson-horizon" }, ...options);
    menu.onchange = () => this.#bar.act((page) => void page.setHorizon(Number(menu.value)));
    return menu;
  }

  #tools({ current, moments }: Lesson): HTMLElement {
    const { say, act, tell } = this.#bar;
    const move = (id: string, svg: string, kind: string, to: number): HTMLElement =>
      iconButton(id, svg, say(kind), () => act((page) => void page.moveMoment(to)), !moments[to]);
    const retake = (): void => {
      if (act((page) => page.retakeMoment())) tell(() => say("course:retaken"));
    };
    const remove = (): boolean => act((page) => void page.removeMoment());
    return box(
      "buttons",
      move("lesson-earlier", ArrowLeftToLine, "course:earlier", current - 1),
      move("lesson-later", ArrowRightToLine, "course:later", current + 1),
      iconButton("lesson-retake", Camera, say("course:retake"), retake),
      iconButton("lesson-remove", Trash2, say("course:remove"), remove),
    );
  }
}
