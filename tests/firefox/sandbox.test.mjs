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
  t.after(server.close);
  const browser = await launchFirefox();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${server.url}bare.html`);
  assert.equal((await run(page, "python", PYTHON, { input: "50000" })).output, "50000\n");
  assert.equal((await run(page, "cpp", CPP, { input: "1000" })).output, "1000");
  const deep = await run(page, "cpp", CPP, { input: "500000" });
  if (await page.evaluate(() => "Suspending" in WebAssembly)) assert.equal(deep.output, "500000");
  else assert.deepEqual([deep.status, deep.cause], ["unsupported", ["runner:browser_stack"]]);
  // This ends the first compiler, so that the next starts from what that one has read.
  const echoed = await page.evaluate(async (text) => {
    window.progress.length = 0;
    window.sandbox.warmUp("cpp", `${text} // ahead`);
    while (window.progress.length === 0) await new Promise((later) => setTimeout(later, 10));
    const program = { language: "cpp", text: `${text} // pressed`, build: "quick" };
    const limits = { timeLimitMs: 60_000, outputLimit: 100, errorLimit: 100 };
    return window.sandbox.run({ program, input: new Blob(["7"]), environment: [], ...limits });
  }, CPP);
  assert.equal(echoed.output, "7");
  for (const language of ["python", "cpp"]) await checkDialogues(page, language);
});
