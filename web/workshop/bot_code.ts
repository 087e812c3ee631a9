import { isRunnable } from "../editor/program.ts";
import type { Code, Fault, Language, Session } from "../shell/session.ts";
import { browserStore } from "../shell/storage.ts";
import type { BotSource } from "./bot.ts";
import { STARTERS } from "./starters.ts";

const PREFERRED_LANGUAGE = "bot-language";

const starterIn = (language: Language): Code => ({
  language,
  text: isRunnable(language) ? STARTERS[language] : "",
});

/** The study's bot or, while it has none, a starter, which joins the study once it is used. */
export class BotCode {
  readonly #session: Session;
  #preferred: Language = browserStore.get(PREFERRED_LANGUAGE) === "cpp" ? "cpp" : "python";

  constructor(session: Session) {
    this.#session = session;
  }

  /** With line ends as the editor has them. */
  get code(): Code {
    const { language, text } = this.#session.code ?? starterIn(this.#preferred);
    return { language, text: text.replaceAll(/\r\n?/g, "\n") };
  }

  /** If the page can run it. */
  get source(): BotSource | undefined {
    const { language, text } = this.code;
    return isRunnable(language) ? { language, text } : undefined;
  }

  /** Whether replacing the text would lose nothing of the visitor's. */
  get isUntouched(): boolean {
    const { text } = this.code;
    return text.trim() === "" || Object.values(STARTERS).includes(text);
  }

  edit(text: string, separate: boolean): Fault | undefined {
    return this.#session.setCode({ language: this.code.language, text }, { separate });
  }

  keep(): void {
    if (!this.#session.code) this.edit(this.code.text, true);
  }

  /** The visitor's own bot stays behind, in a document of its own. */
  useStarter(): void {
    const code = starterIn(this.code.language);
    if (this.isUntouched) this.#session.setCode(code, { separate: true });
    else this.#session.openSource(code, "territory");
  }

  /** A starter gives way to its translation. The visitor's own text stays. */
  chooseLanguage(language: Language): void {
    const code = this.isUntouched ? starterIn(language) : { language, text: this.code.text };
    this.#preferred = language;
    browserStore.set(PREFERRED_LANGUAGE, language);
    if (this.#session.code) this.#session.setCode(code, { separate: true });
  }
}
