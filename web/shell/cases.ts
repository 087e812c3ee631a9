import type { App } from "./app.ts";
import type { Documents } from "./documents.ts";
import { byId, element } from "./dom.ts";

interface Example {
  game: string;
  titleKind: string;
  text: string;
}

/** Puts a document on screen. Finding one takes time, and opening it takes none. */
type Opener = () => unknown;

/** The ways to another document: the games' tabs, their examples, and work that is stored. */
export class Cases {
  /** Resolves once the document last asked for is on screen. */
  settled: Promise<void> = Promise.resolve();

  onChosen = (): void => {};

  readonly #app: App;
  readonly #documents: Documents;
  readonly #examples: Example[];
  #wishes = 0;

  constructor(app: App, documents: Documents) {
    this.#app = app;
    this.#documents = documents;
    const { session } = app;
    const { page } = session;
    this.#examples = page.examples() as Example[];

    for (const tab of byId("games").querySelectorAll("button")) {
      const game = tab.dataset.game ?? "";
      tab.addEventListener("click", () => this.openGame(game));
      session.on("switched", () => {
        tab.ariaCurrent = String(page.game() === game);
      });
    }
    session.on("switched", () => this.#wishes++);
    byId("cases").addEventListener("beforetoggle", () => this.#listExamples());
  }

  /** Opens what `find` finds, unless the person has moved on meanwhile. */
  navigate(find: () => Promise<Opener>): Promise<void> {
    const wish = ++this.#wishes;
    this.settled = find().then(async (open) => {
      if (wish === this.#wishes) await open();
    });
    return this.settled;
  }

  /** The latest work, in one game or in any, else that game's first example. */
  async findLatest(game?: string): Promise<Opener> {
    const id = await this.#documents.latest(game);
    const stored = id === undefined ? undefined : await this.#documents.fetch(id);
    const example = this.#examples.find((each) => each.game === (game ?? "speed"));
    return () => stored?.() || (example && this.#openExample(example, "default"));
  }

  openGame(game: string): Promise<void> {
    return this.#choose(() => this.findLatest(game));
  }

  openExample(titleKind: string): void {
    const example = this.#examples.find((each) => each.titleKind === titleKind);
    if (example) this.#openExample(example, "example");
  }

  open(id: string): void {
    const { notify, say } = this.#app;
    this.#choose(async () => {
      const stored = await this.#documents.fetch(id);
      return () => stored?.() || notify(() => say("page:work_unreadable"));
    });
  }

  /** The document that is chosen may be the one that a bad link or the first screen covers. */
  async #choose(find: () => Promise<Opener>): Promise<void> {
    await this.navigate(find);
    if (!byId("bad-link").hidden) byId("leave-link").click();
    else this.onChosen();
  }

  #openExample({ text, titleKind }: Example, origin: "default" | "example"): void {
    this.#app.session.load(text, origin, { name: this.#app.say(titleKind) });
  }

  #listExamples(): void {
    const { session, say } = this.#app;
    const items = this.#examples
      .filter(({ game }) => game === session.page.game())
      .map((example) => {
        const onclick = (): void => {
          closeCases();
          this.#openExample(example, "example");
        };
        const title = say(example.titleKind);
        return element("li", {}, element("button", { className: "quiet", onclick }, title));
      });
    byId("examples").replaceChildren(...items);
  }
}

export function closeCases(): void {
  byId("cases").hidePopover();
  byId("canvas").focus();
}
