// Runs clang-tidy on each folder's unit, and compiles each source alone, since a unit would hide a
// missing include. What passed is skipped until it, a project header that it includes, its flags or
// the configuration changes. The arguments are starts of paths; with none, all is checked.
import { exec, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { compiledUnits, type Unit } from "./units.ts";

interface Check {
  sources: string[];
  flags: string;
  command: string;
}

const passed = join(process.env.PLYGROUND_CACHE ?? "build", "tidy");
/** The builds' own commands name precompiled headers. */
const DATABASE = "build/tidy-units";
const clangTidy = process.env.CLANG_TIDY ?? "clang-tidy";
const output = (...command: [string, string]): string =>
  execFileSync(command[0], [command[1]], { encoding: "utf8" }).trim();

/** clang-tidy's package comes without the compiler's own headers. */
const resources = output("clang++", "-print-resource-dir");

function tidyCheck({ file, sources, flags, build }: Unit): Check {
  // What em++ adds before it calls clang.
  const wasm =
    build === "build/native" ? "" : `${output("em++", "--cflags")} -Wno-unknown-warning-option`;
  // Those headers are a version older, and their vector intrinsics do not parse.
  const extra = `${wasm} -resource-dir=${resources} -DIMGUI_DISABLE_SSE`;
  const options = extra.trim().replaceAll(/\S+/g, "--extra-arg=$&");
  return { sources, flags, command: `"${clangTidy}" --quiet -p ${DATABASE} ${options} "${file}"` };
}

const HEADERS = "build/native/library_headers";
const LIBRARY = `algorithm chrono cmath expected filesystem functional map span thread variant
  nlohmann/json.hpp gtest/gtest.h rapidcheck.h`;

function aloneChecks({ sources, flags, build }: Unit): Check[] {
  if (build !== "build/native" || sources.length === 1) return [];
  return sources.map((source) => ({
    sources: [source],
    flags,
    command: `clang++ ${flags} -O0 -Xclang -include-pch -Xclang ${HEADERS}.pch -fsyntax-only ${source}`,
  }));
}

function precompileLibrary(): void {
  const includes = LIBRARY.split(/\s+/).map((name) => `#include <${name}>\n`);
  writeFileSync(`${HEADERS}.h`, includes.join(""));
  const flags = ["-std=c++23", "-fpch-instantiate-templates", "-c", "-x", "c++-header"];
  for (const prefix of process.env.CMAKE_PREFIX_PATH?.split(":") ?? [])
    flags.push("-isystem", join(prefix, "include"));
  execFileSync("clang++", [...flags, `${HEADERS}.h`, "-o", `${HEADERS}.pch`]);
}

function withIncludes(file: string, found: Map<string, string>): void {
  if (found.has(file) || !existsSync(file)) return;
  const text = readFileSync(file, "utf8");
  found.set(file, text);
  for (const [, header = ""] of text.matchAll(/^#include "(.+)"/gm)) {
    withIncludes(header.replace(/^plyground\//, "engine/$&"), found);
  }
}

function stampOf({ sources, flags, command }: Check): string {
  const texts = new Map<string, string>();
  for (const file of [".clang-tidy", "scripts/toolchain/checks.yml", ...sources]) {
    withIncludes(file, texts);
  }
  const hash = createHash("sha256").update((flags + command).replaceAll(process.cwd(), ""));
  for (const text of texts.values()) hash.update(text);
  return join(passed, hash.digest("hex"));
}

async function run(check: Check): Promise<void> {
  const stamp = stampOf(check);
  try {
    await promisify(exec)(check.command, { maxBuffer: 1 << 26 });
    writeFileSync(stamp, "");
  } catch (failure) {
    const { stdout, stderr } = failure as { stdout: string; stderr: string };
    console.log(stdout || stderr);
    process.exitCode = 1;
  }
}

const prefixes = process.argv.slice(2);
const units = compiledUnits();
// A change in how CMake writes its units must not quietly leave sources unchecked.
const covered = new Set(units.flatMap(({ sources }) => sources));
const missed = globSync("{engine,cli}/**/*.cpp").filter((path) => !covered.has(path));
if (missed.length > 0) throw new Error(`no unit holds ${missed.join(", ")}`);
const wanted = [...units.map(tidyCheck), ...units.flatMap(aloneChecks)].filter(
  ({ sources }) =>
    prefixes.length === 0 ||
    prefixes.some((start) => sources.some((each) => each.startsWith(start))),
);
const queue = wanted.filter((check) => !existsSync(stampOf(check)));
console.error(`${queue.length} of ${wanted.length} checks need running`);
mkdirSync(passed, { recursive: true });
mkdirSync(DATABASE, { recursive: true });
const commands = units.map(({ file, compiler, flags, build }) => ({
  directory: resolve(build),
  file,
  command: `${compiler} ${flags} -c ${file}`,
}));
writeFileSync(join(DATABASE, "compile_commands.json"), JSON.stringify(commands));
if (queue.length > 0) precompileLibrary();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let check = queue.shift(); check; check = queue.shift()) await run(check);
  }),
);
if (wanted.length === 0) process.exitCode = 2;
