// Runs one Python program, any number of times. No other program ever gets this worker.
import { Capture } from "../capture.ts";
import { Dialogue } from "../dialogue.ts";
import { ENDINGS, type Ending, exitEnding, Halt, isStackOverflow } from "../endings.ts";
import { serve, withInputRead } from "../serve.ts";
import { type Booted, boot } from "./boot.ts";
import { HeapSnapshot } from "./heap_snapshot.ts";
import { type Sink, Streams } from "./streams.ts";

let python: Booted;
let streams: Streams;
let snapshot: HeapSnapshot;
let dialogue: Dialogue | undefined;

/** Reads the first line that harness.py's `tell_host` wrote. */
function toldEnding(told: string): Ending {
  const [, kind, value = ""] = /^(\w+) ?(.*)/.exec(told) ?? [];
  if (kind === "exited") return exitEnding(Number(value));
  if (kind === "missingModule" || kind === "missingFeature") return ENDINGS[kind](value);
  if (kind === "memoryFull" || kind === "browserStack" || kind === "narrowIndex")
    return ENDINGS[kind]();
  return exitEnding(1);
}

async function callHarness(
  call: string,
  input: string,
  output: Sink,
  errors: Sink,
): Promise<Ending> {
  let told = "";
  const host: Sink = (bytes) => {
    told ||= new TextDecoder().decode(bytes.subarray(0, 200));
  };
  streams.open(input, [output, errors, host]);
  try {
    await python.runString(`module.${call}`);
    return toldEnding(told);
  } catch (error) {
    if (error instanceof Halt) return error.ending;
    return isStackOverflow(error) ? ENDINGS.browserStack() : ENDINGS.sandboxFailed(String(error));
  }
}

const run = (environment: string[], input: string, printer: Capture | Dialogue): Promise<Ending> =>
  callHarness(
    `run(${JSON.stringify(environment)})`,
    input,
    (bytes) => printer.output(bytes),
    (bytes) => printer.errors(bytes),
  );

async function closeDialogue(): Promise<void> {
  await dialogue?.close();
  dialogue = undefined;
}

serve({
  async startPython(parts) {
    python = await boot(parts, {
      dialogue: () => dialogue,
      isInput: (descriptor) => dialogue !== undefined && streams.isInput(descriptor),
    });
    streams = new Streams(python.emscripten.FS);
    return parts;
  },

  async loadPython(text) {
    let errors = "";
    const collect: Sink = (bytes) => {
      errors += new TextDecoder().decode(bytes);
    };
    const ending = await callHarness("load()", text, collect, collect);
    if (ending.status === "crashed") return { ending: { status: "not-built" }, errors };
    if (ending.status !== "succeeded") return { ending, errors };
    snapshot = new HeapSnapshot(python.emscripten);
    return undefined;
  },

  async execute(given) {
    const execution = await withInputRead(given);
    await closeDialogue();
    snapshot.restore();
    const capture = new Capture(execution);
    const start = performance.now();
    const ending = await run(execution.environment, execution.input, capture);
    const tookMs = performance.now() - start;
    capture.send();
    return { ending, tookMs };
  },

  async converse(turn) {
    if (turn.isFirst) await closeDialogue();
    dialogue ??= new Dialogue((printer) => {
      snapshot.restore();
      return run(turn.environment, "", printer);
    });
    return dialogue.tell(turn);
  },
});
