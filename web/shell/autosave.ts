import type { App } from "./app.ts";
import { type Draft, linkOf, listDrafts, saveDraft } from "./draft_store.ts";
import { shortAnswer } from "./results.ts";
import { tabStore } from "./storage.ts";
import type { TextBox } from "./text_box.ts";
import { throttle } from "./throttle.ts";

const LABEL_CHARACTERS = 23;
const SLOW_LINK_CHARACTERS = 200_000;

const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** Saves the study as it changes. Each case that is opened is a draft of its own. */
export class Autosave {
  readonly #app: App;
  readonly #textBox: TextBox;
  readonly #saving = throttle(1000, () => this.#save());
  #id = newId();
  #own = false;
  #typedIn = false;
  #travelling = false;
  /** Such a study would make playback stutter, so moving about in it is not saved. */
  #slowToSave = false;
  #warned = false;

  constructor(app: App, textBox: TextBox) {
    this.#app = app;
    this.#textBox = textBox;
    const { session, stage } = app;

    session.on("leaving", this.#saving.flush);
    session.on("loaded", (source) => {
      // Typing over a case keeps that case too, and then goes on in one draft.
      if (source !== "typing" || !this.#typedIn) this.#id = newId();
      this.#travelling = this.#slowToSave = false;
      this.#typedIn = source === "typing";
      this.#own = source !== "example";
    });
    // Undo may lead back into another case, so what it leaves behind is kept.
    session.on("travelled", () => {
      if (!this.#travelling) this.#id = newId();
      this.#travelling = true;
    });
    session.on("changed", (edited) => {
      this.#own ||= edited;
      if (edited || !this.#slowToSave) this.#saving.request();
    });
    session.on("refused", this.#saving.request);

    const saveNow = (): void => {
      stage.flush();
      textBox.flush();
      this.#saving.flush();
    };
    addEventListener("pagehide", saveNow);
    document.addEventListener("visibilitychange", saveNow);
  }

  /** This tab's draft from before a reload, else the newest of any tab. */
  static latest(): Draft | undefined {
    const drafts = listDrafts();
    return drafts.find(({ id }) => id === tabStore.get("draft")) ?? drafts[0];
  }

  flush(): void {
    this.#saving.flush();
  }

  /** Resolves to whether the draft opened. */
  async open(draft: Draft): Promise<boolean> {
    const link = await linkOf(draft);
    const { session } = this.#app;
    if (!link || session.load(link)) return false;
    this.#own = draft.own;
    // Another tab may be working on it. Then this is a copy, which replaces it only while equal.
    if (draft.id === tabStore.get("draft") || !draft.link) this.#id = draft.id;
    if (draft.text) session.load(draft.text);
    this.#saving.flush();
    return true;
  }

  async #save(): Promise<void> {
    const { session, notify, say } = this.#app;
    const { page } = session;
    if (page.game() === "") return;
    const text = this.#textBox.unloadedText;
    const link = page.link("", false);
    this.#slowToSave = link.length > SLOW_LINK_CHARACTERS;
    tabStore.set("draft", this.#id);
    const saved = await saveDraft({
      id: this.#id,
      savedAt: Date.now(),
      game: page.game(),
      label: shortAnswer(page, LABEL_CHARACTERS).replaceAll("\n", " "),
      own: this.#own || text !== undefined,
      link,
      text,
    });
    if (saved || this.#warned || !this.#own) return;
    this.#warned = true;
    notify(say("page:cannot_save"));
  }
}
