import { ArrowRight } from "lucide-static";
import { box, button } from "../editor/widgets.ts";
import { element } from "../shell/dom.ts";
import type { Bar, Contents, Gains, Lesson, Moment } from "./engine.ts";
import { inLanguage } from "./shipped.ts";
import { paragraphs } from "./widgets.ts";

/** A whole number, however a keyboard or an input method writes it. */
function parseValue(text: string): number | undefined {
  const plain = text
    .normalize("NFKC")
    .replace(/[−–ー]/, "-")
    .replaceAll(/[\s,]/g, "");
  return /^[-+]?\d{1,15}$/.test(plain) ? Number(plain) : undefined;
}

/** The current moment as its reader sees it: the note, then its question or the answer. */
export class Reader {
  readonly #bar: Bar;
  readonly #value = element("input", { id: "lesson-value", autocomplete: "off" });
  /** These last only while one question is on screen. */
  readonly #ruledOut = new Set<number>();
  #gains: Gains | undefined;
  #awaitsMark = false;

  constructor(bar: Bar) {
    this.#bar = bar;
  }

  forget(): void {
    this.#value.value = "";
    this.#ruledOut.clear();
    this.#gains = undefined;
    this.#awaitsMark = false;
  }

  /** Call after each frame: that is when the planner's replies have arrived. */
  poll(lesson: Lesson): void {
    if (!this.#awaitsMark) return;
    const { app, act, say, tell } = this.#bar;
    const { page } = app.session;
    const gains: Gains | undefined = page.pollMark();
    if (page.isMarking()) return;
    this.#awaitsMark = false;
    this.#gains = gains;
    act(() => undefined);
    const horizon = lesson.moments[lesson.current]?.horizon ?? 1;
    if (!gains) tell(() => say("course:marking_failed"), "bad");
    else if (this.#asking) tell(() => say("course:wrong_turn", gains.readers, horizon), "bad");
  }

  get #asking(): boolean {
    return (JSON.parse(this.#bar.app.session.page.lesson()) as Lesson).asking;
  }

  draw(lesson: Lesson, moment: Moment): Contents {
    const { app, say, go } = this.#bar;
    const asks = moment.question !== "none";
    const text = paragraphs(inLanguage(moment.note, app.preferences.japanese));
    if (text.length === 0 && !asks) text.push(...paragraphs(say("course:no_note"), "note"));
    if (lesson.asking)
      return { text, prompt: this.#prompt(moment), actions: this.#replies(moment) };
    if (asks && moment.progress === "unanswered") {
      const onclick = (): void => go(lesson.current);
      const label = say("course:ask");
      return {
        text,
        actions: [button({ id: "lesson-ask", label, className: "primary", onclick })],
      };
    }
    if (asks) text.push(this.#answer(moment));
    if (lesson.current < lesson.moments.length - 1) {
      const onclick = (): void => go(lesson.current + 1);
      const parts = {
        id: "lesson-continue",
        label: say("course:continue"),
        icon: ArrowRight,
        onclick,
      };
      return { text, actions: [button({ ...parts, className: "primary" })] };
    }
    return { text: [...text, ...this.#score(lesson)], actions: this.#ending(lesson) };
  }

  #prompt({ question, horizon }: Moment): string {
    const { app, say } = this.#bar;
    if (app.session.page.game() === "territory") return say("course:ask_turn", horizon);
    if (question === "value") return say("course:ask_value");
    return say(question === "next_event" ? "course:ask_event" : "course:ask_move");
  }

  #replies({ question }: Moment): Node[] {
    const { app, say, act } = this.#bar;
    const giveUp = button({
      id: "lesson-give-up",
      label: say("course:give_up"),
      className: "quiet",
      onclick: () => act((page) => page.giveUp()),
    });
    if (question === "value") return [this.#valueForm(), giveUp];
    if (app.session.page.game() === "territory") {
      const parts = { id: "lesson-check", label: say("course:check_turn"), className: "primary" };
      return [button({ ...parts, onclick: () => this.#checkTurn() }), giveUp];
    }
    const labels = app.session.page.questionLines(false).split("\n").slice(0, -1);
    const choices = labels.map((label, index) =>
      button({
        id: `lesson-choice-${index}`,
        label,
        className: this.#ruledOut.has(index) ? "ruled-out" : "",
        onclick: () => {
          this.#ruledOut.add(index);
          this.#reply(index, () => say("course:wrong"));
          if (!this.#asking) this.#ruledOut.delete(index); // it was right, and undo may ask again
        },
      }),
    );
    return [box("choices", ...choices), giveUp];
  }

  #valueForm(): HTMLElement {
    const { say, tell } = this.#bar;
    this.#value.ariaLabel = say("course:your_value");
    this.#value.placeholder = this.#value.ariaLabel;
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      const value = parseValue(this.#value.value);
      if (value === undefined) tell(() => say("course:not_a_number"), "bad");
      else this.#reply(value, () => say("course:wrong_value", value));
      if (this.#value.isConnected) this.#value.select();
    };
    const check = element(
      "button",
      { id: "lesson-check", className: "primary" },
      say("course:check"),
    );
    return element("form", { onsubmit }, this.#value, check);
  }

  #reply(reply: number, ifWrong: () => string): void {
    if (this.#bar.act((page) => page.reply(reply)) && this.#asking) this.#bar.tell(ifWrong, "bad");
  }

  #checkTurn(): void {
    const { act, say, tell } = this.#bar;
    this.#awaitsMark = act((page) => page.reply(0));
    if (this.#awaitsMark) tell(() => say("course:marking"));
  }

  #answer({ progress, horizon, explanation }: Moment): HTMLElement {
    const { app, say } = this.#bar;
    const { page } = app.session;
    const solved = progress === "solved";
    const gains = solved && this.#gains;
    const byPlanner = `${gains ? say("course:both_gains", gains.readers, gains.planners) : ""}\n${say("course:assumed", horizon)}`;
    return box(
      `answer ${progress}`,
      element("strong", {}, say(solved ? "course:right" : "course:answer")),
      ...paragraphs(page.game() === "territory" ? byPlanner : page.questionLines(true)),
      ...paragraphs(inLanguage(explanation, app.preferences.japanese), "explanation"),
    );
  }

  #score({ moments }: Lesson): Node[] {
    const questions = moments.filter(({ question }) => question !== "none");
    const flawless = questions.filter(({ progress, misses }) => progress === "solved" && !misses);
    if (questions.length === 0 || moments.length === 1) return [];
    return paragraphs(this.#bar.say("course:score", flawless.length, questions.length), "score");
  }

  #ending({ moments }: Lesson): Node[] {
    const { say, act, showList } = this.#bar;
    if (moments.length === 1 && moments[0]?.question === "none") return [];
    const restart = (): void => {
      this.forget();
      act((page) => page.restartLesson());
    };
    return [
      button({ id: "lesson-restart", label: say("course:restart"), onclick: restart }),
      button({ id: "lesson-more", label: say("course:more"), onclick: showList }),
    ];
  }
}
