import { ENDINGS, halt } from "./endings.ts";
import { ERRORS_MIB, MIB } from "./limits.ts";
import type { Limits } from "./messages.ts";
import { tellFrame } from "./serve.ts";
import { Tail } from "./tail.ts";

const NEWLINE = 10;
const PAUSE_MS = 20;

/**
 * Collects what a program prints, for the frame. The first lines are sent one by one, since the
 * program may hang after any of them, and the rest at intervals, so that a flood swamps nobody.
 */
export class Capture {
  readonly #output: Tail;
  readonly #errors: Tail;
  readonly #firstErrors: number;
  #outputLeft: number;
  #promptLinesLeft: number;
  #errorBytes = 0;
  #sentAt = 0;

  constructor({ outputLimit, errorLimit, firstErrors }: Limits) {
    this.#output = new Tail(outputLimit);
    this.#errors = new Tail(firstErrors || errorLimit);
    this.#firstErrors = firstErrors || Infinity;
    this.#outputLeft = outputLimit;
    this.#promptLinesLeft = Math.min((firstErrors || errorLimit) / 64, 20_000);
  }

  output(bytes: Uint8Array): void {
    this.#output.add(bytes.subarray(0, this.#outputLeft));
    if (bytes.length > this.#outputLeft) {
      this.#outputLeft = 0;
      halt({ status: "too-much-output" });
    }
    this.#outputLeft -= bytes.length;
    this.#sendIfDue(bytes);
  }

  errors(bytes: Uint8Array): void {
    this.#errors.add(bytes.subarray(0, Math.max(0, this.#firstErrors - this.#errorBytes)));
    this.#errorBytes += bytes.length;
    if (this.#errorBytes > ERRORS_MIB * MIB) halt(ENDINGS.errorFlood());
    this.#sendIfDue(bytes);
  }

  send(): void {
    const printed = { output: this.#output.take(), errors: this.#errors.take() };
    const buffers = [printed.output.buffer, printed.errors.buffer];
    if (printed.output.length + printed.errors.length > 0) tellFrame({ printed }, buffers);
    this.#sentAt = performance.now();
  }

  #sendIfDue(bytes: Uint8Array): void {
    if (!bytes.includes(NEWLINE)) return;
    if (this.#promptLinesLeft-- > 0 || performance.now() - this.#sentAt > PAUSE_MS) this.send();
  }
}
