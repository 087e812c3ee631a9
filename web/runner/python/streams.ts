const READ_ONLY_FILE_SYSTEM = 69;
const PATHS = ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/host"];

export type Sink = (bytes: Uint8Array) => void;

/**
 * Gives the interpreter descriptors 0 to 2, and 3 for the harness. Input is a real file, whose size
 * programs ask for. Nothing else can be written, since files would outlast a run and have no limit.
 */
export class Streams {
  readonly #files: EmscriptenFiles;
  #sinks = new Map<object, Sink>();
  #input: object | undefined;
  #isRunning = false;

  constructor(files: EmscriptenFiles) {
    this.#files = files;
    files.writeFile("/dev/host", "");
    const { write, doTruncate } = files;
    const refuse = (): never => {
      throw new files.ErrnoError(READ_ONLY_FILE_SYSTEM);
    };
    files.doTruncate = (stream, node, length) => {
      if (!this.#isRunning) doTruncate(stream, node, length);
      else if (!this.#sinks.has(node)) refuse();
    };
    files.write = (stream, heap, offset, length) => {
      if (!this.#isRunning) return write(stream, heap, offset, length);
      const sink = this.#sinks.get(stream.node) ?? refuse();
      sink(new Uint8Array(heap.buffer, offset, length));
      return length;
    };
    for (const name of ["mknod", "unlink", "rename", "rmdir", "symlink", "chmod"] as const) {
      const original = files[name];
      files[name] = (...given) => (this.#isRunning ? refuse() : original(...given));
    }
  }

  isInput(descriptor: number): boolean {
    return this.#files.streams[descriptor]?.node === this.#input;
  }

  open(input: string, sinks: [output: Sink, errors: Sink, host: Sink]): void {
    const files = this.#files;
    this.#isRunning = false;
    for (const stream of files.streams) if (stream) files.close(stream);
    for (const path of PATHS) {
      files.unlink(path);
      files.writeFile(path, path === PATHS[0] ? input : "");
    }
    const [stdin, ...outputs] = PATHS.map((path, index) =>
      files.open(path, index === 0 ? "r" : "w"),
    );
    this.#input = stdin?.node;
    this.#sinks = new Map(outputs.map(({ node }, index) => [node, sinks[index] as Sink]));
    files.chdir("/");
    this.#isRunning = true;
  }
}
