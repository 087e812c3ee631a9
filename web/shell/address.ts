import type { App } from "./app.ts";
import { byId } from "./dom.ts";

/** The link in the address bar, which is left alone until the study no longer matches it. */
export class Address {
  readonly #app: App;
  #matchesRevision = -1;

  /** `openFallback` is for a visitor who leaves a bad link with nothing else open. */
  constructor(app: App, saveNow: () => void, openFallback: () => void) {
    this.#app = app;
    const { session } = app;
    addEventListener("hashchange", () => this.openLink());
    session.on("changed", () => {
      if (session.page.revision() === this.#matchesRevision || !location.hash) return;
      saveNow(); // from here on, a reload opens the draft
      replaceFragment("");
    });
    session.on("loaded", () => showBadLink(""));
    session.on("refused", ({ isLink, message }, _text, source) => {
      if (isLink && source !== "typing") showBadLink(message);
    });
    byId("leave-link").addEventListener("click", () => {
      showBadLink("");
      replaceFragment("");
      if (session.page.game() === "") openFallback();
    });
  }

  /** Opens the address's link. Returns false if it has none. */
  openLink(): boolean {
    if (!location.hash) return false;
    const { session } = this.#app;
    this.#matchesRevision = session.page.revision() + 1;
    if (session.load(location.href)) this.#matchesRevision--;
    return true;
  }

  /** Puts a link to the current study in the address bar. */
  show(link: string): void {
    this.#matchesRevision = this.#app.session.page.revision();
    replaceFragment(link.slice(link.indexOf("#")));
  }
}

/** A bad link covers the view, so that nothing under it is taken for what the link meant. */
function showBadLink(message: string): void {
  byId("bad-link").hidden = message === "";
  byId("bad-link-text").textContent = message;
  for (const id of ["input", "view"]) byId(id).inert = message !== "";
}

function replaceFragment(fragment: string): void {
  try {
    history.replaceState(null, "", location.href.replace(/#.*/s, "") + fragment);
  } catch {
    // Safari refuses frequent calls. Share does not depend on the address bar.
  }
}
