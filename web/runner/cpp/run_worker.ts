// Runs compiled programs. Each run is a new instance, which can call nothing but the WASI shim.
import { OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { Capture } from "../capture.ts";
import { DeepStack, hasJspi, jspi, segmentStack } from "../deep_stack.ts";
import { Dialogue } from "../dialogue.ts";
import { type Connection, connectImports } from "../dialogue_imports.ts";
import { ENDINGS, type Ending, exitEnding, Halt, halt, isStackOverflow } from "../endings.ts";
import { MIB, STACK_MIB } from "../limits.ts";
import type { Answer, Executable, Execution } from "../messages.ts";
import { serve, tellFrame, withInputRead } from "../serve.ts";
import { type Command, Pipe, readOnlyFile } from "./wasi.ts";

type Exports = Command["exports"] & {
  __stack_pointer: WebAssembly.Global;
  describeUncaught(): void;
  /** A program that the engine has instrumented says here where it was. */
  plyground_on_trap?(): void;
};

type Timed = Answer<"execute">;

const STACK_TOP = STACK_MIB * MIB;

let executable: Executable;
let module: WebAssembly.Module;
let isSegmented: boolean;
/** A worker that has had a dialogue is used for nothing else. */
let onlyDialogue: Dialogue | undefined;

function endingOf(error: unknown, exports: Exports): Ending {
  if (error instanceof WASIProcExit) return exitEnding(error.code);
  if (error instanceof Halt) return error.ending;
  if (isStackOverflow(error)) return ENDINGS.browserStack();
  if (!(error instanceof Error)) return ENDINGS.uncaught();
  const stackLeft = exports.__stack_pointer.value >>> 0;
  if (stackLeft < MIB || stackLeft > STACK_TOP) return ENDINGS.stackFull();
  if (/by zero|unrepresentable|integer overflow/.test(error.message)) return ENDINGS.badDivision();
  return /unreachable/.test(error.message) ? ENDINGS.trapped() : ENDINGS.badAccess();
}

/** Lets a program that has failed say more. That is its own code, and may fail too. */
function debrief(exports: Exports, ending: Ending): void {
  try {
    exports.__stack_pointer.value = STACK_TOP / 2;
    if (ending.cause?.kind === "runner:uncaught") exports.describeUncaught();
    exports.plyground_on_trap?.();
  } catch {}
}

async function runOnce(execution: Execution, streams: Capture | Dialogue): Promise<Timed> {
  const dialogue = streams instanceof Dialogue ? streams : undefined;
  const descriptors = [
    new OpenFile(readOnlyFile(new TextEncoder().encode(dialogue ? "" : execution.input))),
    new Pipe((bytes) => streams.output(bytes)),
    new Pipe((bytes) => streams.errors(bytes)),
  ];
  const wasi = new WASI(["main"], execution.environment, descriptors, { debug: false });
  const connection: Connection = {
    memory: () => wasi.inst.exports.memory.buffer,
    dialogue: () => dialogue,
    isInput: (descriptor) => descriptor === 0,
  };
  const imports = {
    wasi_snapshot_preview1: dialogue
      ? connectImports(wasi.wasiImport, connection)
      : wasi.wasiImport,
    host: { aborted: () => halt(ENDINGS.aborted()), memoryFull: () => halt(ENDINGS.memoryFull()) },
  };
  let instance: WebAssembly.Instance;
  try {
    instance = new WebAssembly.Instance(module, imports);
  } catch {
    return { ending: ENDINGS.browserMemory(), tookMs: 0 };
  }
  const exports = instance.exports as unknown as Exports;
  wasi.inst = { exports };
  const start = performance.now();
  let ending = exitEnding(0);
  try {
    if (isSegmented) await new DeepStack(instance).call(exports._start);
    else if (dialogue && hasJspi()) await jspi.promising(exports._start)();
    else exports._start();
  } catch (error) {
    ending = endingOf(error, exports);
    if (!(error instanceof WASIProcExit)) debrief(exports, ending);
  }
  return { ending, tookMs: performance.now() - start };
}

/** Counting the stack costs time, so it is done only for a program that has overflowed it. */
async function runAtAnyDepth(run: () => Promise<Timed>, restart: () => void): Promise<Timed> {
  const answer = await run();
  const overflowed = answer.ending.cause?.kind === "runner:browser_stack";
  if (!overflowed || isSegmented || !hasJspi()) return answer;
  const bytes = segmentStack(executable.bytes, ({ locals }) => 128 + 8 * locals);
  module = new WebAssembly.Module(bytes);
  isSegmented = true;
  restart();
  return run();
}

serve({
  loadCpp(given) {
    executable = given;
    module = new WebAssembly.Module(given.bytes);
    isSegmented = false;
  },

  async execute(given) {
    const execution = await withInputRead(given);
    const run = (): Promise<Timed> => {
      const capture = new Capture(execution);
      return runOnce(execution, capture).finally(() => capture.send());
    };
    return runAtAnyDepth(run, () => tellFrame({ restarted: true }));
  },

  converse(turn) {
    onlyDialogue ??= new Dialogue(async (dialogue) => {
      const run = (): Promise<Timed> => runOnce(turn, dialogue);
      return (await runAtAnyDepth(run, () => dialogue.rewind())).ending;
    });
    return onlyDialogue.tell(turn);
  },
});
