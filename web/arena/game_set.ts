import type { Say } from "../shell/app.ts";
import type { Preferences } from "../shell/preferences.ts";
import type { NamedText } from "../shell/session.ts";
import { accepted, newEngine, Problem } from "./engine.ts";
import type { Both, Example, Plan, Report } from "./messages.ts";
import { ReviewRun } from "./review_run.ts";
import * as store from "./store.ts";
import { TournamentRun } from "./tournament_run.ts";

const REFRESH_MILLISECONDS = 400;
/** Of the time, at most one part in so many goes to reporting on a long run and saving it. */
const REFRESH_SHARE = 5;

const NO_COUNT = { games: 0, wins: 0, draws: 0, losses: 0, score: 0, margin: 0 };

export interface SetHost {
  preferences: Preferences;
  say: Say;
  /** `what` is "progress" if only a run's progress has changed. */
  onChange(set: GameSet, what: "progress" | "all"): void;
  checksum(text: string): number;
}

/** A tournament's results or some records, with the work under way on them. It saves itself. */
export class GameSet {
  id = "";
  report: Report = { ranking: [], bots: [], first_mover: NO_COUNT, fields: [], games: [] };
  plan: Plan | undefined;
  notes: Both<string[]> = { en: [], ja: [] };
  reviews: store.Reviews = {};
  run: TournamentRun | undefined;
  reviewing: ReviewRun | undefined;
  /** Why the last run or review ended. */
  problem: unknown;
  /** Whether the browser has refused to store it. */
  unsaved = false;

  readonly #host: SetHost;
  readonly #engine = newEngine();
  readonly #reviewRuns = new Map<number, ReviewRun>();
  #closed = false;

  private constructor(host: SetHost) {
    this.#host = host;
  }

  static ofPlan(host: SetHost, plan: Plan): Promise<GameSet> {
    return GameSet.#make(host, async (set) => {
      set.id = `run-${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;
      await set.#read({ text: "", plan });
    });
  }

  static ofResults(host: SetHost, files: NamedText[]): Promise<GameSet> {
    return GameSet.#make(host, async (set) => {
      set.notes = await accepted(set.#engine.call("openResults", files));
      await set.#nameByContents("results");
    });
  }

  /** `link` is to a study of several matches. */
  static ofRecords(host: SetHost, link: string): Promise<GameSet> {
    return GameSet.#make(host, async (set) => {
      await accepted(set.#engine.call("openRecords", link, store.readFieldLibrary()));
      await set.#nameByContents("records");
    });
  }

  static stored(host: SetHost, id: string): Promise<GameSet> {
    return GameSet.#make(host, async (set) => {
      const content = await store.readSet(id);
      if (!content) throw new Problem(() => host.say("league:gone"));
      set.id = id;
      await set.#read(content);
    });
  }

  static async #make(host: SetHost, fill: (set: GameSet) => Promise<void>): Promise<GameSet> {
    const set = new GameSet(host);
    try {
      await fill(set);
      set.reviews = await store.readReviews(set.id);
      await set.relist();
      return set;
    } catch (error) {
      set.close();
      throw error;
    }
  }

  get isRecords(): boolean {
    return this.id.startsWith("records-");
  }

  get isBusy(): boolean {
    return this.run !== undefined || this.reviewing !== undefined;
  }

  get entry(): store.Entry {
    const { id, isRecords, report } = this;
    const bots = report.bots.map(({ name }) => name);
    return { id, savedAt: Date.now(), bots, games: report.games.length, isRecords };
  }

  text(): Promise<string> {
    return this.#engine.call("writeSet");
  }

  linkTo(game: number, example?: Example): Promise<string> {
    return accepted(this.#engine.call("linkToGame", game, example ? JSON.stringify(example) : ""));
  }

  async relist(): Promise<void> {
    this.report = await this.#engine.call("listSet", this.#host.preferences.japanese);
  }

  /** Lets records that lack their field find it among those that the browser now remembers. */
  async findFields(): Promise<void> {
    if (!this.report.games.some((game) => game.has_field === false)) return;
    await this.#read({ text: await this.text() });
    await this.#refresh();
  }

  async save(): Promise<void> {
    if (this.report.games.length === 0) return;
    const content = { text: await this.text(), plan: this.plan };
    if (!this.#closed) this.unsaved = !(await store.saveSet(this.entry, content));
  }

  /** Plays the games that the plan has and the results lack. */
  async play(): Promise<void> {
    const { plan } = this;
    if (!plan || this.isBusy) return;
    const { preferences, say, onChange } = this.#host;
    let isRefreshing = false;
    let isStale = false;
    const keepFresh = async (): Promise<void> => {
      isRefreshing = true;
      while (isStale && this.run === run) {
        isStale = false;
        const began = performance.now();
        await this.#refresh();
        const pause = Math.max(REFRESH_MILLISECONDS, REFRESH_SHARE * (performance.now() - began));
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
      isRefreshing = false;
    };
    const run = new TournamentRun(plan, this.report.games.length, {
      engine: this.#engine,
      preferences,
      say,
      onProgress: () => onChange(this, "progress"),
      onGame: () => {
        isStale = true;
        if (!isRefreshing) keepFresh().catch(() => undefined); // the last refresh tells of a failure
      },
    });
    this.run = run;
    await this.#work(() =>
      this.#inOneTab(async () => {
        // Another tab may have played on since this one read them.
        const stored = this.unsaved ? undefined : await store.readSet(this.id);
        if (stored) await this.#read(stored);
        await run.play().finally(() => this.#closed || this.#refresh());
      }),
    );
  }

  /** How many of a bot's games this tab has reviewed, from which `review` would go on. */
  reviewed(bot: number): number {
    return this.#reviewRuns.get(bot)?.done ?? 0;
  }

  async review(bot: number): Promise<void> {
    if (this.isBusy) return;
    const run = this.#reviewRuns.get(bot) ?? new ReviewRun(bot);
    this.#reviewRuns.set(bot, run);
    this.reviewing = run;
    await this.#work(() =>
      run.play(this.#engine, this.report, (review) => {
        // A review that starts again after a reload must not replace a fuller one.
        if (review.games.length >= (this.reviews[bot]?.games.length ?? 0)) {
          this.reviews[bot] = review;
          store.saveReviews(this.id, this.reviews);
        }
        this.#host.onChange(this, "all");
      }),
    );
  }

  stop(): void {
    this.run?.stop();
    this.reviewing?.stop();
  }

  close(): void {
    this.#closed = true;
    this.stop();
    this.#engine.stop();
  }

  async #work(perform: () => Promise<void>): Promise<void> {
    this.problem = undefined;
    this.#host.onChange(this, "all");
    await perform().catch((error) => {
      this.problem = error;
    });
    this.run = this.reviewing = undefined;
    if (this.#closed) this.#engine.stop();
    else this.#host.onChange(this, "all");
  }

  /** A page served over plain HTTP has no locks. */
  async #inOneTab(perform: () => Promise<void>): Promise<void> {
    if (!navigator.locks) return perform();
    await navigator.locks.request(`plyground.${this.id}`, { ifAvailable: true }, (lock) => {
      if (!lock) throw new Problem(() => this.#host.say("league:other_tab"));
      return perform();
    });
  }

  async #refresh(): Promise<void> {
    await this.relist();
    await this.save();
    this.#host.onChange(this, "all");
  }

  async #read({ text, plan }: store.Content): Promise<void> {
    const engine = this.#engine;
    this.plan = plan;
    if (plan) await accepted(engine.call("openPlan", JSON.stringify(plan), text));
    else if (this.isRecords)
      await accepted(engine.call("openRecords", text, store.readFieldLibrary()));
    else await accepted(engine.call("openResults", [{ name: "", text }]));
  }

  /** So that opening the same games again finds their reviews, and lists them once. */
  async #nameByContents(kind: "results" | "records"): Promise<void> {
    const text = await this.text();
    this.id = `${kind}-${text.length}-${this.#host.checksum(text)}`;
  }
}
