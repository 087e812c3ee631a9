import type { Call } from "./calls.ts";

/** Gives each call one reply, in order. `callsOf` picks the functions from the module. */
export function serveCalls<Module>(
  createModule: (options: unknown) => Promise<Module>,
  callsOf: (module: Module) => object,
): void {
  let calls: Promise<object>;
  addEventListener("message", async ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
    if (!("name" in data)) {
      calls = createModule({
        instantiateWasm: (
          imports: WebAssembly.Imports,
          done: (made: WebAssembly.Instance) => void,
        ) => done(new WebAssembly.Instance(data, imports)),
      }).then(callsOf);
      return;
    }
    try {
      postMessage(Reflect.apply(Reflect.get(await calls, data.name), undefined, data.values));
    } catch (error) {
      reportError(error);
    }
  });
}
