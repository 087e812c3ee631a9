// The script of the sandboxed frame. It starts, times and ends the workers, and runs no program itself.
import { ENDINGS, unstarted } from "../endings.ts";
import type { FromFrame, Task, ToFrame } from "../messages.ts";
import type { Language, RunResult } from "../types.ts";
import { CppToolchain } from "./cpp_toolchain.ts";
import { Processes } from "./processes.ts";
import { PythonToolchain } from "./python_toolchain.ts";
import type { Toolchain, Watch } from "./toolchain.ts";

const TOOLCHAINS = { cpp: CppToolchain, python: PythonToolchain };
const SUCCESS = { status: "succeeded" } as const;

function servePage(port: MessagePort): void {
  const installed = {} as Record<Language, Toolchain>;
  const tell = (message: FromFrame): void => port.postMessage(message);
  const processes = new Processes();
  let current = new AbortController();

  async function perform({ kind, id, request }: Task): Promise<RunResult> {
    current = new AbortController();
    const watch: Watch = { signal: current.signal, onPhase: (phase) => tell({ kind: phase, id }) };
    const { program } = request;
    const toolchain = installed[program.language];
    if (kind === "run") return toolchain.run(request, watch);
    if (kind === "warm") return toolchain.warmUp(watch).then(() => unstarted(SUCCESS));
    const refusal = await (kind === "start"
      ? processes.start(id, toolchain, program, watch)
      : toolchain.build(program, watch));
    return unstarted(refusal?.ending ?? SUCCESS, refusal?.errors);
  }

  async function answer(id: number, work: Promise<RunResult>): Promise<void> {
    const result = await work.catch((error) => unstarted(ENDINGS.sandboxFailed(String(error))));
    tell({ kind: "result", id, result });
  }

  port.onmessage = ({ data }: MessageEvent<ToFrame>) => {
    if (data.kind === "stop") current.abort();
    else if (data.kind === "end") processes.end(data.process);
    else if (data.kind === "tell") answer(data.id, processes.tell(data.process, data.request));
    else if (data.kind !== "install") answer(data.id, perform(data));
    else installed[data.language] = new TOOLCHAINS[data.language](data.packs, data.workers);
  };
}

addEventListener("message", ({ ports: [port] }) => port && servePage(port), { once: true });
