// Leads a module's standard input, clocks and random bytes through a dialogue.
import { hasJspi, jspi } from "./deep_stack.ts";
import type { Dialogue } from "./dialogue.ts";
import { SECTION, sized, text, writeSections } from "./wasm_binary.ts";

type Imported = (...values: number[]) => number;

export interface Connection {
  memory(): ArrayBufferLike;
  /** While there is none, the imports work as they did. */
  dialogue(): Dialogue | undefined;
  isInput(descriptor: number): boolean;
}

const [I32, FUNCTION_TYPE, NO_RESULT] = [0x7f, 0x60, 0x40];
const [IF, END, CALL, LOCAL_GET] = [0x04, 0x0b, 0x10, 0x20];
const HOST_CALLS = ["mustWait", "wait", "read"];

/**
 * `read(…) { if (mustWait(descriptor)) wait(); return host.read(…) }`. A stack with JavaScript in it
 * cannot be suspended, and a suspending import cannot be called on an ordinary stack at all.
 */
const WAITING_READ = writeSections([
  [
    SECTION.type,
    [
      3,
      ...[FUNCTION_TYPE, 1, I32, 1, I32],
      ...[FUNCTION_TYPE, 0, 0],
      ...[FUNCTION_TYPE, 4, I32, I32, I32, I32, 1, I32],
    ],
  ],
  [
    SECTION.import,
    [3, ...HOST_CALLS.flatMap((name, type) => [...text("host"), ...text(name), 0, type])],
  ],
  [SECTION.function, [1, 2]],
  [SECTION.export, [1, ...text("read"), 0, 3]],
  [
    SECTION.code,
    [
      1,
      ...sized([
        0,
        ...[LOCAL_GET, 0, CALL, 0, IF, NO_RESULT, CALL, 1, END],
        ...[0, 1, 2, 3].flatMap((index) => [LOCAL_GET, index]),
        ...[CALL, 2, END],
      ]),
    ],
  ],
]);

function waitingRead(plainRead: Imported, { memory, dialogue, isInput }: Connection): Imported {
  const dialogueAt = (descriptor: number): Dialogue | undefined =>
    isInput(descriptor) ? dialogue() : undefined;
  const read: Imported = (descriptor = 0, vectors = 0, count = 0, result = 0) => {
    const source = dialogueAt(descriptor);
    if (!source) return plainRead(descriptor, vectors, count, result);
    const view = new DataView(memory());
    let total = 0;
    for (let at = vectors >>> 0; at < (vectors >>> 0) + 8 * count; at += 8) {
      const [start, length] = [view.getUint32(at, true), view.getUint32(at + 4, true)];
      total += source.read(new Uint8Array(memory(), start, length), at === vectors >>> 0);
    }
    view.setUint32(result >>> 0, total, true);
    return 0;
  };
  const wait = (): unknown => dialogue()?.wait();
  const host = {
    mustWait: (descriptor: number) => dialogueAt(descriptor)?.mustWait,
    wait: hasJspi() ? new jspi.Suspending(wait) : wait,
    read,
  };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(WAITING_READ), { host });
  return exports.read as Imported;
}

/** In bytes: Python seeds its Mersenne Twister with this many. Longer draws are not kept. */
const LONGEST_SEED = 2496;

/** A copy of one module's imports, with those replaced that it has. */
export function connectImports(imports: object, connection: Connection): WebAssembly.ModuleImports {
  const { memory, dialogue } = connection;
  const plain = imports as Record<string, Imported>;
  const taped =
    (now: Imported): Imported =>
    () =>
      dialogue()?.clock.next(now()) ?? now();
  const replacements: Record<string, (original: Imported) => Imported> = {
    fd_read: (original) => waitingRead(original, connection),
    emscripten_get_now: taped,
    emscripten_date_now: taped,
    clock_time_get:
      (original) =>
      (clock = 0, precision = 0, result = 0) => {
        const error = original(clock, precision, result);
        const [tape, view] = [dialogue()?.clock, new DataView(memory(), result >>> 0)];
        if (tape && !error) view.setBigUint64(0, tape.next(view.getBigUint64(0, true)), true);
        return error;
      },
    random_get:
      (original) =>
      (start = 0, length = 0) => {
        const error = original(start, length);
        const bytes = new Uint8Array(memory(), start >>> 0, length);
        if (length > LONGEST_SEED) return error;
        bytes.set(dialogue()?.random.next(bytes.slice()).subarray(0, length) ?? []);
        return error;
      },
  };
  const connected = { ...plain };
  for (const [name, replace] of Object.entries(replacements)) {
    if (plain[name]) connected[name] = replace(plain[name]);
  }
  return connected;
}
