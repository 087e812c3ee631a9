declare module "*.py" {
  const text: string;
  export default text;
}

/** Of Pyodide's Emscripten module, what we use. */
interface PyodideModule {
  FS: EmscriptenFiles;
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _sbrk(bytes: number): number;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
}

interface EmscriptenStream {
  node: object;
}

type FileChange = "mknod" | "unlink" | "rename" | "rmdir" | "symlink" | "chmod";

interface EmscriptenFiles extends Record<FileChange, (...given: unknown[]) => unknown> {
  ErrnoError: new (errno: number) => Error;
  streams: (EmscriptenStream | null)[];
  open(path: string, flags: string): EmscriptenStream;
  close(stream: EmscriptenStream): void;
  chdir(path: string): void;
  writeFile(path: string, contents: string): void;
  write(stream: EmscriptenStream, heap: Int8Array, offset: number, length: number): number;
  doTruncate(stream: unknown, node: object, length: number): void;
}

/** The toolchain's script, which precedes the worker's own, defines this. */
declare const pyodideScripts: {
  loadPyodide(options: object): Promise<{ _module: PyodideModule }>;
  createPyodideModule(settings: object): Promise<PyodideModule>;
  lockFileContents: unknown;
};
