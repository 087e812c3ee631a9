import type { MainModule, Page } from "page-module";
import type { Background } from "../background/client.ts";
import { loadInto, utf8 } from "../background/handover.ts";
import { countCharacters, isLong, type LoadRequest, type Refusal } from "./content.ts";
import { solveAhead } from "./solve_ahead.ts";

/** Enough of a long text to tell what it is meant as. */
const JUDGED_CHARACTERS = 4000;

const firstLines = (text: string): string =>
  text.slice(0, text.lastIndexOf("\n", JUDGED_CHARACTERS) + 1 || JUDGED_CHARACTERS);

/** The box can edit somewhat more than the page can read at once. */
const MOST_CHARACTERS_READ_AT_ONCE = 50_000;

const textsOf = ({ files, field }: LoadRequest): string[] => [
  field,
  ...files.map(({ text }) => text),
];

const needsWorker = (request: LoadRequest): boolean =>
  countCharacters(textsOf(request)) > MOST_CHARACTERS_READ_AT_ONCE;

export const isLongRequest = (request: LoadRequest): boolean => isLong(...textsOf(request));

/** Puts what has been read into the workspace, at once. */
export type Load = () => Refusal | undefined;

/** Gets texts into the workspace: short ones directly, and long ones by way of a worker. */
export class Loader {
  readonly #page: Page;
  readonly #origins: MainModule["Origin"];
  readonly #background: Background;
  #problemsInBackground: string | undefined;

  constructor(module: MainModule, page: Page, background: Background) {
    this.#page = page;
    this.#origins = module.Origin;
    this.#background = background;
  }

  /** A line for each text that the last load refused. */
  problems(): string {
    return this.#problemsInBackground ?? this.#page.problems();
  }

  /** Whether a text is a case or a link. Of a long one only the start is judged. */
  mayRead(text: string): boolean {
    return isLong(text) ? this.#page.beginsCase(firstLines(text)) : this.#page.canRead(text);
  }

  /** Whether `direct` would not hold the page up. */
  isQuick(request: LoadRequest): boolean {
    if (needsWorker(request)) return false;
    return !request.files.some(({ text }) => this.#page.beginSolving(utf8(text)));
  }

  direct(request: LoadRequest): Load {
    return () => {
      this.#problemsInBackground = undefined;
      return loadInto(this.#page, this.#origins, request);
    };
  }

  /** Whether a text is long, and begins as an output for the study on screen. */
  isLongOutput(text: string): boolean {
    return isLong(text) && this.#page.wouldTakePaste(firstLines(text));
  }

  async prepare(request: LoadRequest): Promise<Load> {
    const page = this.#page;
    const { name = "", text = "" } = request.files[0] ?? {};
    const target = page.document();
    let edits = page.edits();
    const mayBeOutput = request.origin !== "script" && this.isLongOutput(text);
    let outcome = needsWorker(request) ? await this.#background.read(request) : undefined;
    const bringsOutput = mayBeOutput && !!outcome?.refusal && !outcome.isLink;
    if (bringsOutput && page.document() === target) {
      edits = page.edits();
      outcome = await this.#background.change("takeOutput", text);
    }
    // A refused text that is not long may be an output, or else goes into the box to be mended.
    if (!outcome || (outcome.refusal && !isLongRequest(request))) {
      for (const file of request.files) await solveAhead(page, file.text);
      return this.direct(request);
    }
    const { content, refusal, isLink, joins, problems } = outcome;
    const stored = content && (await this.#background.handOver(content));

    return () => {
      if (bringsOutput && page.document() !== target) return this.#notTaken();
      const keepsCode = request.origin === "example" || !(isLink || content?.code);
      const isStale = joins && page.edits() !== edits;
      if (
        stored &&
        (isStale || !page.adopt(stored, content?.code, { joins, bringsOutput, keepsCode }))
      )
        return this.direct(request)();
      const isNamed = refusal && name && !isLink;
      this.#problemsInBackground = isNamed ? page.say("file:located", [name, problems]) : problems;
      return refusal;
    };
  }

  /** For the long link of a run on many deals. Undefined if the person has moved on meanwhile. */
  async prepareFailure(link: string): Promise<Load | undefined> {
    const page = this.#page;
    const edits = page.edits();
    const { content, joins = false } = (await this.#background.change("openFailure", link)) ?? {};
    const stored = content && (await this.#background.handOver(content));
    if (page.edits() !== edits) return undefined;
    const how = { joins, bringsOutput: false, keepsCode: true };
    return () =>
      stored && page.adopt(stored, undefined, how) ? undefined : page.openFailure(link);
  }

  #notTaken(): Refusal {
    const message = this.#page.say("page:output_too_late", []);
    this.#problemsInBackground = message;
    return { message, line: 0, column: 0, isLink: false };
  }
}
