import { isRunnable } from "../editor/program.ts";
import type { Code, Session } from "../shell/session.ts";
import type { OwnBot } from "./messages.ts";
import { readBots, saveBots } from "./store.ts";

/** A person's programs: the one in the workshop's editor, and copies that the browser keeps. */
export class OwnBots {
  kept: OwnBot[];
  /** Whether the browser refused to store `kept`. */
  unsaved = false;
  readonly #session: Session;

  constructor(session: Session, kept: OwnBot[]) {
    this.#session = session;
    this.kept = kept;
  }

  inEditor(name: string): OwnBot | undefined {
    const { code, page } = this.#session;
    if (!code || page.game() !== "territory" || code.text.trim() === "") return undefined;
    return isRunnable(code.language)
      ? { name, language: code.language, text: code.text }
      : undefined;
  }

  /** Another program of the same name stays, and this one is numbered. Undefined if it cannot run. */
  async keep(wanted: string, { language, text }: Code): Promise<OwnBot | undefined> {
    if (!isRunnable(language)) return undefined;
    await this.#readAgain();
    const same = this.kept.find((bot) => bot.text === text && bot.name.startsWith(wanted));
    if (same) return same;
    const isTaken = (name: string): boolean => this.kept.some((bot) => bot.name === name);
    let name = wanted;
    for (let version = 2; isTaken(name); version++) name = `${wanted} v${version}`;
    const bot = { name, language, text };
    this.kept.push(bot);
    await this.#save();
    return bot;
  }

  async forget(name: string): Promise<void> {
    await this.#readAgain();
    this.kept = this.kept.filter((bot) => bot.name !== name);
    await this.#save();
  }

  async #save(): Promise<void> {
    this.unsaved = !(await saveBots(this.kept));
  }

  /** Another tab may have changed them. */
  async #readAgain(): Promise<void> {
    if (!this.unsaved) this.kept = await readBots();
  }
}
