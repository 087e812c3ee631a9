// As much of WebAssembly's binary format as is needed to rewrite modules and to write small ones.

export const SECTION = {
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  global: 6,
  export: 7,
  code: 10,
} as const;

export class Reader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.#at >= this.#bytes.length;
  }

  byte(): number {
    return this.#bytes[this.#at++] ?? 0;
  }

  number(): number {
    const low = this.byte();
    return low < 128 ? low : low - 128 + 128 * this.number();
  }

  take(length: number): Uint8Array {
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  /** Bytes that follow their own count. */
  sized(): Uint8Array {
    return this.take(this.number());
  }

  rest(): Uint8Array {
    return this.take(this.#bytes.length - this.#at);
  }

  list<Item>(read: (reader: Reader) => Item): Item[] {
    return Array.from({ length: this.number() }, () => read(this));
  }
}

/** LEB128, in a form that reads alike as signed and as unsigned. */
export const leb = (value: number): number[] =>
  value < 64 ? [value] : [128 + (value % 128), ...leb(Math.floor(value / 128))];

export const sized = (bytes: number[]): number[] => [...leb(bytes.length), ...bytes];

export const text = (name: string): number[] => sized([...new TextEncoder().encode(name)]);

export function join(parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

const PREAMBLE = [0, 97, 115, 109, 1, 0, 0, 0];

export type Section = [id: number, contents: Uint8Array];

export function readSections(module: Uint8Array): Section[] {
  const reader = new Reader(module.subarray(PREAMBLE.length));
  const sections: Section[] = [];
  while (!reader.done) sections.push([reader.byte(), reader.sized()]);
  return sections;
}

export const writeSections = (sections: [number, ArrayLike<number>][]): Uint8Array<ArrayBuffer> =>
  join([PREAMBLE, ...sections.flatMap(([id, bytes]) => [[id, ...leb(bytes.length)], bytes])]);

/** How many functions, tables and globals are imported, which take the first indices. */
export function countImports(reader: Reader): Record<"functions" | "tables" | "globals", number> {
  const kinds = reader.list(() => {
    reader.sized();
    reader.sized();
    const kind = reader.byte();
    if (kind !== 0 && kind !== 2) reader.byte();
    const hasLimits = kind === 1 || kind === 2;
    if (hasLimits && reader.byte() % 2 === 1) reader.number();
    reader.number();
    return kind;
  });
  const count = (kind: number): number => kinds.filter((each) => each === kind).length;
  return { functions: count(0), tables: count(1), globals: count(3) };
}
