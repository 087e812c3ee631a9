// Pyodide, with its standard library compiled and its interpreter started beforehand.
/// <reference path="../../web/runner/python/pyodide.d.ts" />
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { pack } from "../../web/runner/archive.ts";
import { segmentStack } from "../../web/runner/deep_stack.ts";
import { type Recipe, recipe, versionOf } from "./toolchains_cache.ts";
import { PYODIDE, trimmedPyodide } from "./toolchains_pyodide.ts";

/** Recursion through C passes through these. Their sizes allow for the functions in between. */
const FRAME_BYTES: Record<string, number> = {
  _PyEval_EvalFrameDefault: 8 << 10,
  _Py_Dealloc: 1 << 10,
};

/** What rewrites Pyodide's files. */
const REWRITERS = [
  "scripts/site/toolchains_pyodide.ts",
  "web/runner/deep_stack.ts",
  "web/runner/wasm_binary.ts",
];

/** Lends a folder with the trimmed module and script, under the package's names for them. */
async function withTrimmed<Value>(use: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), "python-"));
  const { module, script } = trimmedPyodide();
  writeFileSync(join(folder, "pyodide.asm.wasm"), module);
  writeFileSync(join(folder, "pyodide.asm.mjs"), script);
  copyFileSync(`${PYODIDE}/pyodide.mjs`, join(folder, "pyodide.mjs"));
  return use(folder).finally(() => rmSync(folder, { recursive: true }));
}

async function interpreter(): Promise<Uint8Array> {
  return segmentStack(
    trimmedPyodide().module,
    ({ exportedAs = "" }) => FRAME_BYTES[exportedAs] ?? 0,
  );
}

/** A classic script, since an opaque origin can start no other worker. It lists no packages. */
async function script(folder: string): Promise<Uint8Array> {
  const { info } = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  const contents = `
    export { loadPyodide } from "./pyodide.mjs";
    export { default as createPyodideModule } from "./pyodide.asm.mjs";
    export const lockFileContents = ${JSON.stringify({ info, packages: {} })};`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: folder },
    absWorkingDir: folder,
    bundle: true,
    write: false,
    minifyWhitespace: true,
    globalName: "pyodideScripts",
    // Pyodide refuses a classic worker, which it knows by this function.
    banner: { js: "globalThis.importScripts = undefined;" },
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    logLevel: "error",
  });
  return outputFiles[0]?.contents ?? new Uint8Array();
}

/**
 * The package has only sources, which each new interpreter would compile again. Each file is
 * deflated, since an interpreter copies them all and a program reads a few.
 */
async function library(): Promise<Uint8Array> {
  const { loadPyodide } = await import("pyodide");
  const pyodide = await loadPyodide();
  pyodide.runPython(`
import importlib.util, marshal, sys, zipfile
source = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
with zipfile.ZipFile("/library.zip", "w") as compiled:
    for name in source.namelist():
        contents = source.read(name)
        if name.endswith(".py"):
            code = compile(contents, name, "exec", dont_inherit=True)
            contents = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            name += "c"
        compiled.writestr(zipfile.ZipInfo(name), contents, zipfile.ZIP_DEFLATED)`);
  return pyodide.FS.readFile("/library.zip");
}

/**
 * Starting takes most of a second, and copying the memory that it leaves takes far less. That is in
 * two parts, since the stack between them and the room after them hold nothing.
 */
async function memory(folder: string, zip: Uint8Array, harness: string): Promise<Uint8Array> {
  const { loadPyodide } = await import("pyodide");
  const stdLibURL = join(folder, "library.zip");
  writeFileSync(stdLibURL, zip);
  const pyodide = await loadPyodide({
    indexURL: folder,
    lockFileURL: `${PYODIDE}/pyodide-lock.json`,
    stdLibURL,
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: "0" },
    _sysExecutable: "python3",
    _makeSnapshot: true,
  } as Parameters<typeof loadPyodide>[0]);
  pyodide.runPython(`
import sys, types
module = sys.modules["_harness"] = types.ModuleType("_harness")
exec(compile(${JSON.stringify(harness)}, "<harness>", "exec"), vars(module))`);
  const started = pyodide as unknown as {
    makeMemorySnapshot(): Uint8Array;
    _module: PyodideModule;
  };
  const [snapshot, emscripten] = [started.makeMemorySnapshot(), started._module];
  const header = snapshot.length - emscripten.HEAPU8.length;
  const parts = new Map([
    ["statics", snapshot.subarray(0, header + emscripten._emscripten_stack_get_end())],
    [
      "heap",
      snapshot.subarray(
        header + emscripten._emscripten_stack_get_base(),
        header + emscripten._sbrk(0),
      ),
    ],
  ]);
  return pack(parts).bytes();
}

export function pythonPacks(): Record<string, Recipe> {
  const version = versionOf("pyodide");
  const gzipped = (name: string, make: () => Promise<Uint8Array>, ...inputs: string[]): Recipe =>
    recipe(name, [version, String(make), ...inputs], async () => gzipSync(await make()));
  const rewriters = REWRITERS.map((path) => readFileSync(path, "utf8"));
  const zip = gzipped("python-library.gz", library);
  const harness = readFileSync("web/runner/python/harness.py", "utf8");
  const started = () =>
    withTrimmed(async (folder) => memory(folder, gunzipSync(await zip.bytes()), harness));
  return {
    script: gzipped("pyodide-script.gz", () => withTrimmed(script), String(script), ...rewriters),
    interpreter: gzipped("pyodide.gz", interpreter, JSON.stringify(FRAME_BYTES), ...rewriters),
    library: zip,
    memory: gzipped(
      "python-memory.gz",
      started,
      `${memory}${pack}`,
      zip.key,
      harness,
      ...rewriters,
    ),
  };
}
