import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { plyground, scratch, start } from "./plyground.mjs";

/** A folder with a small site in it, and a file beside that. */
function workplace(t) {
  const cwd = scratch(t);
  mkdirSync(join(cwd, "site"));
  for (const name of [
    "site/index.html",
    "site/app.wasm",
    "site/app.js",
    "site/.hidden",
    "beside",
  ]) {
    writeFileSync(join(cwd, name), name);
  }
  writeFileSync(join(cwd, "field.csv"), "a,0,0\n0,2,0\n0,0,b\n");
  return { cwd, env: { PLYGROUND_SITE: join(cwd, "site") } };
}

async function open(t, args, place = workplace(t)) {
  const run = start(t, ["open", ...args, "--port", "0"], place);
  const [url, port] = await run.waitFor(/http:\/\/localhost:(\d+)\/\S*(?=\n)/);
  return { ...run, url, port };
}

test("it serves the site's files with their types, and nothing else", async (t) => {
  const { url, port, child, exited } = await open(t, []);
  assert.equal(await (await fetch(url)).text(), "site/index.html");
  for (const [path, status, type] of [
    ["/?live", 200, /text\/html/],
    ["/app.wasm", 200, /application\/wasm/],
    ["/app.js", 200, /text\/javascript/],
    ["/missing", 404, /text\/plain/],
    ["/.hidden", 404, /text\/plain/],
    ["/../beside", 404, /text\/plain/],
    ["/%2e%2e/beside", 404, /text\/plain/],
  ]) {
    const [reply] = await once(get({ host: "127.0.0.1", port, path }), "response");
    assert.equal(reply.resume().statusCode, status, path);
    assert.match(reply.headers["content-type"], type);
  }
  child.kill("SIGINT");
  assert.equal(await exited, 0);
});

test("it prints the case's link at its own address, given a file or a link", async (t) => {
  const place = workplace(t);
  const link = plyground(["link", "field.csv"], place).stdout.trim();
  for (const source of ["field.csv", link]) {
    const { url } = await open(t, [source], place);
    assert.equal(new URL(url).hash, new URL(link).hash);
  }
});

test("it says what stops it", async (t) => {
  const place = workplace(t);
  const { port } = await open(t, [], place);
  for (const [args, env, reason] of [
    [["--port", port], place.env, /Cannot listen/],
    [["--port", "0", "missing.in"], place.env, /Cannot read missing.in/],
    [["--port", "0"], { PLYGROUND_SITE: place.cwd }, /page is not in/],
  ]) {
    const { status, stderr } = plyground(["open", ...args], { cwd: place.cwd, env });
    assert.equal(status, 2);
    assert.match(stderr, reason);
  }
});
