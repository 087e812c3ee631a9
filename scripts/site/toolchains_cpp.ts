// Clang, and a sysroot with our precompiled headers and runtime.
import { execFileSync } from "node:child_process";
import { globSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Files, pack } from "../../web/runner/archive.ts";
import { COMPILER, PRELUDES, precompiled, RUNTIME } from "../../web/runner/cpp/commands.ts";
import { Llvm } from "../../web/runner/cpp/llvm.ts";
import { COMPILER_MEMORY_MIB } from "../../web/runner/limits.ts";
import { type Recipe, recipe, versionOf } from "./toolchains_cache.ts";

const PACKAGE = "node_modules/@yowasp/clang/gen";
const SUPPORT = "web/runner/cpp/support";
const LIBRARY = "usr/include/c++/v1";

/** Other processors' intrinsics, and what else no program here can use. */
const UNUSED =
  /^share\/|__cxx03\/|\.profile\.a$|^include\/(?!c\+\+\/|wasm32-wasip1\/|_*(std|float|limits|inttypes|iso646|tgmath))/;

/** Each is a header, as seen from libc++'s folder, some text in it, and the replacement. */
const PATCHES: [string, string, string][] = [
  // libstdc++ sorts and compares with an operator that is not const.
  ["__algorithm/comp.h", "const _Tp& __lhs, const _Up& __rhs", "_Tp&& __lhs, _Up&& __rhs"],
  ["__algorithm/comp.h", "const _T1& __x, const _T2& __y", "_T1&& __x, _T2&& __y"],
  [
    "__assert",
    "__builtin_expect(static_cast<bool>(expression), 1)",
    "__builtin_is_constant_evaluated() || !::__plyground_checked || static_cast<bool>(expression)",
  ],
  ["__assert", ": _LIBCPP_ASSERTION_HANDLER(", ": ::__plyground_assertion_failed("],
  // Its iterators of these are pointers.
  ["__configuration/abi.h", "define _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY", ""],
  ["__configuration/abi.h", "define _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW", ""],
  ["../../wasm32-wasip1/sys/types.h", "unsigned long u_long", "unsigned long long u_long"],
  [
    "bitset",
    "  // 23.3.5.1 constructors:\n  _LIBCPP",
    `size_t _Find_next(size_t __i) const { while (++__i < _Size && !(*this)[__i]) {} return __i < _Size ? __i : _Size; }
     size_t _Find_first() const { return _Find_next(-1); }\n  _LIBCPP`,
  ],
];

function filesUnder(folder: string, place: string): Files {
  const paths = globSync("**/*", { cwd: folder })
    .filter((path) => !UNUSED.test(path) && statSync(join(folder, path)).isFile())
    .sort();
  return new Map(paths.map((path) => [`${place}/${path}`, readFileSync(join(folder, path))]));
}

const support = filesUnder(SUPPORT, "usr/support");

function sysroot(): Files {
  const folder = mkdtempSync(join(tmpdir(), "sysroot-"));
  execFileSync("tar", ["-xf", `${PACKAGE}/llvm-resources.tar`, "-C", folder]);
  const files = new Map([...filesUnder(folder, "usr"), ...support]);
  rmSync(folder, { recursive: true });
  for (const [name, before, after] of PATCHES) {
    const path = join(LIBRARY, name);
    const text = String(files.get(path));
    if (!text.includes(before)) throw new Error(`${path} no longer has ${before}`);
    files.set(path, Buffer.from(text.replace(before, after)));
  }
  return files;
}

/** The module may take 4 GiB, which is the last number of its memory section. */
function limitedLlvm(): Buffer<ArrayBuffer> {
  const module = readFileSync(`${PACKAGE}/llvm.core.wasm`);
  const section = /05070101....808004/.exec(module.toString("hex", 0, 1 << 18));
  if (!section) throw new Error("LLVM's memory section has changed");
  module[(section.index + section[0].length) / 2 - 1] = COMPILER_MEMORY_MIB / 1024;
  return module;
}

async function compile(...options: string[]): Promise<Uint8Array> {
  const llvm = new Llvm(await WebAssembly.compile(limitedLlvm()), sysroot());
  const { made, messages } = await llvm.run([...COMPILER, "-O2", ...options], new Map());
  if (!made) throw new Error(messages);
  return made;
}

const supportText = (wanted: (path: string) => boolean): string[] =>
  [...support].filter(([path]) => wanted(path)).map(String);

export function cppPacks(): Record<string, Recipe> {
  const clang = versionOf("@yowasp/clang");
  const common = [clang, ...COMPILER, ...[PATCHES, UNUSED, sysroot, compile].map(String)];
  const isRuntime = (path: string): boolean => path.includes("/runtime");
  const headers = PRELUDES.map((name) => ({
    path: precompiled(name),
    ...recipe(`${name}.pch`, [...common, ...supportText((path) => !isRuntime(path))], () =>
      compile(
        "-emit-pch",
        "-fpch-instantiate-templates",
        "-fno-pch-timestamp",
        "-xc++-header",
        `/usr/support/${name}.h`,
      ),
    ),
  }));
  const runtime = recipe("runtime.o", [...common, ...supportText(isRuntime)], () =>
    compile("-emit-obj", "/usr/support/runtime.cpp"),
  );
  return {
    llvm: recipe("llvm.gz", [clang, String(limitedLlvm), `${COMPILER_MEMORY_MIB}`], async () =>
      gzipSync(limitedLlvm()),
    ),
    sysroot: recipe(
      "sysroot.gz",
      [...headers.map(({ path, key }) => path + key), runtime.key, RUNTIME, String(pack)],
      async () => {
        const files = sysroot().set(RUNTIME, await runtime.bytes());
        for (const { path, bytes } of headers) files.set(path, await bytes());
        return gzipSync(await pack(files).arrayBuffer());
      },
    ),
  };
}
