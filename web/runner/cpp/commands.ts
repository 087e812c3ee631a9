// The command lines of the compiler and the linker.
import { MEMORY_MIB, MIB, STACK_MIB } from "../limits.ts";
import type { Build } from "../types.ts";

/** The precompiled headers, each made from the file of that name in support/. */
export const PRELUDES = ["prelude", "c_prelude"] as const;
export type Prelude = (typeof PRELUDES)[number];
export const precompiled = (prelude: Prelude): string => `usr/${prelude}.pch`;
export const RUNTIME = "usr/lib/runtime.o";

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Those of the driver, `clang++ -fwasm-exceptions`, and then our own. */
export const COMPILER = words(`
  clang++ -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -mrelocation-model static
  -mconstructor-aliases -fvisibility=hidden -fgnuc-version=4.2.1 -disable-free
  -target-feature +exception-handling -target-feature +multivalue -target-feature +reference-types
  -exception-model=wasm -mllvm -wasm-enable-eh -fcxx-exceptions -fexceptions
  -internal-isystem /usr/support -internal-isystem /usr/include/c++/v1
  -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1
  -std=gnu++20 -w -disable-llvm-verifier -discard-value-names -fno-threadsafe-statics
  -D_GNU_SOURCE -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_MMAN
  -D_WASI_EMULATED_GETPID -fno-temp-file
`);

/** Many of Clang's warnings are errors unless they are turned off, and g++ only warns of them. */
const FORGIVEN = words(`
  -Wno-everything -fno-strict-return -fno-finite-loops -fconstexpr-steps=33554432
`);

const CHECKS =
  "array-bounds,signed-integer-overflow,shift-base,shift-exponent,integer-divide-by-zero," +
  "float-cast-overflow,implicit-signed-integer-truncation,implicit-unsigned-integer-truncation";

const OPTIONS: Record<Build, string[]> = {
  "as-judged": ["-O2"],
  quick: ["-O0", "-fno-spell-checking"],
  checked: [
    "-O0",
    "-fno-spell-checking",
    // Or an array that ends a struct is taken to have any length.
    "-fstrict-flex-arrays=2",
    `-fsanitize=return,${CHECKS}`,
    `-fsanitize-recover=${CHECKS}`,
  ],
};

/** A precompiled header serves every build, so it is not checked against their options. */
export const compileCommand = (build: Build, catches: boolean, prelude: Prelude): string[] => [
  ...COMPILER,
  ...FORGIVEN,
  "-DONLINE_JUDGE",
  ...OPTIONS[build],
  ...(catches ? [] : ["-fignore-exceptions"]),
  `-D__PLYGROUND_CHECKED=${build === "checked"}`,
  ...words(`-include-pch /${precompiled(prelude)} -fno-validate-pch -include /usr/support/build.h`),
  ...words("-ferror-limit 0 -fno-caret-diagnostics -emit-obj -x c++ main.cpp"),
];

/** The stack comes first, so that overflowing it traps and never overwrites the globals. */
export const LINKER = words(`
  wasm-ld -m wasm32 -O0 --strip-all --stack-first -z stack-size=${STACK_MIB * MIB}
  --max-memory=${(STACK_MIB + MEMORY_MIB) * MIB} --wrap=sbrk
  --export=__stack_pointer --export-if-defined=plyground_on_trap
  /usr/lib/wasm32-wasip1/crt1-command.o main.o /${RUNTIME}
  -L/usr/lib/wasm32-wasip1 -lc++ -lc++abi -lc-printscan-long-double -lc
  -lwasi-emulated-signal -lwasi-emulated-process-clocks -lwasi-emulated-mman -lwasi-emulated-getpid
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
`);
