// What the builds compile: mostly a folder's sources at a time. Run as a program, it writes
// build/compile_commands.json with a command for each source, which is what editors look for.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";

export interface Unit {
  /** What the compiler is given: the one source, or a file that includes them all. */
  file: string;
  sources: string[];
  compiler: string;
  /** Quoted for a shell. */
  flags: string;
  build: string;
}

const root = process.cwd();

/** Only the compiler that wrote a precompiled header can read it. */
const PRECOMPILED = / -Winvalid-pch.*cmake_pch\.hxx/;

function sourcesOf(file: string): string[] {
  if (!file.includes("/Unity/")) return [file];
  const includes = readFileSync(file, "utf8").matchAll(/^#include "(.+)"/gm);
  return [...includes].map(([, path = ""]) => resolve(path));
}

/** Each of the project's sources once, as the first build that compiles it sees it. */
export function compiledUnits(): Unit[] {
  const seen = new Set<string>();
  const units: Unit[] = [];
  for (const build of ["build/native", "build/wasm"]) {
    const database = join(build, "compile_commands.json");
    if (!existsSync(database)) continue;
    const entries = JSON.parse(readFileSync(database, "utf8")) as {
      file: string;
      command: string;
    }[];
    for (const { file, command } of entries) {
      const sources = sourcesOf(file).map((path) => relative(root, path));
      if (sources.every((path) => /^(\.\.|build\/)/.test(path) || seen.has(path))) continue;
      for (const path of sources) seen.add(path);
      const [, compiler = "", flags = ""] = /^(\S+) (.*) -o /.exec(command) ?? [];
      units.push({ file, sources, compiler, flags: flags.replace(PRECOMPILED, ""), build });
    }
  }
  return units;
}

if (import.meta.main) {
  const commands = compiledUnits().flatMap(({ sources, compiler, flags }) =>
    sources.map((file) => ({ directory: root, file, command: `${compiler} ${flags} -c ${file}` })),
  );
  writeFileSync("build/compile_commands.json", JSON.stringify(commands, null, 1));
}
