// Stays alive between builds, and never runs what it has built.
import { unpack } from "../archive.ts";
import { ENDINGS, Halt } from "../endings.ts";
import { SPARE_DELAY_MS } from "../limits.ts";
import { compilePack } from "../packs.ts";
import { serve } from "../serve.ts";
import { build } from "./build.ts";
import { Llvm } from "./llvm.ts";

let compiler: Llvm;

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

serve({
  // Here and not in the frame, which may share the page's thread.
  async openCompiler(packs) {
    const reading = bytesOf(packs.sysroot).then((bytes) => [bytes, new Blob([bytes])] as const);
    const [llvm, [archive, sysroot]] = await Promise.all([compilePack(packs.llvm), reading]);
    compiler = new Llvm(llvm, unpack(archive));
    return { llvm, sysroot };
  },
  async startCompiler({ llvm, sysroot }) {
    compiler = new Llvm(llvm, unpack(await bytesOf(sysroot)));
  },
  async compile(program) {
    const built = await build(compiler, program).catch((error) => ({
      ending: error instanceof Halt ? error.ending : ENDINGS.compilerStopped(),
      errors: error instanceof Halt ? "" : String(error),
    }));
    setTimeout(() => compiler.prepare(), SPARE_DELAY_MS);
    return built;
  },
});
