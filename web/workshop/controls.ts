import { FastForward, MessageCircleQuestion, Play, Square, StepForward } from "lucide-static";
import {
  loadingWords,
  MODIFIER,
  ProgressLine,
  type ProgressWords,
} from "../editor/progress_line.ts";
import { box, button } from "../editor/widgets.ts";
import type { Language } from "../runner/types.ts";
import type { Say } from "../shell/app.ts";
import { element } from "../shell/dom.ts";
import { browserStore } from "../shell/storage.ts";
import type { Step } from "./bot_runs.ts";
import type { MatchChoice, Status } from "./feed.ts";

export interface ControlActions {
  play(): void;
  ask(): void;
  resume(): void;
  hurry(): void;
  stop(): void;
}

export interface Work {
  isBusy: boolean;
  step: Step | undefined;
  language: Language;
}

const FIRST_OPPONENT = "beginner";

/** A menu whose choice this browser remembers. */
class Menu {
  readonly element: HTMLSelectElement;
  readonly #usual: string;

  constructor(id: string, usual: string) {
    this.#usual = usual;
    this.element = element("select", { id });
    this.element.addEventListener("change", () => browserStore.set(id, this.element.value));
  }

  fill(label: string, options: [value: string, text: string][]): void {
    const menu = this.element;
    const chosen = menu.value || browserStore.get(menu.id);
    menu.ariaLabel = menu.title = label;
    menu.replaceChildren(...options.map(([value, text]) => element("option", { value }, text)));
    menu.value = options.find(([value]) => value === chosen)?.[0] ?? this.#usual;
  }
}

/** Play, with its opponent, side and field; Ask; and what is under way. */
export class Controls {
  readonly element = box("actions bot-actions");
  readonly #say: Say;
  readonly #sayInPage: Say;
  readonly #opponent = new Menu("bot-opponent", FIRST_OPPONENT);
  readonly #side = new Menu("bot-side", "first");
  readonly #field = new Menu("bot-field", "same");
  readonly #buttons: Record<keyof ControlActions, HTMLButtonElement>;
  readonly #progress = new ProgressLine();
  #filledFor = "";

  constructor(say: Say, sayInPage: Say, actions: ControlActions) {
    this.#say = say;
    this.#sayInPage = sayInPage;
    const make = (name: keyof ControlActions, icon: string, className = ""): HTMLButtonElement =>
      button({ id: `bot-${name}`, label: "", icon, className, onclick: actions[name] });
    this.#buttons = {
      play: make("play", Play, "primary"),
      ask: make("ask", MessageCircleQuestion),
      resume: make("resume", StepForward),
      hurry: make("hurry", FastForward),
      stop: make("stop", Square),
    };
    const { play, ask, resume, hurry, stop } = this.#buttons;
    const menus = [this.#opponent, this.#side, this.#field].map((menu) => menu.element);
    this.element.append(
      box("match", play, ...menus),
      box("status", ask, this.#progress.words, resume, hurry, stop),
      this.#progress.bar,
    );
  }

  get choice(): MatchChoice {
    const opponent = this.#opponent.element.value;
    return {
      opponent: opponent === "person" ? "" : opponent,
      movesFirst: this.#side.element.value === "first",
      onNewField: this.#field.element.value === "new",
    };
  }

  show(status: Status, work: Work): void {
    const say = this.#say;
    const { game, turn, canPlay } = status;
    const isRunning = work.isBusy || game === "running" || game === "asking";
    this.#fillMenus(status.builtInBots);
    this.#label("play", say("workshop:play"), say("workshop:play_title", MODIFIER));
    this.#label(
      "ask",
      canPlay ? say("workshop:ask", turn + 1) : say("workshop:ask_over"),
      canPlay ? say("workshop:ask_title", MODIFIER) : say("workshop:ask_over_title"),
    );
    this.#label("resume", say("workshop:resume"));
    this.#label("hurry", say("workshop:hurry"));
    this.#label("stop", say("code:stop"));

    const { play, ask, resume, hurry, stop } = this.#buttons;
    const focused = document.activeElement;
    ask.disabled = !canPlay;
    ask.hidden = isRunning;
    resume.hidden = isRunning || game !== "paused";
    hurry.hidden = game !== "running";
    stop.hidden = !isRunning;
    // The focus passes to the button that takes the place of its own.
    if ([ask, resume, hurry, stop].some((each) => each === focused && each.hidden)) {
      (isRunning ? stop : canPlay ? ask : play).focus();
    }
    this.element.dataset.state = isRunning ? "running" : "idle";
    const words: ProgressWords = isRunning ? this.#words(status, work) : [""];
    this.#progress.show(...words);
    this.#progress.bar.hidden = !isRunning;
  }

  #words({ game, turn, turnLimit }: Status, work: Work): ProgressWords {
    const say = this.#say;
    const { step, language } = work;
    if (step?.phase === "catching-up") {
      const { done, total } = step;
      return [say("workshop:catching_up"), say("workshop:count", done, total), done / total];
    }
    if (step && step.phase !== "running") return loadingWords(step, language, say);
    if (game !== "running") return [say(game === "asking" ? "workshop:thinking" : "code:starting")];
    return [say("workshop:match_on"), say("workshop:count", turn, turnLimit), turn / turnLimit];
  }

  #label(name: keyof ControlActions, label: string, title = ""): void {
    const words = this.#buttons[name].lastElementChild as Element;
    if (words.textContent !== label) words.textContent = label;
    this.#buttons[name].title = title;
  }

  #fillMenus(bots: string[]): void {
    const say = this.#say;
    const key = `${say("workshop:opponent")} ${bots}`;
    if (key === this.#filledFor) return;
    this.#filledFor = key;
    const against = (name: string): string => say("workshop:against", name);
    this.#opponent.fill(say("workshop:opponent"), [
      ...bots.map((bot): [string, string] => [bot, against(this.#sayInPage(`bots:${bot}`))]),
      ["program", against(say("workshop:itself"))],
      ["person", against(say("workshop:you"))],
    ]);
    this.#side.fill(say("workshop:side"), [
      ["first", say("workshop:first")],
      ["second", say("workshop:second")],
    ]);
    this.#field.fill(say("workshop:field"), [
      ["same", say("workshop:same_field")],
      ["new", say("workshop:new_field")],
    ]);
  }
}
