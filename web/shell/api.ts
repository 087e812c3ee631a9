import type { Report } from "../stress/report.ts";
import type { StressOptions } from "../stress/script_options.ts";
import { byId } from "./dom.ts";
import type { Session } from "./session.ts";
import { nextTask } from "./throttle.ts";

/** The study as plain data. With nothing open, as after a bad link, `game` and `answer` are null. */
export interface State {
  game: "speed" | "invisible" | "territory" | null;
  answer: string | null;
  [detail: string]: unknown;
}

/** `window.plyground`, which programs rely on: add to it, and change nothing. */
export interface Api {
  ready: Promise<void>;
  /** Rejects, with `line` and `column` on the error, if the text is refused. */
  load(text: string, fieldCsv?: string): Promise<State>;
  /** Rejects for a Territory record that lacks its field. */
  link(): Promise<string>;
  state(): Promise<State>;
  /** Resolves to the object of `plyground stress --json`, in the page's language. Changes no study. */
  stress(source: string, options: StressOptions): Promise<Report>;
}

/** What the API needs of a page that has started. */
export interface Running {
  session: Session;
  /** Applies all input so far, and shows its effects. */
  catchUp(): Promise<void>;
}

export function createApi(starting: Promise<Running>): Api {
  const current = async (): Promise<Session> => {
    const { session, catchUp } = await starting;
    await catchUp();
    return session;
  };
  const state = async (): Promise<State> => {
    const session = await current();
    const data = JSON.parse(await session.ask("state")) as State;
    const error = byId("bad-link-text").textContent || session.unread?.error?.message;
    return error ? { ...data, error } : data;
  };
  return {
    ready: starting.then(() => undefined),
    state,
    async load(text, fieldCsv) {
      const session = await current();
      const refusal = await session.load(String(text), "script", { field: fieldCsv ?? "" });
      if (!refusal) return nextTask().then(state);
      throw Object.assign(new Error(refusal.message), refusal);
    },
    async link() {
      const session = await current();
      if (!session.isOpen) throw new Error(session.page.say("study:empty", []));
      if (session.page.needsField()) throw new Error(session.page.say("page:field_first", []));
      return session.link();
    },
    async stress(source, options) {
      await starting;
      return (await import("../stress/client.ts")).stressForScript(source, options);
    },
  };
}
