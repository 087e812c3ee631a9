import { Play } from "lucide-static";
import { box, button, redraw } from "../editor/widgets.ts";
import { element } from "../shell/dom.ts";
import { inLanguage } from "./engine.ts";
import type { GameSet } from "./game_set.ts";
import type { Example, Weakness } from "./messages.ts";
import { reviewable } from "./review_run.ts";
import type { Review } from "./store.ts";
import { type Choice, labelled, note, select, span, withShares } from "./widgets.ts";
import { grouped, signed, type Words } from "./words.ts";

export interface DiagnosisActions {
  choose(bot: number): void;
  open(game: number, example: Example): void;
}

/** "Why does my bot lose?" */
export class DiagnosisView {
  readonly #chooser = box("");
  readonly #action = box("");
  readonly #findings = box("findings");
  readonly #intro = note("");
  readonly element = box(
    "stack",
    box("card", box("filters", this.#chooser, this.#action), this.#intro),
    this.#findings,
  );
  readonly #words: Words;
  readonly #actions: DiagnosisActions;
  #chooserDrawn = "";

  constructor(words: Words, actions: DiagnosisActions) {
    this.#words = words;
    this.#actions = actions;
  }

  draw(set: GameSet, bot: number): void {
    const { say } = this.#words;
    const names = this.#words.bots(set.report);
    const drawn = JSON.stringify([bot, names, say("league:bot")]);
    if (drawn !== this.#chooserDrawn) {
      const choices = names.map((name, index): Choice => [String(index), name]);
      const choose = (value: string): void => this.#actions.choose(Number(value));
      const menu = select("arena-reviewed", choices, String(bot), choose);
      redraw(this.#chooser, [labelled(say("league:bot"), menu)]);
      this.#chooserDrawn = drawn;
    }

    const review = set.reviews[bot];
    const games = reviewable(set.report, bot).length;
    const left = games - set.reviewed(bot);
    const start = button({
      id: "arena-review",
      label: say(left < games ? "league:review_rest" : "league:review_games", left),
      icon: Play,
      className: "primary",
      onclick: () => {
        set.review(bot);
        document.getElementById("arena-stop")?.focus();
      },
    });
    start.disabled = set.isBusy;
    const isDone = (review?.games.length ?? 0) === games;
    redraw(this.#action, isDone || set.reviewing?.bot === bot ? [] : [start]);
    this.#intro.textContent = this.#introduction(set, games, review);
    redraw(this.#findings, review ? this.#cards(set, bot, review, names) : []);
  }

  #introduction(set: GameSet, games: number, review: Review | undefined): string {
    const { say } = this.#words;
    if (review) return say("league:review_key", review.games.length, games);
    if (set.run) return say("league:review_later");
    return say(games > 0 ? "league:review_intro" : "league:review_needs_fields");
  }

  #cards(set: GameSet, bot: number, review: Review, names: string[]): HTMLElement[] {
    const { say } = this.#words;
    const { weaknesses } = inLanguage(review.diagnosis);
    const most = Math.max(1, ...weaknesses.flatMap((each) => [each.points, each.champion_points]));
    const bar = (className: string, name: string, points: number): HTMLElement[] => [
      element("dt", {}, name),
      element(
        "dd",
        {},
        withShares(span(`cost ${className}`), { length: points / most }),
        points < 0 ? signed(points) : grouped(points),
      ),
    ];
    const exampleItem = (example: Example, id: string): HTMLElement => {
      const number = review.games[example.game] ?? 0;
      const game = set.report.games.find((each) => each.number === number);
      const opponent = names[game?.bots.find((each) => each !== bot) ?? 0] ?? "";
      const where = say(
        "league:example",
        game?.file || String(number),
        opponent,
        game?.field ?? "",
      );
      const onclick = (): void => this.#actions.open(number, example);
      const parts = [span("link", where), span("", example.text)];
      return element("li", {}, element("button", { id, className: "quiet", onclick }, ...parts));
    };
    const cardOf = (weakness: Weakness): HTMLElement => {
      const { cause, title, points, champion_points, noise, clear, text, examples } = weakness;
      const gap = signed(points - champion_points) + (noise > 0 ? ` ± ${grouped(noise)}` : "");
      return box(
        clear ? "card weakness clear" : "card weakness",
        box(
          "",
          element("h3", {}, title),
          span("chip", say(clear ? "league:clear_gap" : "league:unclear_gap", gap)),
          element(
            "dl",
            { ariaLabel: say("league:points_lost") },
            ...bar("own", names[bot] ?? "", points),
            ...bar("champion", say("league:champion_instead"), champion_points),
          ),
          element("p", {}, text.join(inLanguage({ en: " ", ja: "" }))),
        ),
        examples.length > 0 &&
          box(
            "",
            element("h4", { className: "note" }, say("league:worst_examples")),
            element(
              "ul",
              {},
              ...examples.map((each, index) => exampleItem(each, `arena-${cause}-${index}`)),
            ),
          ),
      );
    };
    return weaknesses.map(cardOf);
  }
}
