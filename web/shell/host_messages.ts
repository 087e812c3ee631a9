import type { Page } from "page-module";

/**
 * What passes between the views and the browser. From the views:
 *   download, picture, pick-files, memory   see host_handlers.ts
 *   ask-line, ask-lines, ask-number         see prompt.ts, which answers with "typed"
 *   refusal                                 what a view made of that; see prompt.ts
 *   show-input, show-code                   see input_panel.ts and code_panel.ts
 *   job-part, job, cancel                   see jobs.ts, which answers with "job"
 *   workshop                                see code_panel.ts, and web/workshop/feed.ts
 *   live                                    see live.ts
 */
export interface HostMessage {
  topic: string;
  id: number;
  name: string;
  body: Uint8Array<ArrayBuffer>;
}

export const textOf = (message: HostMessage): string => new TextDecoder().decode(message.body);

export class HostMessages {
  readonly #handlers = new Map<string, (message: HostMessage) => void>();
  readonly #page: Page;
  readonly #redraw: () => void;

  constructor(page: Page, redraw: () => void) {
    this.#page = page;
    this.#redraw = redraw;
  }

  on(topic: string, handle: (message: HostMessage) => void): void {
    this.#handlers.set(topic, handle);
  }

  deliver(message: {
    topic: string;
    id?: number;
    name?: string;
    body?: string | Uint8Array;
  }): void {
    this.#page.deliver(message.topic, message.id ?? 0, message.name ?? "", message.body ?? "");
    this.#redraw();
  }

  /** Hands what the views have sent to its handlers. */
  dispatch(): void {
    for (const message of this.#page.takeMessages() as HostMessage[]) {
      this.#handlers.get(message.topic)?.(message);
    }
  }
}
