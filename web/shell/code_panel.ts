import type { Editor, Workshop } from "../editor/editor.ts";
import type { App } from "./app.ts";
import { byId } from "./dom.ts";
import type { InputPanel } from "./input_panel.ts";
import { tabStore } from "./storage.ts";
import { nextTask } from "./throttle.ts";

/** Territory has a workshop where the other games have the editor. Each is a key in the tab's store. */
type Kind = "code" | "workshop";

const roomForThree = matchMedia("(width >= 1700px)");

/** The column for a program: beside the view if there is room, else over it. web/editor fills it. */
export class CodePanel {
  readonly #panel = byId("code");
  readonly #toggle = byId("toggle-code");
  /** Made after the input panel's, and so heard after it. */
  readonly #roomy = matchMedia("(width >= 1000px) and (height >= 480px)");
  readonly #app: App;
  readonly #input: InputPanel;
  readonly #applyInput: () => void;
  #origin: (() => string) | undefined;
  readonly #placeholder = [...this.#panel.children];
  readonly #loading: Partial<Record<Kind, Promise<Editor | Workshop | undefined>>> = {};
  readonly #loaded: Partial<Record<Kind, Editor | Workshop>> = {};
  /** Until the visitor has chosen, the panel is open for a document with code. */
  readonly #choices = { code: tabStore.get("code"), workshop: tabStore.get("workshop") };
  #closedInput = false;

  constructor(app: App, input: InputPanel, applyInput: () => void) {
    this.#app = app;
    this.#input = input;
    this.#applyInput = applyInput;
    const { session, preferences } = app;
    const refresh = (): void => this.#refresh();
    this.#toggle.addEventListener("click", async () => {
      const opens = this.#panel.hidden !== false;
      this.#choose(opens);
      if (opens) (await this.#loading[this.#kind])?.focus();
    });
    app.messages.on("show-code", async () => {
      this.#choose(true);
      (await this.#loading.code)?.focus();
    });
    input.addEventListener("toggle", () => {
      if (input.open && !this.#roomy.matches && !this.#panel.hidden) this.#choose(false);
    });
    session.on("source", (origin) => {
      this.#origin = origin;
      this.#choose(true);
    });
    for (const event of ["switched", "code"] as const) {
      session.on(event, () => {
        this.#origin = undefined;
        refresh();
      });
    }
    this.#roomy.addEventListener("change", () => {
      refresh();
      if (!this.#panel.hidden) this.#shareRoom(true); // the text box has just come back
    });
    preferences.addEventListener("change", refresh);
    app.messages.on("workshop", async (message) => {
      const workshop = (await this.#load("workshop")) as Workshop | undefined;
      if (!workshop) app.messages.deliver({ topic: "workshop", id: message.id, name: "stop" });
      // The panel says why a bot could not be run.
      else if (message.name === "open" || !(await workshop.hear(message))) this.#choose(true);
    });
  }

  get #kind(): Kind {
    return this.#app.session.page.game() === "territory" ? "workshop" : "code";
  }

  #choose(open: boolean): void {
    const choice = open ? "open" : "closed";
    this.#choices[this.#kind] = choice;
    tabStore.set(this.#kind, choice);
    this.#refresh();
  }

  #refresh(): void {
    const { session, stage, say } = this.#app;
    const kind = this.#kind;
    const applies = session.isOpen;
    if (session.code && this.#roomy.matches) this.#choices[kind] ??= "open";
    const open = applies && this.#choices[kind] === "open";
    const changed = this.#panel.hidden === open;
    this.#panel.hidden = !open;
    this.#panel.classList.toggle("over", !this.#roomy.matches);
    this.#toggle.dataset.kind = kind;
    this.#toggle.hidden = !applies;
    this.#toggle.ariaExpanded = String(open);
    const ofSolution = session.code ? "page:show_code" : "page:find_my_bug";
    const opener = kind === "workshop" ? "program:title" : ofSolution;
    byId("toggle-code-label").textContent = say(open ? "page:hide_code" : opener);
    const contents = this.#loaded[kind]?.elements ?? this.#placeholder;
    const isInPlace = this.#panel.firstElementChild === contents[0];
    if (open && !isInPlace) this.#panel.replaceChildren(...contents);
    if (open) this.#load(kind);
    if (changed) this.#shareRoom(open);
    stage.redraw();
  }

  /** The text box gives way to the code, and comes back after it. */
  #shareRoom(open: boolean): void {
    if (!open && this.#closedInput && this.#roomy.matches) this.#input.show(true);
    this.#closedInput = open && this.#input.open && !roomForThree.matches;
    if (this.#closedInput) this.#input.show(false);
  }

  #load(kind: Kind): Promise<Editor | Workshop | undefined> {
    this.#loading[kind] ??= this.#make(kind);
    return this.#loading[kind];
  }

  async #make(kind: Kind): Promise<Editor | Workshop | undefined> {
    const { notify, say } = this.#app;
    const module = await import("../editor/editor.ts").catch(() => undefined);
    await nextTask(); // loading it and building it each take a while
    const close = (): void => {
      this.#choose(false);
      this.#toggle.focus();
    };
    if (!module) {
      this.#loading[kind] = undefined;
      close();
      notify(() => say("page:no_editor"));
      return undefined;
    }
    const makeEditor = kind === "code" ? await module.Editor.prepare(this.#app) : undefined;
    const frame = { panel: this.#panel, close, applyInput: this.#applyInput, origin: this.#origin };
    this.#loaded[kind] = makeEditor?.(frame) ?? new module.Workshop(this.#app, frame);
    this.#refresh();
    return this.#loaded[kind];
  }
}
