// Plays a tournament on several workers. The engine schedules and judges; this carries messages.
import type { Progress as Loading } from "../runner/types.ts";
import type { Say } from "../shell/app.ts";
import { pageAddress } from "../shell/dom.ts";
import type { Preferences } from "../shell/preferences.ts";
import { Bot, stopBuilding, whyNotBuilt } from "../workshop/bot.ts";
import { type Engine, onEveryCore, Problem } from "./engine.ts";
import type { OwnBot, Plan } from "./messages.ts";

/** Each of a game's programs has a worker and a runtime of its own. */
const MOST_GAMES_WITH_PROGRAMS = 4;

export interface RunHost {
  /** Holds the results. */
  engine: Engine;
  preferences: Preferences;
  say: Say;
  onProgress(): void;
  onGame(): void;
}

export class TournamentRun {
  /** Of a toolchain or a program, before the first game. */
  loading: Loading | undefined;
  /** That have ended. The report lags behind. */
  games: number;

  readonly #plan: Plan;
  readonly #host: RunHost;
  readonly #stopper = new AbortController();
  /** How much of each game under way has been played. */
  readonly #shares = new Map<number, number>();
  /** By bot. */
  readonly #firstTurns = new Map<number, { fault: string; errors: string }>();
  readonly #programs = new Set<Bot>();

  /** `games` have been played before. */
  constructor(plan: Plan, games: number, host: RunHost) {
    this.games = games;
    this.#plan = plan;
    this.#host = host;
    this.#stopper.signal.addEventListener("abort", () => {
      for (const program of this.#programs) program.close();
      if (this.loading) stopBuilding();
    });
  }

  /** In games, with parts of those under way. */
  get progress(): number {
    return [...this.#shares.values()].reduce((sum, share) => sum + share, this.games);
  }

  stop(): void {
    this.#stopper.abort();
  }

  /** Resolves once it has ended or stopped, and rejects for a bot that cannot play at all. */
  async play(): Promise<void> {
    const { engine, say } = this.#host;
    const own = this.#plan.bots.filter((bot) => "text" in bot);
    for (const bot of own) await this.#build(bot);
    const plan = JSON.stringify(this.#plan);
    await engine.call("startTournament", plan);
    let dead: number;
    try {
      const most = own.length > 0 ? MOST_GAMES_WITH_PROGRAMS : undefined;
      await onEveryCore(this.#stopper, (player) => this.#playGames(player, plan), most);
    } finally {
      dead = await engine.call("endTournament");
    }
    const first = this.#firstTurns.get(dead);
    const name = this.#plan.bots[dead]?.name ?? "";
    if (first) throw new Problem(() => say("league:dead_bot", name, first.fault), first.errors);
  }

  async #build(bot: OwnBot): Promise<void> {
    const { preferences, say, onProgress } = this.#host;
    const { signal } = this.#stopper;
    if (signal.aborted) return;
    const program = new Bot(preferences, bot, (loading) => {
      this.loading = loading;
      onProgress();
    });
    this.#programs.add(program);
    try {
      const refused = await program.build();
      if (!refused || signal.aborted) return;
      const why = (): string => whyNotBuilt(refused, preferences);
      throw new Problem(() => say("league:not_built", bot.name, why()), refused.errors);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.loading = undefined;
      this.#close(program);
    }
  }

  async #playGames(player: Engine, plan: string): Promise<void> {
    const { engine, preferences, onGame } = this.#host;
    const address = pageAddress();
    await player.call("joinTournament", plan, address, preferences.japanese);
    for (;;) {
      const game = await engine.call("nextGame");
      if (game < 0) return;
      const results = await this.#playGame(player, game);
      if (await engine.call("addGame", results)) this.stop();
      this.#shares.delete(game);
      this.games++;
      onGame();
    }
  }

  async #playGame(player: Engine, game: number): Promise<string> {
    const { signal } = this.#stopper;
    const programs = new Map<number, Bot>();
    try {
      signal.throwIfAborted();
      await player.call("startGame", game);
      for (;;) {
        signal.throwIfAborted();
        const { share, ask, results } = await player.call("playOn");
        this.#shares.set(game, share);
        this.#host.onProgress();
        if (results) return results;
        if (!ask) continue;
        const own = this.#plan.bots[ask.bot] as OwnBot;
        const program = programs.get(ask.bot) ?? new Bot(this.#host.preferences, own);
        programs.set(ask.bot, program);
        this.#programs.add(program);
        const exchange = await program.ask(ask.line, this.#plan.timeMs);
        signal.throwIfAborted();
        const { fault, timedOut } = await player.call("answerTurn", exchange);
        if (fault) program.restart();
        if (!this.#firstTurns.has(ask.bot))
          this.#firstTurns.set(ask.bot, { fault, errors: exchange.errors });
        if (await this.#host.engine.call("addTurn", game, ask.bot, fault !== "", timedOut))
          this.stop();
      }
    } finally {
      for (const program of programs.values()) this.#close(program);
    }
  }

  #close(program: Bot): void {
    program.close();
    this.#programs.delete(program);
  }
}
