// The sandbox's walls, and the cache of toolchains. Every address here is the test's own server.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { run, serveBareSandbox } from "./bare_sandbox.mjs";
import { expect, test } from "./runner_fixtures.mjs";
import { serveSite, siteFolder } from "./site.mjs";
import { Visitor } from "./visitor.mjs";

const IDLE = "print('idle')";

/** Runs in a worker. Settles once each way to the network has been tried. */
function tryNetwork(url) {
  const settled = (target) =>
    new Promise((done) => {
      target.onerror = target.onload = target.onmessage = done;
    });
  const request = () => {
    const sent = new XMLHttpRequest();
    sent.open("GET", `${url}xhr`);
    sent.send();
    return settled(sent);
  };
  const nested = `fetch("${url}nested").catch(() => {}).then(() => postMessage(0))`;
  const ways = [
    () => Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.call(self, `${url}fetch`),
    request,
    () => settled(new WebSocket(`${url.replace("http", "ws")}socket`)),
    () => settled(new EventSource(`${url}events`)),
    () => import(`${url}import`),
    () => settled(new Worker(URL.createObjectURL(new Blob([nested])))),
  ];
  return Promise.allSettled(ways.map(async (way) => way())).then(() => undefined);
}

/**
 * The first worker of a new tab, which takes its first program. A program has no access to
 * JavaScript. These tests assume that one has gained it.
 */
async function workerOf(newTab, text) {
  const first = newTab.waitForEvent("worker", { timeout: 0 });
  await run(newTab, "python", text);
  return first;
}

test("nothing in the sandbox reaches the network, the page or its storage", async ({
  bare: { server },
  newTab: page,
}) => {
  const arrived = (start) => server.requests.filter((name) => name.startsWith(start)).sort();
  const unconfined = await page.context().newPage();
  server.files.set("open.html", "<script>new Worker(URL.createObjectURL(new Blob([''])))</script>");
  const [control] = await Promise.all([
    unconfined.waitForEvent("worker"),
    unconfined.goto(`${server.url}open.html`),
  ]);
  await control.evaluate(tryNetwork, `${server.url}open/`);
  await unconfined.close();
  expect(arrived("open/").join(" ").replaceAll("open/", "")).toBe(
    "events fetch import nested socket xhr",
  );

  const worker = await workerOf(page, IDLE);
  await worker.evaluate(tryNetwork, `${server.url}confined/`);
  const frame = page.frames()[1];
  const reach = async () => {
    const ways = {
      databases: () => indexedDB.databases(),
      caches: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
      storage: () => localStorage.length,
      cookies: () => document.cookie,
      page: () => parent.location.href,
    };
    const results = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
    return [origin, ...Object.keys(ways).filter((_, at) => results[at].status === "fulfilled")];
  };
  expect(await page.evaluate(reach)).toHaveLength(7);
  expect(await worker.evaluate(reach)).toEqual(["null"]);
  expect(await frame.evaluate(reach)).toEqual(["null"]);
  await frame.evaluate((url) => fetch(url).catch(() => {}), `${server.url}confined/frame`);
  expect(arrived("confined/")).toEqual([]);
});

test("a worker that has been taken over can neither forge a cause nor touch the next program", async ({
  newTab: page,
}) => {
  const text = `${IDLE} # forger`;
  const worker = await workerOf(page, text);
  await worker.evaluate(() => {
    const ending = { status: "unsupported", cause: { kind: "page:share", values: ["<b>"] } };
    self.onmessage = () => postMessage({ answer: { ending, tookMs: 0 } });
  });
  expect((await run(page, "python", IDLE)).output).toBe("idle\n");
  const forged = await run(page, "python", text);
  expect(forged.cause).toEqual(["runner:sandbox_failed", "a malformed reply"]);
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a toolchain arrives with progress, is never kept damaged, and replaces the old", async ({
  browser,
}) => {
  const server = await serveBareSandbox();
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${server.url}bare.html`);
  await page.evaluate(async () => {
    const cache = await caches.open("plyground toolchains /");
    await cache.put("toolchains/python-library-0.0123456789.bin", new Response("old"));
    await cache.put("toolchains/cpp-llvm-0.0123456789.bin", new Response("from another tab"));
    await window.sandbox.warmUp("python");
  });
  expect(server.requests.join()).not.toContain("toolchains/");

  const files = globSync("toolchains/python*", { cwd: siteFolder });
  const library = files.find((name) => name.includes("library"));
  server.files.set(library, "<h1>Sign in to this network</h1>");
  const refused = await run(page, "python", IDLE);
  expect(refused.cause).toEqual(["runner:not_downloaded", `${library}: damaged`]);

  server.files.delete(library);
  await page.evaluate(() => window.progress.splice(0));
  expect((await run(page, "python", IDLE)).output).toBe("idle\n");
  const steps = await page.evaluate(() => window.progress);
  const { loaded, total } = steps.findLast(({ phase }) => phase === "downloading");
  expect(loaded).toBe(total);
  expect(total).toBeGreaterThan(1e6);
  const kept = await page.evaluate(async () => {
    const requests = await (await caches.open("plyground toolchains /")).keys();
    return requests.map(({ url }) => new URL(url).pathname.slice(1));
  });
  const list = files.find((name) => name.endsWith(".json"));
  const packs = JSON.parse(readFileSync(join(siteFolder, list)));
  const inflated = Object.values(packs).map(({ address }) => address);
  expect(kept.sort()).toEqual([
    "toolchains/cpp-llvm-0.0123456789.bin",
    ...[list, ...inflated].sort(),
  ]);

  // As when the disk was too full for one file.
  await page.reload();
  server.requests.length = 0;
  await page.evaluate(async (lost) => {
    await (await caches.open("plyground toolchains /")).delete(lost);
    await window.sandbox.warmUp("python");
  }, packs.library.address);
  expect(server.requests.join()).not.toContain("toolchains/");
  expect((await run(page, "python", IDLE)).output).toBe("idle\n");
  expect(server.requests.filter((name) => name.endsWith(".bin"))).toEqual([library]);
  await page.close();
  server.close();
});

const stress = ({ page }) =>
  page.evaluate(() => window.plyground.stress("print(1", { game: "speed", language: "python" }));

test("once a toolchain is loaded, the page reloads and uses it with the server gone", async ({
  page,
}) => {
  const site = await serveSite();
  const visitor = await new Visitor(page, site.url).open();
  await page.evaluate(() => caches.open("plyground page /some/folder/ of an earlier deployment"));
  const online = await stress(visitor);
  expect(online.errors).toContain("SyntaxError");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  expect((await page.evaluate(() => caches.keys())).join()).not.toContain("earlier");
  site.close();
  await page.goto("about:blank");
  await visitor.open();
  expect((await stress(visitor)).errors).toBe(online.errors);
});

test("the single file says that it has no toolchain", async ({ page }) => {
  const address = pathToFileURL(join(siteFolder, "plyground.html")).href;
  const report = await stress(await new Visitor(page, address).open());
  expect(report.cause).toContain("This single file holds no compiler");
});
