import type { Arena } from "../arena/arena_view.ts";
import type { Address } from "./address.ts";
import type { App } from "./app.ts";
import { byId } from "./dom.ts";
import type { NamedText } from "./session.ts";
import { nextTask } from "./throttle.ts";

/** Whether a text is meant as arena results, judged by its first object. The engine reads it. */
export const isResults = (text: string): boolean =>
  /"type"\s*:\s*"(arena|game)"/.test(/\{.*/.exec(text.slice(0, 2 ** 20))?.[0] ?? "") &&
  /^\s*(```.*\s+)?\[?\{/.test(text.slice(0, 1000));

const isField = ({ name }: NamedText): boolean => /\.csv$/i.test(name);

/** The arena's place over the study. address.ts says when it shows, and web/arena fills it. */
export class ArenaPanel {
  readonly #panel = byId("arena");
  readonly #toggle = byId("toggle-arena");
  readonly #app: App;
  readonly #address: Address;
  #arena: Promise<Arena | undefined> | undefined;
  /** The document of the game that was opened from it last. */
  #game = -1;
  /** Where the person was in it. */
  #left: { focus: Element | null; scrolls: [Element, number][] } | undefined;
  #expectsRecords = false;

  constructor(app: App, address: Address) {
    this.#app = app;
    this.#address = address;
    const { session, preferences } = app;
    address.onWritten = () => this.#show(address.showsArena);
    preferences.addEventListener("change", () => this.#label());
    for (const button of [this.#toggle, byId("back-to-arena")])
      button.addEventListener("click", () => this.#go(!this.#isOpen));
    session.divert = (texts) => this.#take(texts);
    session.on("acted", async ({ kind }, refusal) => {
      const { page } = session;
      const isSet = this.#expectsRecords && page.game() === "territory" && page.hasSeveralCases();
      this.#expectsRecords = false;
      if (kind === "file" && isSet && !refusal) {
        await nextTask();
        const link = await session.link(false, false);
        (await this.#go(true))?.openRecords(link);
      } else if (kind === "file" || kind === "paste") {
        this.#go(false);
      }
    });
  }

  get #isOpen(): boolean {
    return !this.#panel.hidden;
  }

  /** Takes results and, while it is open, bots and fields. Gives back the rest. */
  #take(texts: NamedText[]): NamedText[] {
    const results = texts.filter(({ text }) => isResults(text));
    if (results.length > 0) this.#go(true)?.then((arena) => arena?.openResults(results));
    const rest = texts.filter((each) => !results.includes(each));
    const isForForm = (each: NamedText): boolean =>
      isField(each) || this.#app.session.readSource(each.text, each.name) !== undefined;
    const records = rest.filter((each) => !isForForm(each));
    this.#expectsRecords = records.length > (this.#isOpen ? 0 : 1);
    if (!this.#isOpen || records.length > 0) return rest;
    if (rest.length > 0) this.#arena?.then((arena) => arena?.addToForm(rest));
    return [];
  }

  #go(open: boolean): Promise<Arena | undefined> | undefined {
    this.#address.showArena(open);
    return this.#arena;
  }

  #show(open: boolean): void {
    if (open !== this.#isOpen) {
      const sides = [this.#panel, ...this.#panel.children];
      const hasFocus = this.#panel.contains(document.activeElement);
      if (!open) {
        const scrolls = sides.map((side): [Element, number] => [side, side.scrollTop]);
        this.#left = { focus: hasFocus ? document.activeElement : null, scrolls };
      }
      this.#panel.hidden = !open;
      document.body.classList.toggle("in-arena", open);
      this.#app.stage.redraw();
      if (open) this.#enter();
      else if (hasFocus) byId("canvas").focus();
    }
    this.#label();
  }

  async #enter(): Promise<void> {
    for (const [side, top] of this.#left?.scrolls ?? []) side.scrollTop = top;
    document.getElementById(this.#left?.focus?.id ?? "")?.focus({ preventScroll: true });
    this.#arena ??= this.#load();
    await (await this.#arena)?.enter();
  }

  #label(): void {
    const { session, say } = this.#app;
    const leadsBack = !this.#isOpen && session.page.document() === this.#game;
    this.#toggle.hidden = !this.#isOpen && session.page.game() !== "territory";
    this.#toggle.ariaExpanded = String(this.#isOpen);
    this.#toggle.classList.toggle("primary", leadsBack);
    document.body.classList.toggle("from-arena", leadsBack);
    const closed = leadsBack ? "page:back_to_arena" : "page:arena";
    byId("toggle-arena-label").textContent = say(this.#isOpen ? "page:close_arena" : closed);
  }

  async #load(): Promise<Arena | undefined> {
    const { session, notify, say } = this.#app;
    const showGame = async (link: string, name: string): Promise<void> => {
      // As an example, it stays out of Recent until it is changed, and the person's bot comes along.
      await session.load(link, "example", { name });
      this.#game = session.page.document();
      this.#go(false);
      this.#label();
    };
    try {
      const { createArena } = await import("../arena/arena_view.ts");
      return await createArena(this.#app, { panel: this.#panel, showGame });
    } catch {
      this.#arena = undefined;
      this.#go(false);
      notify(() => say("page:no_arena"));
      return undefined;
    }
  }
}
