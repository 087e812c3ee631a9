// Assembles <build>/npm, the engine's npm package, from the module in <build>/modules.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const [buildFolder = "build/wasm", version = "0.0.0"] = process.argv.slice(2);
const folder = join(buildFolder, "npm");
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);

await build({
  entryPoints: ["web/engine/index.ts"],
  outfile: join(folder, "index.js"),
  bundle: true,
  format: "esm",
  tsconfig: "tsconfig.base.json",
  alias: { "engine-module": "./engine.mjs" },
  external: ["./engine.mjs"],
});
const declare = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
execFileSync("node_modules/.bin/tsc", ["--project", "web/engine", ...declare, "--outDir", folder], {
  stdio: "inherit",
});
for (const name of ["engine.mjs", "engine.wasm"]) {
  copyFileSync(join(buildFolder, "modules", name), join(folder, name));
}
for (const name of ["LICENSE", "NOTICES.md"]) copyFileSync(name, join(folder, name));
writeFileSync(join(folder, "README.md"), readFileSync("docs/libraries.md"));

const manifest = {
  name: "plyground",
  version,
  description: "Exact engines for Speed, Invisible and Territory, in WebAssembly",
  license: "MIT",
  type: "module",
  exports: { types: "./index.d.ts", default: "./index.js" },
  engines: { node: ">=20" },
};
writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
