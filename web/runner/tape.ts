/** The tape is outside the program's memory limit, so it has its own. Later values are not kept. */
const MOST_ENTRIES = 100_000;

/** Values from outside a program, such as its clock's, kept so that a second run gets the same. */
export class Tape {
  /** A program that watches the clock reads each value many times over. */
  readonly #entries: { value: unknown; count: number }[] = [];
  #index = 0;
  #used = 0;

  rewind(): void {
    this.#index = this.#used = 0;
  }

  /** The next value on the tape or, at its end, `live`, which is added to it. */
  next<Value>(live: Value): Value {
    let entry = this.#entries[this.#index];
    if (entry?.count === this.#used && this.#index + 1 < this.#entries.length) {
      entry = this.#entries[++this.#index];
      this.#used = 0;
    }
    if (entry && this.#used < entry.count) {
      this.#used++;
      return entry.value as Value;
    }
    if (entry && entry.value === live) {
      this.#used = ++entry.count;
    } else if (this.#entries.length < MOST_ENTRIES) {
      this.#index = this.#entries.push({ value: live, count: 1 }) - 1;
      this.#used = 1;
    }
    return live;
  }
}
