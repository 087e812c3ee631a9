import type { App } from "./app.ts";
import { byId, setParagraphs } from "./dom.ts";
import type { Action } from "./session.ts";
import { browserStore, tabStore } from "./storage.ts";

const roomy = matchMedia("(width >= 1000px) and (height >= 480px)");

/**
 * The column with the text box and the rules: beside the view if there is room, else over it.
 * Until the visitor chooses, it opens only for rules not yet read and for a case of their own.
 */
export class InputPanel extends EventTarget {
  readonly #panel = byId("input");
  readonly #toggle = byId("toggle-input");
  readonly #rules = byId<HTMLDetailsElement>("rules-card");
  readonly #app: App;
  #game = "";
  #openBeside = browserStore.get("input") === "open";
  /** Whether a match shows its text as well as its summary. */
  #textShown = tabStore.get("text") === "open";

  constructor(app: App) {
    super();
    this.#app = app;
    const { session, messages, preferences } = app;
    const on = (id: string, action: () => void): void => byId(id).addEventListener("click", action);
    const fold = (): void => {
      this.#markRulesRead();
      if (roomy.matches) browserStore.remove("input");
      this.show(false);
      byId("canvas").focus();
    };
    const reset = (): void => this.show(roomy.matches && this.#openBeside);
    roomy.addEventListener("change", reset);
    on("toggle-input", () => {
      if (this.open) this.#markRulesRead();
      else this.#rules.open = false;
      this.show(!this.open);
      if (roomy.matches) browserStore.set("input", this.open ? "open" : "closed");
    });
    on("show-rules", () => {
      this.#rules.open = true;
      this.show(true);
      this.#panel.scrollTop = 0;
    });
    on("fold-input", fold);
    on("rules-read", fold);
    on("toggle-text", () => {
      this.#textShown = !this.#textShown;
      tabStore.set("text", this.#textShown ? "open" : "closed");
      this.#summarise();
    });
    messages.on("show-input", () => this.showText());
    session.on("switched", (action) => this.#switched(action));
    session.on("changed", (edited) => edited && this.#summarise());
    preferences.addEventListener("change", () => this.#summarise());
    reset();
  }

  get open(): boolean {
    return !this.#panel.hidden;
  }

  get showsText(): boolean {
    return this.open && !this.#panel.classList.contains("summarised");
  }

  /** Fires "toggle", as does the text when it comes out from behind a summary. */
  show(open: boolean): void {
    if (roomy.matches) this.#openBeside = open;
    this.#panel.hidden = !open;
    this.#panel.classList.toggle("over", !roomy.matches);
    this.#toggle.ariaExpanded = String(open);
    this.#summarise();
    this.dispatchEvent(new Event("toggle"));
  }

  showText(): void {
    this.#textShown = true;
    this.#rules.open = false;
    this.show(true);
  }

  uncoverView(): void {
    if (!roomy.matches) this.show(false);
  }

  #markRulesRead(): void {
    if (this.#rules.open && this.open && byId("home").hidden) {
      browserStore.set(`rules.${this.#game}`, "read");
    }
  }

  #switched({ kind }: Action): void {
    const { page } = this.#app.session;
    const game = page.game();
    const newGame = game !== this.#game;
    if (newGame || kind === "paste" || kind === "file") this.#markRulesRead();
    this.#game = game;
    if (kind === "typing") this.#textShown = true;
    else if (kind !== "travel") this.#textShown = tabStore.get("text") === "open";

    const brought = kind === "paste" || kind === "file";
    const isExample = kind === "default" || (kind === "restore" && !page.isOwn());
    const introduces = isExample && !browserStore.get(`rules.${game}`);
    if (newGame || brought) this.#rules.open = introduces;
    const automatic = roomy.matches && !browserStore.get("input") && byId("code").hidden;
    // Territory's board needs all the width, and its view has the summary.
    if (automatic && kind !== "typing" && (newGame || brought)) {
      this.show(game !== "territory" && (brought || introduces));
    }
    this.#summarise();
  }

  #summarise(): void {
    const { session, say } = this.#app;
    if (!this.open || !session.isOpen) return;
    const summary = session.page.inputSummary();
    const textShown = this.#textShown || session.unread !== undefined;
    byId("match").hidden = summary === "";
    setParagraphs(byId("match-summary"), summary);
    const showedText = this.showsText;
    this.#panel.classList.toggle("summarised", summary !== "" && !textShown);
    const toggle = byId("toggle-text");
    toggle.hidden = session.unread !== undefined;
    toggle.ariaExpanded = String(textShown);
    toggle.textContent = say(textShown ? "home:hide_text" : "home:show_text");
    if (this.showsText && !showedText) this.dispatchEvent(new Event("toggle"));
  }
}
