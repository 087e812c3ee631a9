// Runs Clang and LLD, which are one WASI module. The package's own wrapper would fetch its files and
// start the module a third time for each build, only to ask the driver for these commands.
import {
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import type { Files } from "../archive.ts";
import { COMPILER_MESSAGE_BYTES } from "../limits.ts";
import { OutputFile } from "./output_file.ts";
import { type Command, Pipe, readOnlyFile } from "./wasi.ts";

const OUTPUT = "output";
const TOOLS_A_BUILD = 2;

/** An instance that has not been started. Each serves one command. */
interface Tool {
  wasi: WASI;
  instance: Command;
}

export interface Outcome {
  /** Absent if the tool failed. */
  made?: Uint8Array<ArrayBuffer>;
  messages: string;
}

/** Made anew for each tool, so that nothing done to it lasts. */
function tree(files: Iterable<[string, Uint8Array]>): Map<string, Inode> {
  const root = new Directory([]);
  for (const [path, bytes] of files) {
    const names = path.split("/");
    const name = names.pop() ?? "";
    let folder = root;
    for (const each of names) {
      if (!folder.contents.has(each)) {
        folder.contents.set(each, Object.assign(new Directory([]), { parent: folder }));
      }
      folder = folder.contents.get(each) as Directory;
    }
    folder.contents.set(name, readOnlyFile(bytes));
  }
  return root.contents;
}

export class Llvm {
  readonly #module: WebAssembly.Module;
  readonly #sysroot: Files;
  readonly #spares: Promise<Tool>[] = [];

  constructor(module: WebAssembly.Module, sysroot: Files) {
    this.#module = module;
    this.#sysroot = sysroot;
  }

  /** Makes the next build's instances, which is a tenth of a small program's time. */
  prepare(): void {
    while (this.#spares.length < TOOLS_A_BUILD) this.#spares.push(this.#instantiate());
  }

  /** Adds the option that names the output. */
  async run(command: string[], inputs: Files): Promise<Outcome> {
    const decoder = new TextDecoder();
    let messages = "";
    const printer = new Pipe((bytes) => {
      if (messages.length < COMPILER_MESSAGE_BYTES) {
        messages += decoder.decode(bytes, { stream: true });
      }
    });
    const root = tree([...this.#sysroot, ...inputs]).set(OUTPUT, new OutputFile());
    const { wasi, instance } = await (this.#spares.shift() ?? this.#instantiate());
    wasi.args = ["llvm", ...command, "-o", OUTPUT];
    wasi.fds = [new OpenFile(new File([])), printer, printer, new PreopenDirectory("/", root)];
    const status = wasi.start(instance);
    const made = root.get(OUTPUT);
    if (status !== 0 || !(made instanceof File)) return { messages };
    return { made: made.data as Uint8Array<ArrayBuffer>, messages };
  }

  async #instantiate(): Promise<Tool> {
    const wasi = new WASI([], [], [], { debug: false });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };
    const instance = await WebAssembly.instantiate(this.#module, imports);
    return { wasi, instance: instance as unknown as Command };
  }
}
