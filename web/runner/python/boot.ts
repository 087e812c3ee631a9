// Starts Pyodide from what the frame has given. Its loader expects to fetch, and is answered here.
import { unpack } from "../archive.ts";
import { DeepStack, hasJspi, stayOnOneStack } from "../deep_stack.ts";
import { type Connection, connectImports } from "../dialogue_imports.ts";
import { ENDINGS, exitEnding, halt } from "../endings.ts";
import { MEMORY_MIB, MIB } from "../limits.ts";
import type { PythonParts } from "../messages.ts";

export interface Booted {
  emscripten: PyodideModule;
  /** Not through Pyodide's API, which refuses all work once a run has ended abruptly. */
  runString(code: string): unknown;
}

function confine(imports: WebAssembly.Imports): void {
  const host = imports.env as Record<string, (value: number) => unknown>;
  const resize = host.emscripten_resize_heap;
  host.emscripten_resize_heap = (bytes) => {
    if (bytes >>> 0 > MEMORY_MIB * MIB) halt(ENDINGS.memoryFull());
    return resize?.(bytes) || halt(ENDINGS.browserMemory());
  };
  // Emscripten's own would shut the runtime down.
  host.exit = host.proc_exit = (status) => halt(exitEnding(status));
  host._abort_js = () => halt(ENDINGS.aborted());
}

export async function boot(
  { module, library, memory }: PythonParts,
  connection: Omit<Connection, "memory">,
): Promise<Booted> {
  let call: (code: number) => unknown;
  const { statics, heap: startedHeap } = Object.fromEntries(unpack(new Uint8Array(memory)));
  // A real response would copy it twice.
  globalThis.fetch = async () => ({ ok: true, arrayBuffer: async () => library }) as Response;
  WebAssembly.instantiateStreaming = async (_, imports = {}) => {
    confine(imports);
    // Emscripten gives one object under both names.
    const env = connectImports(imports.env ?? {}, { ...connection, memory: () => heap.buffer });
    const connected = { ...imports, env, wasi_snapshot_preview1: env };
    const instance = await WebAssembly.instantiate(module, connected);
    const heap = (instance.exports.memory ?? env.memory) as WebAssembly.Memory;
    const entry = instance.exports.PyRun_SimpleString as (code?: number) => number;
    const stack = hasJspi() ? new DeepStack(instance) : undefined;
    stayOnOneStack(instance);
    call = (code) => {
      if (stack) return stack.call(entry, code);
      stayOnOneStack(instance);
      return entry(code);
    };
    // Emscripten numbers every exported function, and the memory holds the plain module's numbers.
    const own = Object.entries(instance.exports).filter(([name]) => !name.startsWith("stack."));
    return { module, instance: { exports: Object.fromEntries(own) } };
  };
  const pyodide = await pyodideScripts.loadPyodide({
    indexURL: "file:///",
    async createPyodideModule(settings: object) {
      const made = await pyodideScripts.createPyodideModule(settings);
      made.HEAPU8.set(startedHeap as Uint8Array, made._emscripten_stack_get_base());
      return made;
    },
    lockFileContents: pyodideScripts.lockFileContents,
    jsglobals: Object.create(null),
    // The loader reads it as words, so it must be aligned.
    _loadSnapshot: statics?.slice(),
  });
  const emscripten = pyodide._module;
  return { emscripten, runString: (code) => call(emscripten.stringToNewUTF8(code)) };
}
