import createModule, { type MainModule } from "worker-module";
import type { Assignment, Report } from "./messages.ts";

let engine: Promise<MainModule> | undefined;

const report = (message: Report): void => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<Assignment>) => {
  try {
    engine ??= createModule({
      instantiateWasm: (imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) =>
        done(new WebAssembly.Instance(data.module, imports)),
    });
    if (!data.job) return;
    const reply = (bytes: Uint8Array): void => report({ kind: "reply", bytes: bytes.slice() });
    const { name, parts, request } = data.job;
    const whole = parts ? await new Blob([...parts, request]).arrayBuffer() : request;
    const known = (await engine).runJob(name, whole, reply);
    report({ kind: known ? "done" : "failed" });
  } catch {
    report({ kind: "failed" });
  }
});
