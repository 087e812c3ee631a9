// Runs clang-tidy on the given sources, or on all of them. A source that passed is skipped until it,
// a project header that it includes, its flags or the configuration changes.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative } from "node:path";
import { promisify } from "node:util";

interface Unit {
  file: string;
  command: string;
  build: string;
}

const root = process.cwd();
const passed = join(process.env.PLYGROUND_CACHE ?? "build", "tidy");
const clangTidy = process.env.CLANG_TIDY ?? "clang-tidy";

/** Each source once, as the first build that compiles it sees it. */
function compiledUnits(): Unit[] {
  const units = new Map<string, Unit>();
  for (const build of ["build/native", "build/wasm", "build/wasm-draft"]) {
    const database = join(build, "compile_commands.json");
    if (!existsSync(database)) continue;
    for (const entry of JSON.parse(readFileSync(database, "utf8")) as Unit[]) {
      const file = relative(root, entry.file);
      if (/^(\.\.|build\/)/.test(file) || units.has(file) || !existsSync(file)) continue;
      units.set(file, { file, command: entry.command.replaceAll(root, ""), build });
    }
  }
  return [...units.values()];
}

function withIncludes(file: string, found = new Map<string, string>()): Map<string, string> {
  if (found.has(file) || !existsSync(file)) return found;
  const text = readFileSync(file, "utf8");
  found.set(file, text);
  for (const [, header = ""] of text.matchAll(/^#include "(.+)"/gm)) {
    withIncludes(header.replace(/^plyground\//, "engine/"), found);
  }
  return found;
}

function stampOf(unit: Unit): string {
  const hash = createHash("sha256").update(unit.command);
  for (const file of [".clang-tidy", "scripts/toolchain/checks.yml"]) {
    hash.update(readFileSync(file));
  }
  for (const text of withIncludes(unit.file).values()) hash.update(text);
  return join(passed, hash.digest("hex"));
}

/** What em++ adds before it calls clang. */
function emscriptenArguments(): string[] {
  const flags = execFileSync("em++", ["--cflags"], { encoding: "utf8" }).trim().split(/\s+/);
  return [...flags, "-Wno-unknown-warning-option"].map((flag) => `--extra-arg=${flag}`);
}

/** clang-tidy's package comes without the compiler's own headers. */
const resources = execFileSync("clang++", ["-print-resource-dir"], { encoding: "utf8" }).trim();

async function check(unit: Unit): Promise<boolean> {
  const stamp = stampOf(unit);
  const extra = unit.build === "build/native" ? [] : emscriptenArguments();
  // Those headers are a version older, and their vector intrinsics do not parse.
  extra.push(`--extra-arg=-resource-dir=${resources}`, "--extra-arg=-DIMGUI_DISABLE_SSE");
  try {
    await promisify(execFile)(clangTidy, ["--quiet", "-p", unit.build, ...extra, unit.file]);
  } catch (failure) {
    const { stdout, message } = failure as { stdout?: string; message: string };
    console.log(stdout || message);
    return false;
  }
  writeFileSync(stamp, "");
  return true;
}

const prefixes = process.argv.slice(2);
const wanted = compiledUnits().filter(
  (unit) => prefixes.length === 0 || prefixes.some((prefix) => unit.file.startsWith(prefix)),
);
const queue = wanted.filter((unit) => !existsSync(stampOf(unit)));
console.error(`clang-tidy: ${queue.length} of ${wanted.length} sources need checking`);
mkdirSync(passed, { recursive: true });
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let unit = queue.shift(); unit; unit = queue.shift()) {
      if (!(await check(unit))) process.exitCode = 1;
    }
  }),
);
if (wanted.length === 0) process.exitCode = 2;
