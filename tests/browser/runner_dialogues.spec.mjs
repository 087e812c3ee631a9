import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { serveBareSandbox } from "./bare_sandbox.mjs";
import { checkDialogues } from "./dialogues.mjs";
import { test } from "./runner_fixtures.mjs";
import { siteFolder } from "./site.mjs";

const WITHOUT_JSPI = "delete WebAssembly.Suspending;";

test("a program waits for its next line, and keeps its state", async ({ bare: { page } }) => {
  for (const language of ["python", "cpp"]) await checkDialogues(page, language);
});

test("a browser that cannot suspend a program replays it to the same effect", async ({ page }) => {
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
  } finally {
    server.close();
  }
});
