// Assembles <build>/site from the wasm modules in <build>/modules. web/Wasm.cmake runs it.
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, hashedName } from "./bundle.ts";
import { buildFonts } from "./fonts.ts";
import { type Files, type Names, singleFile, sitePage } from "./html.ts";
import { licences } from "./licences.ts";
import { LANGUAGES, pageSentences } from "./sentences.ts";
import { offlineWorker, runnerManifest } from "./toolchains.ts";

const [buildFolder = "", imgui = "", json = "", emscripten = "", utfcpp = "", boost = utfcpp] =
  process.argv.slice(2);
const modules = join(buildFolder, "modules");
const site = join(buildFolder, "site");

const hashedNames = (files: Files): Names =>
  Object.fromEntries([...files].map(([name, bytes]) => [name, hashedName(name, bytes)]));

const assets: Files = new Map([
  ["page.wasm", readFileSync(join(modules, "page.wasm"))],
  ["background.js", await bundle("web/background/worker.ts", { modules })],
  ["worker.js", await bundle("web/worker/worker.ts", { modules })],
  ["worker.wasm", readFileSync(join(modules, "worker.wasm"))],
  ["stress.js", await bundle("web/stress/worker/worker.ts", { modules })],
  ["stress.wasm", readFileSync(join(modules, "stress.wasm"))],
  ["arena.js", await bundle("web/arena/worker/worker.ts", { modules })],
  ["arena.wasm", readFileSync(join(modules, "arena.wasm"))],
  ["licenses.txt", Buffer.from(licences({ imgui, json, emscripten, utfcpp, boost }))],
  ...(await buildFonts()),
]);
for (const language of LANGUAGES) {
  assets.set(`${language}.json`, Buffer.from(JSON.stringify(pageSentences(language))));
}
const MAIN = "web/shell/main.ts";
const runner = await runnerManifest();
/** For people's bots. */
const jsonHeaders = globSync("**/*.hpp", { cwd: json })
  .sort()
  .map((name) => [`nlohmann/${name}`, readFileSync(join(json, name), "utf8")]);
/** What plyground.html does without, or holds in its one script. */
const lazyFiles: Files = new Map([
  ["runner.json", Buffer.from(JSON.stringify(runner))],
  ["json_headers.json", Buffer.from(JSON.stringify(Object.fromEntries(jsonHeaders)))],
]);
const assetNames = hashedNames(new Map([...assets, ...lazyFiles]));
const files: Files = new Map([
  ["page.js", await bundle(MAIN, { modules, names: assetNames, lazyFiles })],
  ["page.css", await bundle("web/shell/styles/page.css", { modules })],
  ...assets,
]);
const siteFiles: Files = new Map([...files, ...lazyFiles]);
const names = hashedNames(siteFiles);
const wholeScript = await bundle(MAIN, { modules });

rmSync(site, { recursive: true, force: true });
mkdirSync(site);
for (const [name, bytes] of siteFiles) writeFileSync(join(site, names[name] ?? name), bytes);
writeFileSync(join(site, "plyground.html"), singleFile(files.set("page.js", wholeScript)));
// A browser finds a service worker's successor at the same address.
writeFileSync(join(site, "offline.js"), await offlineWorker(names));
writeFileSync(join(site, "index.html"), sitePage(names, runner.frame));
