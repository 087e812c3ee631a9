// Stays alive between builds, and never runs what it has built.
import { ENDINGS, Halt } from "../endings.ts";
import { serve } from "../serve.ts";
import { type Files, unpack } from "./archive.ts";
import { build } from "./build.ts";
import { Llvm } from "./llvm.ts";

let sysroot: Files;
let compiler: Llvm;

serve({
  async loadSysroot(archive) {
    sysroot = unpack(new Uint8Array(await archive.arrayBuffer()));
  },
  startCompiler(llvm) {
    compiler = new Llvm(llvm, sysroot);
  },
  async compile(program) {
    const built = await build(compiler, program).catch((error) => ({
      ending: error instanceof Halt ? error.ending : ENDINGS.compilerStopped(),
      errors: error instanceof Halt ? "" : String(error),
    }));
    // Once the answer has been sent.
    setTimeout(() => compiler.prepare());
    return built;
  },
});
