// Workers in an opaque origin, and both toolchains, in Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { run, serveBareSandbox } from "../browser/bare_sandbox.mjs";
import { checkDialogues } from "../browser/dialogues.mjs";
import { launchFirefox } from "./firefox.mjs";

const CPP = `#include <bits/stdc++.h>
int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
int main() { int n; scanf("%d", &n); try { throw depth(n); } catch (int d) { printf("%d", d); } }`;

const PYTHON = `import functools, sys
sys.setrecursionlimit(10**6)
@functools.cache
def depth(n): return n and depth(n - 1) + 1
print(depth(int(input())))`;

test("both languages run and wait for input, and deep recursion is never blamed on the program", async (t) => {
  const server = await serveBareSandbox();
  const browser = await launchFirefox();
  t.after(async () => {
    await browser.close();
    server.close();
  });
  const page = await browser.newPage();
  await page.goto(`${server.url}bare.html`);
  assert.equal((await run(page, "python", PYTHON, { input: "50000" })).output, "50000\n");
  assert.equal((await run(page, "cpp", CPP, { input: "1000" })).output, "1000");
  const deep = await run(page, "cpp", CPP, { input: "500000" });
  if (await page.evaluate(() => "Suspending" in WebAssembly)) assert.equal(deep.output, "500000");
  else assert.deepEqual([deep.status, deep.cause], ["unsupported", ["runner:browser_stack"]]);
  for (const language of ["python", "cpp"]) await checkDialogues(page, language);
});
