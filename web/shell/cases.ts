import type { App } from "./app.ts";
import type { Autosave } from "./autosave.ts";
import { byId, element } from "./dom.ts";
import { type Draft, listDrafts } from "./draft_store.ts";
import { gameName } from "./results.ts";

interface Example {
  game: string;
  titleKind: string;
  text: string;
}

/** The header's ways to another case: the games, their examples, and recent work. */
export class Cases {
  readonly #app: App;
  readonly #autosave: Autosave;
  readonly #examples: Example[];

  constructor(app: App, autosave: Autosave) {
    this.#app = app;
    this.#autosave = autosave;
    const { page } = app.session;
    this.#examples = page.examples() as Example[];

    for (const tab of byId("games").querySelectorAll("button")) {
      const game = tab.dataset.game ?? "";
      tab.addEventListener("click", () => page.game() !== game && this.#switchTo(game));
      app.session.on("changed", () => {
        tab.ariaCurrent = String(page.game() === game);
      });
    }
    byId("cases").addEventListener("beforetoggle", () => this.#fillMenu());
  }

  /** Opens a draft if there is one and it opens, else a game's first example. */
  async resume(draft: Draft | undefined, game = "speed"): Promise<void> {
    if (draft && (await this.#autosave.open(draft))) return;
    const example = this.#examples.find((each) => each.game === game);
    if (example) this.#app.session.load(example.text, { source: "example" });
  }

  #switchTo(game: string): void {
    const latest = listDrafts().find((draft) => draft.game === game);
    this.resume(latest, game);
  }

  async #reopen(draft: Draft): Promise<void> {
    if (!(await this.#autosave.open(draft))) this.#app.notify(this.#app.say("page:draft_lost"));
  }

  #fillMenu(): void {
    const { session, say } = this.#app;
    this.#autosave.flush();
    const examples = this.#examples
      .filter(({ game }) => game === session.page.game())
      .map(({ titleKind, text }) =>
        menuItem(say(titleKind), "", () => session.load(text, { source: "example" })),
      );
    const when = new Intl.DateTimeFormat(document.documentElement.lang, {
      month: "numeric",
      day: "numeric",
      hour: "numeric",
      minute: "numeric",
    });
    const recent = listDrafts()
      .filter(({ own }) => own)
      .map((draft) =>
        menuItem(`${say(gameName(draft.game))} · ${draft.label}`, when.format(draft.savedAt), () =>
          this.#reopen(draft),
        ),
      );
    byId("examples").replaceChildren(...examples);
    byId("recent").replaceChildren(...recent);
    byId("no-recent").hidden = recent.length > 0;
  }
}

function menuItem(title: string, note: string, choose: () => void): HTMLElement {
  const onclick = (): void => {
    byId("cases").hidePopover();
    choose();
    byId("canvas").focus();
  };
  const detail = element("span", { className: "note" }, note);
  return element("li", {}, element("button", { className: "quiet", onclick }, title, detail));
}
