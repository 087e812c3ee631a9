// Pyodide's module and its Emscripten script, less the exports that only dynamic libraries would use.
// There are some 8,000, and each interpreter would bind them all as it starts.
import { readFileSync } from "node:fs";
import {
  leb,
  Reader,
  readSections,
  SECTION,
  text,
  writeSections,
} from "../../web/runner/wasm_binary.ts";

export const PYODIDE = "node_modules/pyodide";

/** What web/runner/python calls, and what has its stack counted. */
const RUNNERS_EXPORTS = `
  PyRun_SimpleString sbrk emscripten_stack_get_base emscripten_stack_get_end
  _PyEval_EvalFrameDefault _Py_Dealloc`;

export interface Trimmed {
  module: Uint8Array;
  script: string;
}

export function trimmedPyodide(): Trimmed {
  const module = readFileSync(`${PYODIDE}/pyodide.asm.wasm`);
  const script = readFileSync(`${PYODIDE}/pyodide.asm.mjs`, "utf8");
  const loader = readFileSync(`${PYODIDE}/pyodide.mjs`, "utf8");
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(module));
  const users = [script, loader, ...imports.map(({ name }) => name), RUNNERS_EXPORTS];
  const mentions = Map.groupBy(users.join(" ").match(/[\w$]+/g) ?? [], (word) => word);

  const unused = new Set<string>();
  const binding = /\b_(\w+)=Module\["_\1"\]=wasmExports\["\1"\](?:\.value>>>0)?;/g;
  const withoutBindings = script.replace(binding, (statement, name: string) => {
    // That is, in this statement and in the variable's declaration.
    const isUnused = mentions.get(name)?.length === 1 && mentions.get(`_${name}`)?.length === 3;
    if (isUnused) unused.add(name);
    return isUnused ? "" : statement;
  });
  if (unused.size === 0) throw new Error("Pyodide's script binds its exports in a new way");

  const withoutExports = (section: Uint8Array): number[] => {
    const kept = new Reader(section)
      .list((each) => [new TextDecoder().decode(each.sized()), each.byte(), each.number()] as const)
      .filter(([name]) => mentions.has(name) && !unused.has(name))
      .map(([name, kind, index]) => [...text(name), kind, ...leb(index)]);
    return [...leb(kept.length), ...kept.flat()];
  };
  return {
    module: writeSections(
      readSections(module).map(([id, bytes]) => [
        id,
        id === SECTION.export ? withoutExports(bytes) : bytes,
      ]),
    ),
    script: withoutBindings.replace(/\b_(\w+),/g, (declared, name: string) =>
      unused.has(name) ? "" : declared,
    ),
  };
}
