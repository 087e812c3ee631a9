import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, scratch } from "../cli/plyground.mjs";

const BARE = { env: { PATH: "/usr/bin:/bin" } };

const run = (command, args, options) =>
  execFileSync(command, args, { encoding: "utf8", stdio: "pipe", ...options });

const packed = (suffix) =>
  join(
    root,
    "dist",
    readdirSync(join(root, "dist")).find((name) => name.endsWith(suffix)),
  );

function unpack(t) {
  const folder = scratch(t);
  run("tar", ["xf", packed(".tar.gz"), "--strip-components=1", "-C", folder]);
  return folder;
}

function consume(t, ...settings) {
  const build = scratch(t);
  const source = join(root, "tests/package/consumer");
  run("cmake", ["-S", source, "-B", build, "-GNinja", "-DCMAKE_CXX_COMPILER=g++", ...settings]);
  run("cmake", ["--build", build, "--target", "consumer"]);
  assert.equal(run(join(build, "consumer")), "ends at 500 ms\n");
}

test("the archive runs outside the checkout, on the C library alone", async (t) => {
  const folder = unpack(t);
  const program = join(folder, "bin/plyground");
  const dynamic = run("readelf", ["--dynamic", program]);
  assert.doesNotMatch(dynamic, /RPATH|RUNPATH/);
  for (const [, library] of dynamic.matchAll(/NEEDED.*\[(.*)\]/g)) {
    assert.match(library, /^(libc|libm|ld-linux.*)\.so/);
  }
  assert.match(run(program, ["--version"], BARE), /^plyground \d+\.\d+\.\d+\n$/);
  assert.equal(run(program, ["invisible"], { ...BARE, input: "1 1\n5\n3\n" }), "2\n");

  const server = spawn(program, ["open", "--port", "0", "--no-browser"], { ...BARE, cwd: folder });
  t.after(() => server.kill());
  const [address] = /http\S+/.exec(await once(server.stdout, "data"));
  assert.match(await (await fetch(address)).text(), /<title>Plyground/);
  assert.equal((await fetch(new URL("page.wasm", address))).status, 200);
});

test("the archive has the licence of each library in the program", (t) => {
  const folder = join(unpack(t), "share/doc/plyground/licenses");
  const text = (name) => readFileSync(join(folder, `${name}.txt`), "utf8");
  assert.match(text("cli11"), /Redistributions in binary form/);
  for (const name of ["fmt", "cpp-httplib", "nlohmann_json"]) {
    assert.match(text(name), /Permission is hereby granted/);
  }
});

test("another CMake project finds the installed engine", (t) => {
  consume(t, `-DCMAKE_PREFIX_PATH=${unpack(t)}`);
});

test("another CMake project fetches the engine from a git repository", (t) => {
  const commit = run("git", ["rev-parse", "HEAD"], { cwd: root }).trim();
  consume(t, `-DREPOSITORY=file://${root}`, `-DCOMMIT=${commit}`);
});

test("the npm tarball installs, runs under Node, and has types", (t) => {
  const cwd = scratch(t);
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  run("npm", ["install", "--offline", "--no-audit", packed(".tgz")], { cwd });
  const check = (type) => {
    const source = `import { answer } from "plyground";
      const margin: ${type} = answer("1 1 5 3");
      console.log(margin);`;
    writeFileSync(join(cwd, "main.ts"), source);
    run("tsc", ["--strict", "--noEmit", "--module", "nodenext", "main.ts"], { cwd });
  };
  assert.throws(() => check("number"));
  check("string");
  assert.equal(run("node", ["main.ts"], { cwd }), "2\n");

  const manual = readFileSync(join(cwd, "node_modules/plyground/README.md"), "utf8");
  writeFileSync(join(cwd, "manual.js"), /^```js\n(.*?)^```/ms.exec(manual)[1]);
  run("node", ["manual.js"], { cwd });
});
