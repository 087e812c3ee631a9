import type { App } from "./app.ts";
import type { Cases } from "./cases.ts";
import type { Documents } from "./documents.ts";
import { byId } from "./dom.ts";

/** What an entry of the browser's history holds. One for a link not yet opened has nothing. */
type Place = { document?: string; home?: boolean } | null;

/**
 * Keeps an entry in the browser's history for each document, so that Back, Forward and a reload
 * find it. A link stays in the address bar until the study no longer matches it.
 */
export class Address {
  /** Called whenever it has written an entry. */
  onWritten = (): void => {};

  readonly #app: App;
  readonly #documents: Documents;
  readonly #cases: Cases;
  #matchesRevision = -1;
  /** Whether the document that opens now is the one for the present entry. */
  #arriving = false;
  #badLink: string | undefined;

  constructor(app: App, documents: Documents, cases: Cases) {
    this.#app = app;
    this.#documents = documents;
    this.#cases = cases;
    const { session, preferences } = app;
    addEventListener("popstate", () => this.arrive());
    cases.onChosen = () => {
      this.showHome(false);
      this.showArena(false);
    };
    session.on("switched", () => this.#switched());
    session.on("changed", () => {
      if (session.page.revision() !== this.#matchesRevision && location.hash && !this.#badLink) {
        this.#write("replaceState", { hash: "" });
      }
    });
    session.on("acted", (_action, refusal) => {
      if (!this.#arriving) this.showHome(false);
      if (!refusal?.isLink) return;
      // Its own entry lets Back leave a pasted link as it leaves a followed one.
      if (!this.#arriving && !this.#badLink)
        this.#write("pushState", { hash: "", search: "" }, null);
      this.#showBadLink(refusal.message);
    });
    // A program may join the document that a bad link covers.
    session.on("source", () => {
      if (!this.#badLink) return;
      this.#showBadLink(undefined);
      this.#write("replaceState", { hash: "" });
    });
    preferences.addEventListener("change", () => {
      if (this.#badLink) this.#showBadLink(session.problems());
    });
    byId("leave-link").addEventListener("click", () => {
      this.#write("replaceState", { hash: "" });
      this.arrive();
    });
  }

  /** Opens what the present entry stands for: its document, else its link, else the latest work.
   * With none of these, the first screen covers an example. */
  arrive({ triesDocument = true } = {}): Promise<void> {
    const { session } = this.#app;
    const { hash, href, search } = location;
    const place = history.state as Place;
    const id = triesDocument ? place?.document : undefined;
    const findOther = (): Promise<() => unknown> =>
      hash
        ? session.readLink(href)
        : this.#cases.findLatest(this.showsArena ? "territory" : undefined);
    return this.#cases.navigate(async () => {
      const stored = id === undefined ? undefined : await this.#documents.fetch(id);
      const open = stored ?? (await findOther());
      const home = place ? !!place.home : !hash && !search && !(await this.#hasWork());
      return async () => {
        const deleted = id !== undefined && !stored && !hash && session.isOpen;
        this.#showBadLink(undefined);
        if (!this.inPlace(open) && stored) return this.arrive({ triesDocument: false });
        this.#setHome(home);
        if (!this.#badLink) this.#write("replaceState");
        if (deleted) this.#app.notify(() => this.#app.say("page:work_deleted"));
      };
    });
  }

  /** The first screen has an entry of its own, so Back and Forward lead to it and from it. */
  showHome(shown: boolean): void {
    if (shown === !byId("home").hidden) return;
    if (this.#badLink && !this.#app.session.isOpen) {
      // There is no document to lie under it yet.
      this.#write("replaceState", { hash: "" }, { home: true });
      this.arrive();
      return;
    }
    this.#showBadLink(undefined);
    this.#setHome(shown);
    this.#write("pushState", { hash: "", search: "" });
  }

  /** The arena covers the study while the query asks for it. */
  get showsArena(): boolean {
    return new URLSearchParams(location.search).has("arena");
  }

  showArena(shown: boolean): void {
    if (shown === this.showsArena) return;
    const query = new URLSearchParams(location.search);
    query.delete("arena");
    this.#showBadLink(undefined);
    this.#setHome(false);
    const search = [String(query), shown ? "arena" : ""].filter(Boolean).join("&");
    this.#write("pushState", { hash: "", search });
  }

  async #hasWork(): Promise<boolean> {
    return (await this.#documents.store.list()).some(({ listed }) => listed);
  }

  #setHome(shown: boolean): void {
    const { session, stage } = this.#app;
    byId("home").hidden = !shown;
    byId("home-resume").hidden = !(session.isOpen && session.page.isOwn());
    document.body.classList.toggle("at-home", shown);
    stage.redraw();
  }

  /** Lets the document that `open` opens take over the present entry, and its address. */
  inPlace(open: () => unknown): unknown {
    this.#arriving = true;
    const outcome = open();
    this.#arriving = false;
    return outcome;
  }

  /** Puts a link to the current study in the address bar. */
  show(link: string): void {
    this.#matchesRevision = this.#app.session.page.revision();
    this.#write("replaceState", { hash: link.slice(link.indexOf("#")) });
  }

  #switched(): void {
    const replaces = this.#arriving || this.#badLink !== undefined;
    this.#showBadLink(undefined);
    if (!this.#arriving) this.#setHome(false);
    this.#matchesRevision = this.#arriving ? this.#app.session.page.revision() : -1;
    this.#write(
      replaces ? "replaceState" : "pushState",
      this.#arriving ? {} : { hash: "", search: "" },
    );
  }

  /** A bad link covers the view, so that nothing under it is taken for what the link meant. */
  #showBadLink(message: string | undefined): void {
    this.#badLink = message;
    byId("bad-link").hidden = !message;
    byId("bad-link-text").textContent = message ?? "";
    for (const id of ["input", "code", "view"]) byId(id).inert = !!message;
    this.#app.stage.redraw();
  }

  #write(
    method: "pushState" | "replaceState",
    parts: Partial<Pick<URL, "hash" | "search">> = {},
    place: Place = { document: this.#documents.id, home: !byId("home").hidden },
  ): void {
    try {
      history[method](place, "", Object.assign(new URL(location.href), parts));
    } catch {
      // Safari refuses frequent calls. Neither saving nor Share depends on the address bar.
    }
    this.onWritten();
  }
}
