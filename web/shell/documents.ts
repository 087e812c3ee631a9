import { utf8 } from "../background/handover.ts";
import type { App } from "./app.ts";
import type { StoredCode } from "./code.ts";
import { isLong } from "./content.ts";
import type { DocumentStore, Entry, Saved } from "./document_store.ts";
import { claim } from "./ownership.ts";
import type { Action, Content } from "./session.ts";
import { throttle } from "./throttle.ts";
import { takeThumbnail } from "./thumbnail.ts";

const SAVE_MILLISECONDS = 600;
const ANSWER_LINES = 3;
const EXCERPT_BYTES = 2000;
/** A link begins with its own checksum. */
const CHECKSUM_CHARACTERS = 8;
const SEARCHED_CODE_CHARACTERS = 4000;

/** A document that this tab has had on screen, and may come back to by undo. */
interface Visited extends Pick<Entry, "id" | "title" | "picture"> {
  game?: string;
  digest?: string;
  /** Undo can bring it back, but merely leaving it must not. */
  deleted?: boolean;
}

const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

function summaryOf({ language, text }: StoredCode): Entry["code"] {
  const words = [...new Set(text.split(/\s+/))].join(" ").slice(0, SEARCHED_CODE_CHARACTERS);
  return { language, lines: text.trimEnd().split("\n").length, words };
}

/** Gives each piece of work an id, and saves the one on screen as it changes. */
export class Documents {
  readonly store: DocumentStore;
  readonly #app: App;
  /** The picture and the writing each get a task. */
  readonly #saving = throttle(SAVE_MILLISECONDS, () => {
    this.#takePicture();
    this.#writing.request();
  });
  readonly #writing = throttle(0, () => this.#save());
  /** By the workspace's number, the one on screen last. */
  readonly #visited = new Map<number, Visited>();
  #current: Visited | undefined;
  #restoring: Visited | undefined;
  #lastSaved: Saved | undefined;
  #savedEdits = -1;
  #savedCodeEdits = -1;
  #picturedEdits = -1;
  #wantsPicture = true;
  #hasUnsavedMove = false;

  constructor(app: App, store: DocumentStore) {
    this.#app = app;
    this.store = store;
    const { session } = app;
    session.on("leaving", ({ kind }) => {
      // A picture costs a frame, which is too much for each keystroke.
      this.#wantsPicture = kind !== "typing" || !this.#current?.picture;
      if (this.#hasUnsavedMove && kind !== "typing") {
        this.#lastSaved = undefined;
        this.#saving.request();
      }
      this.flush();
      this.#wantsPicture = true;
    });
    session.on("switched", (action) => this.#switched(action));
    session.on("changed", (edited) => {
      // Saving a huge study would make playback stutter, so moving about in it waits until it is left.
      const typed = session.page.codeEdits() !== this.#savedCodeEdits;
      if (edited || typed || !this.#isSlow) this.#saving.request();
      else this.#hasUnsavedMove = true;
    });
  }

  get #isSlow(): boolean {
    const { link = "", unread = "", deals } = this.#lastSaved?.content ?? {};
    return isLong(link, unread, deals?.text ?? "");
  }

  /** Of the document on screen. */
  get id(): string | undefined {
    return this.#current?.id;
  }

  flush(): void {
    this.#saving.flush();
    this.#writing.flush();
  }

  /** The document that this tab had on screen last, else the one that any tab saved last. */
  async latest(game?: string): Promise<string | undefined> {
    const fits = (each: Visited): boolean => !each.deleted && (!game || each.game === game);
    return ([...this.#visited.values()].findLast(fits) ?? (await this.store.list()).find(fits))?.id;
  }

  /**
   * Reads a document, and gives a function that opens it and says whether that worked. If another
   * tab has the document, what opens is a copy.
   */
  async fetch(id: string): Promise<(() => boolean) | undefined> {
    this.flush();
    const mine = await claim(id);
    const saved = await this.store.read(id);
    if (!saved) return undefined;
    if (id === this.id) return () => true;
    const title = (!mine && (await this.store.names()).get(id)) || saved.entry.title;
    const restore = await this.#app.session.readStored(saved.content);
    return () => {
      const { picture, digest } = saved.entry;
      this.#restoring = { id: mine ? id : this.#create(), title, picture, digest };
      const opened = restore();
      this.#restoring = undefined;
      return opened;
    };
  }

  async remove(id: string): Promise<void> {
    for (const each of this.#visited.values()) each.deleted ||= each.id === id;
    await this.store.remove(id);
  }

  #create(): string {
    const id = newId();
    claim(id, true);
    return id;
  }

  #switched({ kind, name = "", leftBehind }: Action): void {
    const { page } = this.#app.session;
    if (leftBehind) this.#save(leftBehind);
    // The text that was being typed has become a document, or the box was emptied to make room.
    const erased = kind !== "travel" && this.#lastSaved?.content.unread?.trim() === "";
    if (kind === "typing" || erased) this.#dropUnread();
    const restored = kind === "restore" ? this.#restoring : undefined;
    const number = page.document();
    const current = restored ?? this.#visited.get(number) ?? { id: this.#create(), title: name };
    this.#visited.delete(number);
    this.#visited.set(number, Object.assign(current, { game: page.game(), deleted: false }));
    this.#current = current;
    this.#lastSaved = undefined;
    this.#savedEdits = restored ? page.edits() : -1;
    this.#savedCodeEdits = page.codeEdits();
    this.#picturedEdits = restored?.picture ? page.edits() : -1;
  }

  #dropUnread(): void {
    if (!this.#current || this.#current.deleted || this.#lastSaved?.content.unread === undefined)
      return;
    const content = { ...this.#lastSaved.content, unread: undefined };
    this.#current.digest = this.#digestOf(content);
    const { entry } = this.#lastSaved;
    const { digest } = this.#current;
    const changes = {
      digest,
      listed: content.own,
      unfinished: undefined,
      savedAt: entry.savedAt + 1,
    };
    this.store.save({ entry: { ...entry, ...changes }, content });
  }

  /** Of the case, unless that is `known`, and after a space of any code. */
  #digestOf({ link, source = "", unread = "", code, deals }: Content, known?: string): string {
    const digest = (all: string): string =>
      `${all.length}-${this.#app.session.page.crc32(utf8(all))}`;
    const parts = [link.length, link.slice(0, CHECKSUM_CHARACTERS), source, unread, deals?.digest];
    const ofCase = known?.split(" ")[0] ?? digest(parts.join("\0"));
    return code ? `${ofCase} ${digest(JSON.stringify(code))}` : ofCase;
  }

  #takePicture(): void {
    const { session, stage } = this.#app;
    const { page } = session;
    if (!this.#current || !this.#wantsPicture || this.#picturedEdits === page.edits()) return;
    if (session.unread?.error === undefined && !page.isOwn()) return;
    this.#current.picture = takeThumbnail(stage);
    this.#picturedEdits = page.edits();
  }

  /** `link` stands in for the study on screen, if a view has just changed that. */
  #save(link?: string): void {
    const current = this.#current;
    if (!current || current.deleted) return;
    const { session } = this.#app;
    const { page } = session;
    const unfinished = session.unread?.error !== undefined;
    const sameCase = this.#savedEdits === page.edits();
    const earlier = sameCase && this.#isSlow ? this.#lastSaved?.content : undefined;
    this.#hasUnsavedMove &&= earlier !== undefined;
    const content = {
      ...session.store(earlier),
      own: page.isOwn(),
      ...(link && { link, deals: undefined }),
    };
    current.digest = this.#digestOf(content, sameCase ? current.digest : undefined);
    this.#savedEdits = page.edits();
    this.#savedCodeEdits = page.codeEdits();
    const { id, title, picture, digest } = current;
    const entry: Entry = {
      id,
      savedAt: Date.now(),
      game: page.game(),
      listed: content.own || unfinished,
      digest,
      title: page.lessonTitle() || title,
      answer:
        page.answerLines(0, ANSWER_LINES).replaceAll("\n", " ") +
        (page.countAnswerLines() > ANSWER_LINES ? " …" : ""),
      excerpt: page.inputText(EXCERPT_BYTES),
      unfinished: unfinished ? page.text(EXCERPT_BYTES) : undefined,
      code: content.code && summaryOf(content.code),
      picture,
    };
    this.#lastSaved = { entry, content };
    this.store.save(this.#lastSaved);
  }
}
