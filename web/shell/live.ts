import type { App } from "./app.ts";
import { element } from "./dom.ts";
import { type Letter, textOf } from "./letters.ts";
import { ask } from "./prompt.ts";
import { tabStore } from "./storage.ts";

const TOKEN_KEY = "live-token";
const TIMEOUT_MS = 5000;
const RETRY_MS = 1000;
const UNAUTHORIZED = 401;

/** Status 0 stands for no reply. */
interface Reply {
  status: number;
  text: string;
}

/**
 * Makes the Territory view's requests to the `plyground territory serve` that served the page.
 * The token stays here, out of the study and the address. Letters of the topic "live", by name:
 *   from the view                             to the view
 *   token: ask for another                    matches: the reply to GET watch
 *   watch: the match's id, and a query        report or no-report
 *   plan: the match's id, and the JSON        accepted, refused or lost
 */
class LiveConnection {
  readonly #app: App;
  #token = "";
  #hasView = false;
  #latestWatch = 0;
  #latestPlan: Promise<unknown> = Promise.resolve();

  constructor(app: App) {
    this.#app = app;
    app.letters.on("live", (letter) => {
      if (letter.name === "token") this.askForToken("live:token_prompt");
      if (letter.name === "watch") this.#watch(letter);
      if (letter.name === "plan") this.#sendPlan(letter);
    });
    app.session.on("loaded", () => {
      this.#hasView = false;
      this.#latestWatch++;
    });
  }

  async askForToken(promptKind: string): Promise<void> {
    const { say, notify } = this.#app;
    // Not a password field: those turn input methods off, and the contest's tokens may be Japanese.
    const field = element("input", { required: true, autocomplete: "off" });
    Object.assign(field, { spellcheck: false, autocapitalize: "none" });
    const token = await ask(say(promptKind), field);
    if (token !== undefined) await this.connect(token.trim());
    else if (!this.#hasView) notify(say("live:needs_token"));
  }

  async connect(token: string): Promise<void> {
    const list = await request(token, "watch");
    if (list.status === UNAUTHORIZED) return this.askForToken("live:unknown_token");
    if (list.status !== 200) return this.#app.notify(this.#app.say("live:no_server"));
    if (!this.#hasView) {
      // Loading any Territory case brings up the view, which then asks for the rest.
      const first = await request(token, `watch/${JSON.parse(list.text).matches[0].id}`);
      if (first.status !== 200) return this.#app.notify(this.#app.say("live:no_server"));
      this.#app.session.load(JSON.stringify({ matches: [JSON.parse(first.text).match] }));
    }
    this.#hasView = true;
    this.#token = token;
    this.#latestWatch++;
    tabStore.set(TOKEN_KEY, token);
    this.#tell("matches", list.text);
  }

  async #watch(letter: Letter): Promise<void> {
    const watch = ++this.#latestWatch;
    const { status, text } = await request(this.#token, `watch/${letter.id}?${textOf(letter)}`);
    if (status !== 200) await new Promise((done) => setTimeout(done, RETRY_MS));
    if (watch !== this.#latestWatch) return;
    if (status === UNAUTHORIZED) this.askForToken("live:unknown_token");
    else this.#tell(status === 200 ? "report" : "no-report", text);
  }

  /** Plans go one after another, since the last to arrive is the one that counts. */
  async #sendPlan(letter: Letter): Promise<void> {
    const send = (): Promise<Reply> => request(this.#token, `matches/${letter.id}`, textOf(letter));
    const plan = this.#latestPlan.then(send);
    this.#latestPlan = plan;
    const { status } = await plan;
    if (plan !== this.#latestPlan) return;
    if (status === 200) this.#tell("accepted");
    else this.#tell(status >= 400 && status < 500 ? "refused" : "lost");
  }

  #tell(name: string, body = ""): void {
    if (this.#hasView) this.#app.letters.deliver({ topic: "live", name, body });
  }
}

async function request(token: string, path: string, body?: string): Promise<Reply> {
  try {
    const response = await fetch(path, {
      // A header holds bytes, each written as one character.
      headers: { "procon-token": String.fromCharCode(...new TextEncoder().encode(token)) },
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(body === undefined ? {} : { method: "POST", body }),
    });
    return { status: response.status, text: await response.text() };
  } catch {
    return { status: 0, text: "" };
  }
}

/** Joins the server's match, if the address ends in ?live. A reload keeps the token. */
export function startLive(app: App): void {
  if (!new URLSearchParams(location.search).has("live")) return;
  const connection = new LiveConnection(app);
  const token = tabStore.get(TOKEN_KEY);
  if (token === undefined) connection.askForToken("live:token_prompt");
  else connection.connect(token);
}
