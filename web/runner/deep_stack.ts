// Segmented stacks. A browser gives a worker a few thousand calls, where a judge gives a million. With
// JavaScript Promise Integration each call of a `promising` function gets a new stack, so a module is
// rewritten to keep count of its stack, and to go on in a new one when that is nearly full.
import { ENDINGS, halt } from "./endings.ts";
import { MIB, STACK_MIB } from "./limits.ts";
import {
  countImports,
  join,
  leb,
  Reader,
  readSections,
  SECTION,
  type Section,
  sized,
  text,
  writeSections,
} from "./wasm_binary.ts";

type Entry = (...values: number[]) => unknown;

export const jspi = WebAssembly as unknown as {
  promising(entry: Entry): (...values: number[]) => Promise<unknown>;
  Suspending: new (entry: Entry) => Entry;
};

/** Whether this browser has JavaScript Promise Integration. */
export const hasJspi = (): boolean => "Suspending" in WebAssembly;

/** Half of what a stack has, since frames can only be estimated. */
const SEGMENT_BYTES = MIB / 2;

const [I32, F64, FUNCREF, FUNCTION_TYPE, NO_RESULT] = [0x7f, 0x7c, 0x70, 0x60, 0x40];
const [IF, END, RETURN, CALL, CALL_INDIRECT] = [0x04, 0x0b, 0x0f, 0x10, 0x11];
const [LOCAL_GET, LOCAL_TEE, GLOBAL_GET, GLOBAL_SET] = [0x20, 0x22, 0x23, 0x24];
const [I32_CONST, I32_LT_S, I32_SUB] = [0x41, 0x48, 0x6b];
const ZEROS = new Map([
  [0x7f, [0x41, 0]],
  [0x7e, [0x42, 0]],
  [0x7d, [0x43, 0, 0, 0, 0]],
  [0x7c, [0x44, 0, 0, 0, 0, 0, 0, 0, 0]],
]);

/** The stack that a call takes, or 0 for one that need not be counted. */
export type FrameSize = (candidate: { exportedAs?: string; locals: number }) => number;

/**
 * Each counted function keeps its index but becomes a wrapper, so that no other code changes. Its
 * arguments and its result pass from one stack to the next in globals.
 */
export function segmentStack(module: Uint8Array, frameSize: FrameSize): Uint8Array<ArrayBuffer> {
  const sections = readSections(module);
  if (!sections.some(([id]) => id === SECTION.table)) {
    const next = sections.findIndex(([id]) => id > SECTION.table);
    sections.splice(next, 0, [SECTION.table, Uint8Array.of(0)]);
  }
  const read = (wanted: number) =>
    new Reader(sections.find(([id]) => id === wanted)?.[1] ?? Uint8Array.of(0));
  const imported = countImports(read(SECTION.import));
  const types = read(SECTION.type).list((type) => {
    type.byte();
    return { parameters: [...type.sized()], results: [...type.sized()] };
  });
  const functions = read(SECTION.function).list((each) => each.number());
  const bodies: ArrayLike<number>[] = read(SECTION.code).list((each) => each.sized());
  const names = new Map<number, string>();
  read(SECTION.export).list((each) => {
    const [name, kind, index] = [each.sized(), each.byte(), each.number()];
    if (kind === 0) names.set(index, new TextDecoder().decode(name));
  });

  const added = new Map<number, number[][]>();
  const firstFree = (id: number): number => read(id).number() + (added.get(id)?.length ?? 0);
  function add(id: number, entry: number[]): number {
    const index = firstFree(id);
    if (!added.has(id)) added.set(id, []);
    added.get(id)?.push(entry);
    return index;
  }
  const globals = new Map<string, number[]>();
  function global(type: number, name: string | number): number[] {
    const key = `${type} ${name}`;
    const entry = [type, 1, ...(ZEROS.get(type) ?? []), END];
    if (!globals.has(key)) globals.set(key, leb(imported.globals + add(SECTION.global, entry)));
    return globals.get(key) ?? [];
  }
  function addFunction(type: number, body: ArrayLike<number>): number[] {
    bodies.push(body);
    return leb(imported.functions + add(SECTION.function, leb(type)));
  }

  const resumeType = add(SECTION.type, [FUNCTION_TYPE, 0, 0]);
  const switchType = add(SECTION.type, [FUNCTION_TYPE, 1, I32, 0]);
  const table = leb(imported.tables + add(SECTION.table, [FUNCREF, 0, 1]));
  const room = global(I32, "room");
  add(SECTION.export, [...text("stack.switch"), 1, ...table]);
  add(SECTION.export, [...text("stack.room"), 3, ...room]);

  for (const [index, type] of functions.entries()) {
    const { parameters = [], results = [] } = types[type] ?? {};
    const body = bodies[index] as Uint8Array;
    const declared = new Reader(body).list((each) => [each.number(), each.byte()][0] ?? 0);
    const size = frameSize({
      exportedAs: names.get(imported.functions + index),
      locals: declared.reduce((sum, count) => sum + count, parameters.length),
    });
    if (size === 0 || results.length > 1) continue;
    if ([...parameters, ...results].some((each) => each < F64)) continue;

    const original = addFunction(type, body);
    const slots = parameters.map(global);
    const resume = addFunction(resumeType, [
      0,
      ...slots.flatMap((slot) => [GLOBAL_GET, ...slot]),
      ...[CALL, ...original],
      ...results.flatMap((each) => [GLOBAL_SET, ...global(each, 0)]),
      END,
    ]);
    add(SECTION.export, [...text(`stack.resume${index}`), 0, ...resume]);
    const before = leb(parameters.length);
    const restore = [LOCAL_GET, ...before, GLOBAL_SET, ...room];
    bodies[index] = [
      ...[1, 1, I32],
      ...[GLOBAL_GET, ...room, LOCAL_TEE, ...before, I32_CONST, ...leb(size), I32_LT_S],
      ...[IF, NO_RESULT],
      ...slots.flatMap((slot, at) => [LOCAL_GET, ...leb(at), GLOBAL_SET, ...slot]),
      ...[I32_CONST, ...leb(index), I32_CONST, 0, CALL_INDIRECT, ...leb(switchType), ...table],
      ...results.flatMap((each) => [GLOBAL_GET, ...global(each, 0)]),
      ...[...restore, RETURN, END],
      ...[LOCAL_GET, ...before, I32_CONST, ...leb(size), I32_SUB, GLOBAL_SET, ...room],
      ...parameters.flatMap((_, at) => [LOCAL_GET, ...leb(at)]),
      ...[CALL, ...original, ...restore, END],
    ];
  }

  return writeSections(
    sections.map(([id, contents]): Section => {
      if (id === SECTION.code) {
        return [
          id,
          join([leb(bodies.length), ...bodies.flatMap((each) => [leb(each.length), each])]),
        ];
      }
      const entries = added.get(id);
      if (!entries) return [id, contents];
      const old = read(id);
      old.number();
      return [id, join([leb(firstFree(id)), old.rest(), ...entries])];
    }),
  );
}

/** A table takes only WebAssembly's functions, so this module exports the one that it imports. */
const ADAPTER = writeSections([
  [SECTION.type, [1, FUNCTION_TYPE, 1, I32, 0]],
  [SECTION.import, [1, ...text("host"), ...text("call"), 0, 0]],
  [SECTION.function, [1, 0]],
  [SECTION.export, [1, ...text("call"), 0, 1]],
  [SECTION.code, [1, ...sized([0, LOCAL_GET, 0, CALL, 0, END])]],
]);

/** Lets an instance of a rewritten module run as the plain one would, until a call ends abruptly. */
export function stayOnOneStack({ exports }: WebAssembly.Instance): void {
  (exports["stack.room"] as WebAssembly.Global).value = 2 ** 31 - 1;
}

/** Calls into an instance of a module that `segmentStack` has rewritten. */
export class DeepStack {
  readonly #room: WebAssembly.Global;
  #segments = 0;

  constructor(instance: WebAssembly.Instance) {
    const { exports } = instance;
    this.#room = exports["stack.room"] as WebAssembly.Global;
    stayOnOneStack(instance);
    const call = new jspi.Suspending((index = 0) =>
      this.call(exports[`stack.resume${index}`] as Entry),
    );
    const adapter = new WebAssembly.Instance(new WebAssembly.Module(ADAPTER), { host: { call } });
    (exports["stack.switch"] as WebAssembly.Table).set(0, adapter.exports.call as Entry);
  }

  async call(entry: Entry, ...values: number[]): Promise<void> {
    // The caller is suspended first, or JavaScript's own stack would fill.
    await undefined;
    if (this.#segments * SEGMENT_BYTES >= STACK_MIB * MIB) halt(ENDINGS.stackFull());
    const room = this.#room.value;
    this.#room.value = SEGMENT_BYTES;
    this.#segments++;
    try {
      await jspi.promising(entry)(...values);
    } finally {
      this.#segments--;
      this.#room.value = room;
    }
  }
}
