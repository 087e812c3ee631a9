// The site's part of web/runner. A toolchain takes half a minute to make, so the page knows it only by
// a hash of what it is made from. Run as a program, this writes the toolchains into a site's folder.
import { hash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Manifest, PackList } from "../../web/runner/messages.ts";
import type { Language } from "../../web/runner/types.ts";
import { bundle, hashedName } from "./bundle.ts";
import type { Names } from "./html.ts";
import { cppPacks } from "./toolchains_cpp.ts";
import { pythonPacks } from "./toolchains_python.ts";

const TOOLCHAINS_FOLDER = "toolchains";

/** Some hosts take no file of more than 25 MiB. */
const PART_BYTES = 8 << 20;

const PACKS = { cpp: cppPacks(), python: pythonPacks() };

function listAddress(language: Language): string {
  const keys = Object.entries(PACKS[language]).map(([name, { key }]) => name + key);
  const key = hash("sha256", `${keys} ${writeToolchain} ${PART_BYTES}`).slice(0, 10);
  return `${TOOLCHAINS_FOLDER}/${language}.${key}.json`;
}

/** Not named .gz, which a host might unpack on the way. */
async function writeToolchain(site: string, language: Language): Promise<void> {
  const list: PackList = {};
  for (const [name, recipe] of Object.entries(PACKS[language])) {
    const bytes = await recipe.bytes();
    const parts = Array.from({ length: Math.ceil(bytes.length / PART_BYTES) }, (_, index) => {
      const part = bytes.subarray(index * PART_BYTES, (index + 1) * PART_BYTES);
      const address = `${TOOLCHAINS_FOLDER}/${hashedName(`${language}-${name}-${index}.bin`, part)}`;
      mkdirSync(join(site, TOOLCHAINS_FOLDER), { recursive: true });
      writeFileSync(join(site, address), part);
      return { address, size: part.length };
    });
    const inflated = hashedName(`${language}-${name}.inflated`, bytes);
    list[name] = { address: `${TOOLCHAINS_FOLDER}/${inflated}`, parts };
  }
  writeFileSync(join(site, listAddress(language)), JSON.stringify(list));
}

const script = async (entry: string, names?: Names): Promise<string> =>
  String(await bundle(`web/runner/${entry}`, { modules: "", names }));

export async function runnerManifest(): Promise<Manifest> {
  const [frame, compiler, cpp, python] = await Promise.all([
    script("frame/main.ts"),
    script("cpp/compiler_worker.ts"),
    script("cpp/run_worker.ts"),
    script("python/worker.ts"),
  ]);
  const toolchains = { cpp: listAddress("cpp"), python: listAddress("python") };
  return { frame, workers: { compiler, cpp, python }, toolchains };
}

export const offlineWorker = (names: Names): Promise<string> => script("offline_worker.ts", names);

if (import.meta.main) {
  const [site = "", ...languages] = process.argv.slice(2);
  for (const language of languages.length > 0 ? languages : Object.keys(PACKS)) {
    await writeToolchain(site, language as Language);
  }
}
