import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { run, serveBareSandbox } from "./bare_sandbox.mjs";
import { checkDialogues } from "./dialogues.mjs";
import { expect, test } from "./runner_fixtures.mjs";
import { siteFolder } from "./site.mjs";

const WITHOUT_JSPI = "delete WebAssembly.Suspending;";
const DEEP = "int f(int n) { return n ? f(n - 1) + 1 : 0; } int main() { f(500000); }";

test("a program waits for its next line, and keeps its state", async ({ bare: { page } }) => {
  for (const language of ["python", "cpp"]) await checkDialogues(page, language);
});

test("a browser that cannot switch stacks replays a dialogue, and is blamed for deep recursion", async ({
  page,
}) => {
  const server = await serveBareSandbox();
  const name = readdirSync(siteFolder).find((each) => /^runner\.\w+\.json$/.test(each));
  const manifest = JSON.parse(readFileSync(join(siteFolder, name)));
  for (const language of ["python", "cpp"]) {
    manifest.workers[language] = WITHOUT_JSPI + manifest.workers[language];
  }
  server.files.set(name, JSON.stringify(manifest));
  await page.addInitScript(WITHOUT_JSPI);
  try {
    await page.goto(`${server.url}bare.html`);
    for (const language of ["python", "cpp"]) await checkDialogues(page, language);
    const { status, cause } = await run(page, "cpp", DEEP);
    expect([status, cause]).toEqual(["unsupported", ["runner:browser_stack"]]);
  } finally {
    server.close();
  }
});
