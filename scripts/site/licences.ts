// The licence of everything in the site, from the packages that it was built with.
import { execFileSync } from "node:child_process";
import { globSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Where the build found its C++ libraries. */
export interface Folders {
  imgui: string;
  /** The one with json.hpp. */
  json: string;
  emscripten: string;
  utfcpp: string;
  boost: string;
}

const RULE = "=".repeat(80);

const read = (...path: string[]): string => readFileSync(join(...path), "utf8").trim();

/** A package that is laid out anew must stop the build, not lose its notice. */
function extract(text: string, pattern: RegExp): string {
  const found = pattern.exec(text)?.[0];
  if (!found) throw new Error(`a licence no longer matches ${pattern}`);
  return found;
}

/** The headers name the holders and the licence, but do not spell out its terms. */
function jsonLicence(folder: string): string {
  const headers = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".hpp"))
    .map((name) => read(folder, name))
    .join("\n");
  extract(headers, /SPDX-License-Identifier: MIT/);
  const holders = new Set(headers.match(/(?<=SPDX-FileCopyrightText: ).*/g));
  const notices = [...holders].sort().map((holder) => `Copyright (c) ${holder}`);
  return `${notices.join("\n")}\n\n${extract(read("LICENSE"), /Permission is hereby granted.*/s)}`;
}

/** The packages differ only in their years. */
function codeMirrorLicence(): string {
  const packages = "{@codemirror/*,@lezer/*,@marijn/*,style-mod,w3c-keyname,crelt}";
  const texts = globSync(`node_modules/${packages}/LICENSE`).map((path) => read(path));
  const notices = new Set(texts.map((text) => extract(text, /Copyright.*/)).sort());
  return `${[...notices].join("\n")}\n\n${extract(texts[0] ?? "", /Permission is hereby granted.*/s)}`;
}

/** Its package has no licence file. For an executable, the MPL asks for the way to the source. */
function pyodideNotice(): string {
  const { version } = JSON.parse(read("node_modules/pyodide/package.json"));
  return `Pyodide ${version} is provided "as is" under the Mozilla Public License, version 2.0:
https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide, under the tag ${version}.
This copy lacks unused exports and counts its stack. Plyground's source makes those changes, in
scripts/site/toolchains_pyodide.ts and scripts/site/toolchains_python.ts.`;
}

/** From the Python that Emscripten itself needs. */
function pythonLicence(): string {
  const find = "import sysconfig; print(sysconfig.get_path('stdlib'))";
  const folder = execFileSync("python3", ["-c", find], { encoding: "utf8" }).trim();
  return `${extract(read(folder, "LICENSE.txt"), /PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2.*/s)}

Pyodide builds it with zlib, bzip2, XZ Utils, Zstandard, Expat, mpdecimal, libffi, HACL* and SQLite.
See https://docs.python.org/3/license.html for the software that Python incorporates.`;
}

export function licences({ imgui, json, emscripten, utfcpp, boost }: Folders): string {
  const system = (path: string): string => read(emscripten, "system/lib", path);
  const npm = (path: string): string => read("node_modules", path);
  const stb = /This software is available under 2 licenses.*(?=\*\/)/s;
  const apache = /Apache License\s+Version 2\.0.*?END OF TERMS AND CONDITIONS/s;
  const boostTerms = extract(
    read(utfcpp, "utf8/unchecked.h"),
    /Permission is hereby.*?SOFTWARE\.(?=\s*\*\/)/s,
  );
  const parts = {
    Plyground: read("LICENSE"),
    "Dear ImGui": read(imgui, "LICENSE.txt"),
    "stb_truetype, stb_rect_pack and stb_textedit, in Dear ImGui": extract(
      read(imgui, "imstb_truetype.h"),
      stb,
    ),
    "nlohmann/json": jsonLicence(json),
    "UTF8-CPP, by Nemanja Trifunovic; Boost.PFR, by Antony Polukhin; and Boost.Beast, by Vinnie Falco":
      boostTerms,
    "zlib, from which Boost.Beast's DEFLATE is derived": extract(
      read(boost, "boost/beast/zlib/zlib.hpp"),
      /Copyright \(C\) 1995.*?source distribution\./s,
    ),
    "Emscripten's runtime, with Embind and its own GLFW and WebGL layers": read(
      emscripten,
      "LICENSE",
    ),
    "GLFW's header": extract(read(emscripten, "system/include/GLFW/glfw3.h"), /^.*?\*\//s),
    "musl, Emscripten's C library": system("libc/musl/COPYRIGHT"),
    "dlmalloc, Emscripten's allocator": extract(
      system("dlmalloc.c"),
      /This is a version.*?zero\/1\.0\//s,
    ),
    "LLVM's libc++": system("libcxx/LICENSE.TXT"),
    "LLVM's libc++abi": system("libcxxabi/LICENSE.TXT"),
    "LLVM's compiler-rt": system("compiler-rt/LICENSE.TXT"),
    // Its own file only points to the terms.
    "idb-keyval": `${npm("idb-keyval/LICENCE")}\n\n${extract(system("libcxx/LICENSE.TXT"), apache)}`,
    "CodeMirror and Lezer, with style-mod, w3c-keyname, crelt and find-cluster-break":
      codeMirrorLicence(),
    "Clang and LLD, as built by YoWASP, with libc++ slightly changed": system("libcxx/LICENSE.TXT"),
    "wasi-libc, which derives from musl": system("libc/musl/COPYRIGHT"),
    browser_wasi_shim: npm("@bjorn3/browser_wasi_shim/LICENSE-MIT"),
    gifenc: npm("gifenc/LICENSE.md"),
    "Mediabunny, whose source is at https://github.com/Vanilagy/mediabunny":
      npm("mediabunny/LICENSE"),
    Pyodide: pyodideNotice(),
    Python: pythonLicence(),
    Inter: npm("@expo-google-fonts/inter/LICENSE_FONT"),
    "Noto Sans JP": npm("@expo-google-fonts/noto-sans-jp/LICENSE_FONT"),
    Lucide: npm("lucide-static/LICENSE"),
  };
  return Object.entries(parts)
    .map(([name, text]) => `${RULE}\n${name}\n${RULE}\n\n${text.trim()}\n`)
    .join("\n");
}
