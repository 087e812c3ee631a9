import type { Address } from "./address.ts";
import type { App } from "./app.ts";
import type { Documents } from "./documents.ts";
import { element } from "./dom.ts";
import { type HostMessage, textOf } from "./host_messages.ts";
import { ask } from "./prompt.ts";
import { tabStore } from "./storage.ts";

const TOKEN_KEY = "live-token";
const DOCUMENT_KEY = "live-document";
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
 * The token stays here, out of the study and the address. Messages of the topic "live", by name:
 *   from the view                             to the view
 *   token: ask for another                    matches: the reply to GET watch
 *   watch: the match's id, and a query        report or no-report
 *   plan: the match's id, and the JSON        accepted, refused or lost
 */
class LiveConnection {
  readonly #app: App;
  readonly #documents: Documents;
  readonly #address: Address;
  #token = tabStore.get(TOKEN_KEY);
  #hasView = false;
  #latestWatch = 0;
  #latestPlan: Promise<unknown> = Promise.resolve();

  constructor(app: App, documents: Documents, address: Address) {
    this.#app = app;
    this.#documents = documents;
    this.#address = address;
    app.messages.on("live", (message) => {
      if (message.name === "token") this.#askForToken("live:token_prompt");
      if (message.name === "watch") this.#watch(message);
      if (message.name === "plan") this.#sendPlan(message);
    });
    const { page } = app.session;
    let view = page.views();
    app.session.on("acted", () => {
      if (view === page.views()) return;
      view = page.views();
      this.#hasView = document.body.classList.toggle("live", false);
      this.#latestWatch++;
      if (this.onLiveDocument) this.join();
    });
  }

  get onLiveDocument(): boolean {
    return this.#documents.id !== undefined && this.#documents.id === tabStore.get(DOCUMENT_KEY);
  }

  async join(): Promise<void> {
    const { say, notify } = this.#app;
    const failure =
      this.#token === undefined ? "live:token_prompt" : await this.#connect(this.#token);
    if (failure === "live:no_server") notify(() => say(failure));
    else if (failure) await this.#askForToken(failure);
  }

  async #askForToken(promptKind: string): Promise<void> {
    const { say, notify } = this.#app;
    // Not a password field: those turn input methods off, and the contest's tokens may be Japanese.
    const field = element("input", { required: true, autocomplete: "off" });
    Object.assign(field, { spellcheck: false, autocapitalize: "none" });
    const accepted = await ask(say(promptKind), field, async (token) => {
      const failure = await this.#connect(token.trim());
      return failure ? say(failure) : "";
    });
    if (!accepted && !this.#hasView) notify(() => say("live:needs_token"));
  }

  /** Resolves to a kind of message if it fails. */
  async #connect(token: string): Promise<string | undefined> {
    const startedOn = this.#documents.id;
    const list = await request(token, "watch");
    if (list.status === UNAUTHORIZED) return "live:unknown_token";
    if (list.status !== 200) return "live:no_server";
    // Loading any Territory case brings up the view, which then asks for the rest.
    const first = this.onLiveDocument
      ? undefined
      : await request(token, `watch/${JSON.parse(list.text).matches[0].id}`);
    if (first && first.status !== 200) return "live:no_server";
    if (this.#documents.id !== startedOn) return undefined; // the person has gone elsewhere
    if (first) {
      const listing = JSON.stringify({ matches: [JSON.parse(first.text).match] });
      this.#address.inPlace(() => this.#app.session.load(listing, "script"));
      tabStore.set(DOCUMENT_KEY, this.#documents.id ?? "");
    }
    this.#hasView = document.body.classList.toggle("live", true);
    this.#token = token;
    this.#latestWatch++;
    tabStore.set(TOKEN_KEY, token);
    this.#tell("matches", list.text);
    return undefined;
  }

  async #watch(message: HostMessage): Promise<void> {
    const watch = ++this.#latestWatch;
    const { status, text } = await request(
      this.#token ?? "",
      `watch/${message.id}?${textOf(message)}`,
    );
    if (status !== 200) await new Promise((done) => setTimeout(done, RETRY_MS));
    if (watch !== this.#latestWatch) return;
    if (status === UNAUTHORIZED) this.#askForToken("live:unknown_token");
    else this.#tell(status === 200 ? "report" : "no-report", text);
  }

  /** Plans go one after another, since the last to arrive is the one that counts. */
  async #sendPlan(message: HostMessage): Promise<void> {
    const send = (): Promise<Reply> =>
      request(this.#token ?? "", `matches/${message.id}`, textOf(message));
    const plan = this.#latestPlan.then(send);
    this.#latestPlan = plan;
    const { status } = await plan;
    if (plan !== this.#latestPlan) return;
    if (status === 200) this.#tell("accepted");
    else this.#tell(status >= 400 && status < 500 ? "refused" : "lost");
  }

  #tell(name: string, body = ""): void {
    if (this.#hasView) this.#app.messages.deliver({ topic: "live", name, body });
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

/**
 * Joins the server's match if the address ends in ?live, and again whenever the tab comes back to
 * that match's document. A reload keeps the token.
 */
export function startLive(app: App, documents: Documents, address: Address): void {
  const connection = new LiveConnection(app, documents, address);
  const asked = new URLSearchParams(location.search).has("live");
  if (asked || connection.onLiveDocument) connection.join();
}
