import type { Call } from "../worker/calls.ts";
import { asset, scriptAddress } from "./assets.ts";

type Functions<Calls> = { [Name in keyof Calls]: (...values: never[]) => unknown };

interface Program {
  address: string;
  module: WebAssembly.Module;
}

const programs = new Map<string, Promise<Program>>();

/** Compiled once for all its workers. */
function programOf(name: string, script: string): Promise<Program> {
  const load = async (): Promise<Program> => ({
    module: await WebAssembly.compile(await asset(`${name}.wasm`)),
    address: await scriptAddress(`${script}.js`),
  });
  const program = programs.get(name) ?? load();
  programs.set(name, program);
  program.catch(() => programs.delete(name));
  return program;
}

/** The functions of a wasm module, in a worker that starts on first use, and again once ended. */
export class ModuleWorker<Calls extends Functions<Calls>> {
  readonly #name: string;
  readonly #script: string;
  #worker: Promise<Worker> | undefined;
  readonly #waiting: PromiseWithResolvers<unknown>[] = [];

  /** The site has `name`.wasm and `script`.js. */
  constructor(name: string, script = name) {
    this.#name = name;
    this.#script = script;
  }

  load(): Promise<Worker> {
    this.#worker ??= this.#start();
    return this.#worker;
  }

  call<Name extends keyof Calls & string>(
    name: Name,
    ...values: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    const reply = Promise.withResolvers<unknown>();
    this.#waiting.push(reply);
    this.load().then(
      (worker) => worker.postMessage({ name, values } satisfies Call),
      () => undefined, // `stop` has rejected the reply
    );
    return reply.promise as Promise<ReturnType<Calls[Name]>>;
  }

  /** Ends the worker with all that it holds, and rejects the calls under way. */
  stop(reason: unknown = new DOMException("stopped", "AbortError")): void {
    this.#worker?.then(
      (worker) => worker.terminate(),
      () => undefined,
    );
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  #start(): Promise<Worker> {
    const fail = (error: unknown): void => {
      if (this.#worker === starting) this.stop(error);
    };
    const starting = programOf(this.#name, this.#script).then(({ address, module }) => {
      const worker = new Worker(address);
      worker.onmessage = ({ data }) => {
        if (this.#worker === starting) this.#waiting.shift()?.resolve(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        fail(new Error(`${this.#script}.js: ${event.message ?? "not loaded"}`));
      };
      worker.postMessage(module);
      return worker;
    });
    starting.catch(fail);
    return starting;
  }
}
