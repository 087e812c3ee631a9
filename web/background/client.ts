import type { Page, StoredDocument } from "page-module";
import { asset } from "../shell/assets.ts";
import { type Content, isLong, type LoadRequest } from "../shell/content.ts";
import { ModuleWorker } from "../shell/module_worker.ts";
import { solveAhead } from "../shell/solve_ahead.ts";
import { nextTask } from "../shell/throttle.ts";
import { asDocument, feedDeals, type LongDeals } from "./handover.ts";
import type { Calls, Change, Outcome, Questions } from "./messages.ts";

/** Hands what would hold the page up to a copy of its module in a worker. */
export class Background {
  readonly #page: Page;
  readonly #isJapanese: () => boolean;
  /** The page numbers them from 1. */
  readonly #deals: LongDeals[] = [];

  constructor(page: Page, isJapanese: () => boolean) {
    this.#page = page;
    this.#isJapanese = isJapanese;
  }

  /** The document on screen, without its code. */
  store(): Content {
    const { dealsNumber, ...rest } = this.#page.store();
    return { ...(rest as Content), deals: this.#deals[dealsNumber - 1] };
  }

  /** Gives the page a document's deals a piece at a time. It can then take the document at once. */
  async handOver(content: Content): Promise<StoredDocument> {
    const { deals } = content;
    if (!deals) {
      if (isLong(content.link)) await nextTask(); // it has only just arrived
      await solveAhead(this.#page, content.link);
      const stored = asDocument(content, 0);
      if (isLong(content.link)) await nextTask();
      return stored;
    }
    const known = this.#deals.find(
      ({ digest, text }) => digest === deals.digest && text === deals.text,
    );
    const number = this.#deals.push(known ?? deals);
    await nextTask(); // the text has only just arrived
    for (const _ of feedDeals(this.#page, number, deals)) await nextTask();
    return asDocument(content, number);
  }

  /** Undefined if no worker is to be had, as when the connection has gone. */
  async read(request: LoadRequest): Promise<Outcome | undefined> {
    const page = this.#page;
    // Territory's files may join or complete the matches on screen.
    const matches =
      page.game() === "territory" ? { ...this.store(), unread: undefined } : undefined;
    const fields = page.fields();
    const outcome = await this.#call(matches, (worker) => worker.call("read", request));
    if (outcome && outcome.fields !== fields) page.setFields(outcome.fields);
    return outcome;
  }

  /** What a text makes of the study on screen. */
  change(name: Change, text: string): Promise<Outcome | undefined> {
    const content = { ...this.store(), unread: undefined };
    return this.#call(content, (worker) => worker.call("change", name, text));
  }

  /** Asks a copy that has `content`, or the page itself if no worker is to be had. */
  async ask(content: Content, name: keyof Questions, values: unknown[]): Promise<string> {
    const answer = await this.#call(content, (worker) => worker.call("ask", name, values));
    return answer ?? Reflect.apply(this.#page[name], this.#page, values);
  }

  /** The worker ends with the call, which frees its memory. */
  async #call<Reply>(
    content: Content | undefined,
    call: (worker: ModuleWorker<Calls>) => Promise<Reply>,
  ): Promise<Reply | undefined> {
    const setting = { japanese: this.#isJapanese(), fields: this.#page.fields(), content };
    const worker = new ModuleWorker<Calls>("page", "background");
    try {
      await worker.call("start", await asset(setting.japanese ? "ja.json" : "en.json"), setting);
      return await call(worker);
    } catch {
      return undefined;
    } finally {
      worker.stop();
    }
  }
}
