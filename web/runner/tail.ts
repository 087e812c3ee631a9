/** The last bytes of a stream, up to a limit. */
export class Tail {
  readonly #limit: number;
  #bytes = new Uint8Array(0);
  #length = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  add(bytes: Uint8Array): void {
    const added = bytes.subarray(Math.max(0, bytes.length - this.#limit));
    if (this.#length + added.length > this.#bytes.length) {
      const kept = this.#kept();
      this.#bytes = new Uint8Array(2 * (kept.length + added.length));
      this.#bytes.set(kept);
      this.#length = kept.length;
    }
    this.#bytes.set(added, this.#length);
    this.#length += added.length;
  }

  /** Empties it. */
  take(): Uint8Array<ArrayBuffer> {
    const kept = this.#kept().slice();
    this.#length = 0;
    return kept;
  }

  takeText(): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.take());
  }

  #kept(): Uint8Array {
    return this.#bytes.subarray(Math.max(0, this.#length - this.#limit), this.#length);
  }
}
