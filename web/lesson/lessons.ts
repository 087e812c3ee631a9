// The lesson's bar and the list of lessons, which web/shell/lessons.ts loads on first use.
import { ChevronDown, ChevronUp, Link, Pencil, RotateCcw } from "lucide-static";
import en from "../../assets/translations/en/lesson_bar.json";
import ja from "../../assets/translations/ja/lesson_bar.json";
import { addJapaneseGlyphs } from "../editor/japanese_font.ts";
import { sayFrom } from "../editor/sentences.ts";
import { box, button, redraw, styleSheet } from "../editor/widgets.ts";
import type { App } from "../shell/app.ts";
import { byId, copy, download, element, isTextEntry, pageAddress } from "../shell/dom.ts";
import { isEmbedded } from "../shell/embed.ts";
import type { Action, Fault } from "../shell/session.ts";
import { tabStore } from "../shell/storage.ts";
import { Author } from "./author.ts";
import type { Bar, Lesson, Page } from "./engine.ts";
import styles from "./lesson.css";
import { showList } from "./list.ts";
import { NEXT_KEY, navigation, PREVIOUS_KEY } from "./navigation.ts";
import { Reader } from "./reader.ts";
import { inLanguage } from "./shipped.ts";
import { iconButton } from "./widgets.ts";

/** A checksum of the lesson that this tab is writing, so that a reload finds it so. */
const WRITING = "lesson";

/** As in lesson.css: it has room for the note or the picture, and the picture comes first. */
const smallestFrame = matchMedia("(aspect-ratio > 1) and (width < 520px)");

export class Lessons {
  readonly #app: App;
  readonly #applyInput: () => void;
  readonly #makeRoom: () => void;
  readonly #bar: Bar;
  readonly #reader: Reader;
  readonly #author: Author;
  readonly #panel = element("section", { id: "lesson", className: "card", hidden: true });
  readonly #head = box("head");
  readonly #steps = box("steps");
  readonly #body = element("div", { className: "body", tabIndex: 0, role: "group" });
  readonly #text = box("text");
  readonly #status = element("p", { className: "status", role: "status" });
  readonly #prompt = element("p", { className: "prompt", ariaLive: "polite" });
  readonly #actions = box("actions");
  readonly #shareButton = element("button", { id: "share-lesson", hidden: true });
  #lesson: Lesson | undefined;
  #edits = -1;
  #writing = false;
  #folded = false;
  #message = (): string => "";

  constructor(app: App, applyInput: () => void, makeRoom: () => void) {
    const { session, stage, preferences } = app;
    this.#app = app;
    this.#applyInput = applyInput;
    this.#makeRoom = makeRoom;
    this.#bar = {
      app,
      say: sayFrom(preferences, { en, ja }),
      act: (perform) => this.#act(perform),
      tell: (message, tone) => this.#tell(message, tone),
      go: (index) => this.#go(index),
      showList: () => this.showList(),
    };
    this.#reader = new Reader(this.#bar);
    this.#author = new Author(this.#bar, () => this.#read());
    this.#mount();
    session.on("switched", (action) => this.#switched(action));
    session.on("changed", () => this.#edits !== session.page.lessonEdits() && this.#refresh());
    session.on("acted", ({ kind }) => {
      if (kind === "travel") this.#tell(() => "");
      if (["script", "paste", "file", "restore"].includes(kind)) this.#openQuestion();
    });
    stage.afterFrame(() => {
      // Not within the frame's own listeners, since acting on the study draws one.
      if (session.page.isMarking())
        queueMicrotask(() => this.#lesson && this.#reader.poll(this.#lesson));
    });
    preferences.addEventListener("change", () => this.#refresh());
    document.addEventListener("keydown", (event) => this.#press(event));
    this.#switched({ kind: "restore" });
    this.#openQuestion();
  }

  showList(): void {
    showList(this.#bar, () => this.addNote());
  }

  /** Adds the moment on screen to the lesson, or starts one with it. */
  addNote(): void {
    if (!this.#app.session.isOpen) return;
    this.#writing = true;
    this.#folded = false;
    this.#author.add();
  }

  #mount(): void {
    document.adoptedStyleSheets.push(styleSheet(styles));
    addJapaneseGlyphs(this.#app.preferences);
    this.#body.append(this.#text, this.#status);
    this.#panel.append(
      this.#head,
      this.#steps,
      this.#body,
      box("foot", this.#prompt, this.#actions),
    );
    byId("view").prepend(this.#panel);
    // Space belongs to the view, and would press a clicked button again.
    this.#panel.addEventListener("click", ({ detail }) => {
      if (detail > 0 && !isTextEntry(document.activeElement) && !getSelection()?.toString()) {
        (document.activeElement as HTMLElement | null)?.blur();
      }
    });
    // These keys scroll a long note, rather than going to the view.
    this.#body.addEventListener("keydown", (event) => {
      const scrolls = this.#body.scrollHeight > this.#body.clientHeight;
      if (scrolls && /^(Arrow|Page)(Up|Down)$/.test(event.key)) event.stopPropagation();
    });
    this.#shareButton.onclick = () => this.#copyLink(byId("share-status"));
    byId("share-file").before(this.#shareButton);
  }

  #digest(): string {
    const { page } = this.#app.session;
    return page.countMoments() > 0 ? String(page.crc32(page.lesson())) : "";
  }

  /** Writing goes on only with the same lesson. */
  #switched({ kind }: Action): void {
    if (kind === "lesson" || kind === "fork") return;
    if (kind !== "travel") this.#writing = tabStore.get(WRITING) === this.#digest();
    this.#folded = isEmbedded && smallestFrame.matches;
    this.#reader.forget();
    this.#tell(() => "");
    this.#refresh();
  }

  /** A link that an author shared in mid-work may show a question's answer. */
  #openQuestion(): void {
    const lesson = this.#lesson;
    const moment = lesson?.moments[lesson.current];
    if (!lesson || lesson.asking || this.#writing || moment?.progress !== "unanswered") return;
    if (moment.question !== "none") this.#go(lesson.current);
  }

  #act(perform: (page: Page) => Fault | undefined): boolean {
    const { session, notify } = this.#app;
    this.#applyInput();
    const fault = session.changeLesson(perform, this.#lesson?.title ?? "");
    const message = (): string => fault?.message ?? "";
    this.#refresh();
    if (this.#lesson) this.#tell(message, "bad");
    else if (fault) notify(message);
    return !fault;
  }

  #tell(message: () => string, tone?: "bad"): void {
    this.#message = message;
    this.#status.textContent = message();
    this.#status.classList.toggle("warning", tone === "bad");
    if (message()) this.#status.scrollIntoView({ block: "nearest" });
  }

  #go(index: number): void {
    if (!this.#lesson?.moments[index]) return;
    this.#reader.forget();
    this.#act((page) => page.goToMoment(index, this.#writing));
  }

  #press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    const target = event.composedPath()[0] as HTMLElement;
    const typed = (isTextEntry(target) && target.id !== "lesson-value") || target.isContentEditable;
    if (key !== PREVIOUS_KEY && key !== NEXT_KEY) return;
    if (!this.#lesson || ctrlKey || metaKey || typed || document.querySelector("dialog[open]"))
      return;
    event.preventDefault();
    this.#go(this.#lesson.current + (key === NEXT_KEY ? 1 : -1));
  }

  #setWriting(writing: boolean): void {
    const lesson = this.#lesson;
    if (!lesson) return;
    this.#writing = writing;
    this.#folded = false;
    if (lesson.moments[lesson.current]?.question === "none") this.#refresh();
    else this.#go(lesson.current);
  }

  async #copyLink(status: HTMLElement): Promise<void> {
    const { session } = this.#app;
    const { say } = this.#bar;
    const address = session.page.lessonLink(pageAddress());
    let outcome = "course:unreadable";
    if (address) {
      const copied = session.page.fitsInBrowser(address.length) && (await copy(address));
      if (!copied) download("lesson.plyground", `${address}\n`);
      outcome = copied ? "course:copied" : "course:saved";
    }
    const message = (): string => `${say(outcome)} ${session.page.linkAdvice(address.length)}`;
    if (status === this.#status) this.#tell(message);
    else status.textContent = message();
  }

  /** Takes the lesson from the study. */
  #read(): void {
    const { page } = this.#app.session;
    this.#edits = page.lessonEdits();
    this.#lesson = page.countMoments() > 0 ? (JSON.parse(page.lesson()) as Lesson) : undefined;
    if (this.#lesson?.asking) this.#writing = false; // undo can bring a question back
    const writing = this.#writing && this.#lesson !== undefined;
    page.carryLesson(writing);
    if (writing) tabStore.set(WRITING, this.#digest());
    else tabStore.remove(WRITING);
  }

  #refresh(): void {
    const before = this.#lesson;
    this.#read();
    const lesson = this.#lesson;
    const moment = lesson?.moments[lesson.current];
    const hadFocus = this.#panel.contains(document.activeElement);
    const focused = document.activeElement?.id ?? "";
    if (this.#panel.hidden && lesson && !this.#writing) this.#makeRoom();
    this.#panel.hidden = !lesson;
    this.#shareButton.hidden = !lesson;
    if (!lesson || !moment) {
      if (hadFocus) byId("canvas").focus();
      return;
    }
    const { say } = this.#bar;
    this.#panel.ariaLabel = say("course:lesson");
    this.#panel.classList.toggle("folded", this.#folded);
    this.#panel.classList.toggle("writing", this.#writing);
    this.#panel.classList.toggle("asking", lesson.asking);
    this.#shareButton.textContent = say("course:copy");
    this.#status.textContent = this.#message();
    this.#body.ariaLabel = say("course:moment", lesson.current + 1, lesson.moments.length);
    this.#text.ariaLive = this.#writing ? "off" : "polite";
    const writer = this.#writing ? this.#author : this.#reader;
    const { text, prompt = "", actions } = writer.draw(lesson, moment);
    const several = lesson.moments.length > 1;
    redraw(this.#head, this.#drawHead(lesson));
    this.#steps.replaceChildren(...(several ? navigation(this.#bar, lesson) : []));
    const words = text.map((node) => node.textContent).join("");
    // Unchanged words are left alone, so that a screen reader does not read them again.
    if (this.#writing || words !== this.#text.textContent) this.#text.replaceChildren(...text);
    if (prompt !== this.#prompt.textContent) this.#prompt.textContent = prompt;
    this.#actions.replaceChildren(...actions);
    if (hadFocus) this.#refocus(focused);
    this.#scroll(before?.current !== lesson.current);
  }

  /** On the same control if that is still there, else on what there is to do now. */
  #refocus(id: string): void {
    const same = id ? this.#panel.querySelector<HTMLElement>(`#${id}:enabled`) : undefined;
    const choices = [same, ...this.#actions.querySelectorAll<HTMLElement>("input, button")];
    (choices.find((each) => each?.checkVisibility()) ?? this.#body).focus({ preventScroll: true });
  }

  #scroll(moved: boolean): void {
    const answer = this.#text.querySelector<HTMLElement>(".answer");
    if (moved || answer) this.#body.scrollTop = answer?.offsetTop ?? 0;
    const mark = this.#steps.querySelector<HTMLElement>("[aria-current]");
    const strip = mark?.parentElement;
    if (mark && strip) strip.scrollLeft = mark.offsetLeft - strip.clientWidth / 2;
  }

  #drawHead({ title, current, moments }: Lesson): Node[] {
    const { say } = this.#bar;
    const untitled = say(moments.length > 1 ? "course:lesson" : "course:note");
    const name = inLanguage(title, this.#app.preferences.japanese) || untitled;
    const fold = (): void => {
      this.#folded = !this.#folded;
      this.#refresh();
    };
    const folder = this.#folded
      ? iconButton("lesson-fold", ChevronDown, say("course:unfold"), fold)
      : iconButton("lesson-fold", ChevronUp, say("course:fold"), fold);
    folder.dataset.shows = say(this.#folded ? "course:note" : "course:picture");
    folder.ariaExpanded = String(!this.#folded);
    const write = (): void => this.#setWriting(!this.#writing);
    return [
      element("h2", { dir: "auto" }, name),
      this.#writing
        ? iconButton("lesson-copy", Link, say("course:copy"), () => this.#copyLink(this.#status))
        : iconButton("lesson-return", RotateCcw, say("course:return"), () => this.#go(current)),
      this.#writing
        ? button({ id: "lesson-edit", label: say("course:done"), onclick: write })
        : iconButton("lesson-edit", Pencil, say("course:edit"), write),
      folder,
    ];
  }
}
