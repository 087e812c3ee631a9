// Bundles the page's TypeScript and CSS with esbuild.
import { hash } from "node:crypto";
import { basename, join, resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import type { Files, Names } from "./html.ts";

export interface Options {
  /** The folder of the wasm modules. */
  modules: string;
  names?: Names;
  /** Gets a file for each `import()`. Without it they are part of the bundle. */
  lazyFiles?: Files;
}

/** A name holds a hash of the contents, so that an open tab never mixes two deployments. */
export const hashedName = (name: string, bytes: Buffer): string =>
  name.replace(".", `.${hash("sha256", bytes).slice(0, 10)}.`);

/** esbuild's own splitting would move what is shared out of the first script, into more requests. */
function fileForEachImport(options: Options, lazyFiles: Files): Plugin {
  return {
    name: "a file for each import()",
    setup: ({ onResolve }) =>
      onResolve({ filter: /\.ts$/ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const entry = resolve(resolveDir, path);
        const name = `${basename(entry, ".ts")}.js`;
        const bytes = await bundle(entry, options, "esm");
        if (lazyFiles.get(name)?.equals(bytes) === false) throw new Error(`two files are ${name}`);
        lazyFiles.set(name, bytes);
        return { path: `./${hashedName(name, bytes)}`, external: true };
      }),
  };
}

/** A style sheet that a script imports arrives as text, for it to adopt. */
function stylesAsText(options: Options): Plugin {
  return {
    name: "styles as text",
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await bundle(path, options),
        loader: "text",
      })),
  };
}

export async function bundle(
  entry: string,
  options: Options,
  format: "iife" | "esm" = "iife",
): Promise<Buffer> {
  const { modules, names = {}, lazyFiles } = options;
  const plugins = entry.endsWith(".css") ? [] : [stylesAsText(options)];
  if (lazyFiles) plugins.push(fileForEachImport(options, lazyFiles));
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format,
    plugins,
    tsconfig: "tsconfig.base.json",
    loader: { ".cpp": "text", ".py": "text" },
    alias: {
      "arena-module": join(modules, "arena.mjs"),
      "page-module": join(modules, "page.mjs"),
      "stress-module": join(modules, "stress.mjs"),
      "worker-module": join(modules, "worker.mjs"),
    },
    define: {
      ASSET_NAMES: JSON.stringify(names),
      // The modules are handed their wasm, and never look for it.
      "import.meta.url": '""',
      // As it loads, CodeMirror would spend a long task on one, for commands that we do not bind.
      "Intl.Segmenter": "undefined",
    },
    logLevel: "error",
  });
  return Buffer.from(outputFiles[0]?.contents ?? []);
}
