import { accepted, type Engine, onEveryCore } from "./engine.ts";
import type { GameRow, Report } from "./messages.ts";
import type { Review } from "./store.ts";

/** The games of a bot that can be reviewed. Wins count too, or it would not compare with champion. */
export const reviewable = (report: Report, bot: number): GameRow[] =>
  report.games.filter((game) => game.bots.includes(bot) && game.has_field !== false);

/** Reviews one bot's games on several workers. After a stop it goes on with those that are left. */
export class ReviewRun {
  readonly bot: number;
  /** By game. */
  readonly #diagnoses = new Map<number, number[]>();
  #stopper = new AbortController();

  constructor(bot: number) {
    this.bot = bot;
  }

  get done(): number {
    return this.#diagnoses.size;
  }

  stop(): void {
    this.#stopper.abort();
  }

  /** `engine` holds the games. */
  async play(engine: Engine, report: Report, onReview: (review: Review) => void): Promise<void> {
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    const left = reviewable(report, this.bot).filter(({ number }) => !this.#diagnoses.has(number));
    await onEveryCore(this.#stopper, async (reviewer) => {
      for (let game = left.shift(); game; game = left.shift()) {
        const link = await accepted(engine.call("linkToGame", game.number, ""));
        const side = game.bots.indexOf(this.bot);
        const opponent = report.bots[game.bots[1 - side] ?? 0]?.name ?? "";
        signal.throwIfAborted();
        const diagnosis = await accepted(reviewer.call("diagnoseGame", link, side, opponent));
        this.#diagnoses.set(game.number, diagnosis);
        onReview(await this.#sum(engine));
      }
    });
  }

  /** In the games' order, so that the number of workers changes nothing. */
  async #sum(engine: Engine): Promise<Review> {
    const inOrder = [...this.#diagnoses].sort(([a], [b]) => a - b);
    const { value } = await engine.call(
      "sumDiagnoses",
      inOrder.map(([, diagnosis]) => diagnosis),
    );
    return { diagnosis: value, games: inOrder.map(([game]) => game) };
  }
}
