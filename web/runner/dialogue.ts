// A program that is given its input a line at a time, and has to wait for the next. A worker cannot
// block without shared memory. With JavaScript Promise Integration the program's stack is suspended in
// its read. Without, the program is ended there, and is run again from its start for the next line,
// with the clock readings and random bytes that it had, and with its earlier output dropped.
import { Capture } from "./capture.ts";
import { hasJspi } from "./deep_stack.ts";
import { type Ending, exitEnding, Halt, halt } from "./endings.ts";
import type { Answer, Execution } from "./messages.ts";
import { tellFrame } from "./serve.ts";
import { Tape } from "./tape.ts";

export class Dialogue {
  readonly clock = new Tape();
  readonly random = new Tape();
  readonly #run: (dialogue: Dialogue) => Promise<Ending>;
  readonly #lines: Uint8Array[] = [];
  /** The line being read, and how much of it has been. */
  #line = 0;
  #offset = 0;
  /** Of the turn under way. */
  #capture: Capture | undefined;
  #answer: PromiseWithResolvers<Answer<"converse">> | undefined;
  #startedAt = 0;
  #suspension: PromiseWithResolvers<void> | undefined;
  #running: Promise<unknown> | undefined;

  /** `run` runs the program from its start. */
  constructor(run: (dialogue: Dialogue) => Promise<Ending>) {
    this.#run = run;
  }

  /** Settles when the program wants another line, or has ended. */
  async tell(execution: Execution): Promise<Answer<"converse">> {
    if (!this.#suspension) await this.#running;
    const answer = Promise.withResolvers<Answer<"converse">>();
    this.#answer = answer;
    this.#capture = new Capture(execution);
    this.#lines.push(new TextEncoder().encode(execution.input));
    this.#startedAt = performance.now();
    if (this.#suspension) {
      this.#suspension.resolve();
      this.#suspension = undefined;
    } else {
      this.rewind();
      this.#running = this.#run(this).then(
        (ending) => this.#endTurn(ending),
        (error) => this.#answer?.reject(error),
      );
    }
    return answer.promise;
  }

  /** Unwinds a suspended program, so that its worker can run it afresh. */
  async close(): Promise<void> {
    this.#suspension?.reject(new Halt(exitEnding(0)));
    await this.#running;
  }

  /** Before the program is run from its start. */
  rewind(): void {
    this.#line = this.#offset = 0;
    this.clock.rewind();
    this.random.rewind();
    this.#capture?.send();
    tellFrame({ restarted: true });
    if (this.#isReplaying) tellFrame({ replaying: true });
  }

  output(bytes: Uint8Array): void {
    if (!this.#isReplaying) this.#capture?.output(bytes);
  }

  errors(bytes: Uint8Array): void {
    if (!this.#isReplaying) this.#capture?.errors(bytes);
  }

  get mustWait(): boolean {
    return !this.#isReplaying && this.#offset === this.#lines[this.#line]?.length;
  }

  /** Ends the turn. It returns only to a stack that can be suspended. */
  wait(): Promise<void> {
    this.#endTurn(undefined);
    if (!hasJspi()) halt(exitEnding(0));
    this.#suspension = Promise.withResolvers();
    return this.#suspension.promise;
  }

  /** Fills `buffer` from one line at most, as a pipe would. Returns the count of bytes. */
  read(buffer: Uint8Array, mayAdvance: boolean): number {
    if (mayAdvance && this.#offset === this.#lines[this.#line]?.length) this.#advance();
    const bytes = this.#lines[this.#line]?.subarray(this.#offset, this.#offset + buffer.length);
    buffer.set(bytes ?? []);
    this.#offset += bytes?.length ?? 0;
    return bytes?.length ?? 0;
  }

  get #isReplaying(): boolean {
    return this.#line < this.#lines.length - 1;
  }

  #advance(): void {
    this.#line++;
    this.#offset = 0;
    if (this.#isReplaying) return;
    tellFrame({ replaying: false });
    this.#startedAt = performance.now();
  }

  /** The first call counts: a program that is being unwound may go on to fail. */
  #endTurn(ending: Ending | undefined): void {
    this.#capture?.send();
    this.#answer?.resolve({ ending, tookMs: performance.now() - this.#startedAt });
    this.#capture = this.#answer = undefined;
  }
}
