// What the page loads, from where, and what it does when a worker dies.
import { hash } from "node:crypto";
import { copyFileSync, globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { root } from "../cli/plyground.mjs";
import { FIELD, GAMES, openGame } from "./cases.mjs";
import { expect, test } from "./fixtures.mjs";
import { siteFolder } from "./site.mjs";

const FIRST_LOAD_BYTES = 700_000;

function watchRequests({ page, home }) {
  const names = [];
  page.on("request", (request) => names.push(request.url().replace(home, "") || "index.html"));
  return names;
}

async function plan(visitor) {
  await visitor.load(FIELD);
  await visitor.click("tab/plan");
  await visitor.settle();
  return visitor.texts();
}

for (const locale of ["en-US", "ja-JP"]) {
  test(`the first load is light in ${locale}, and no view needs the whole Japanese font`, async ({
    newVisitor,
  }) => {
    const visitor = await newVisitor({ locale });
    const names = watchRequests(visitor);
    await visitor.open(visitor.home, { newcomer: true });
    await expect(visitor.page.locator("#home")).toBeVisible();
    const bytes = names.reduce(
      (sum, name) => sum + gzipSync(readFileSync(join(siteFolder, name)), { level: 9 }).length,
      0,
    );
    console.log(`first load in ${locale}: ${bytes} bytes gzipped`);
    test.skip(!!process.env.PLYGROUND_DRAFT, "a draft build is not optimised for size");
    expect(bytes).toBeLessThanOrEqual(FIRST_LOAD_BYTES);
    for (const game of GAMES) await openGame(visitor, game);
    expect(names.join()).not.toContain("japanese-all.");
  });
}

test("files are named after their contents, and a tab that outlives them says so", async ({
  visitor,
}) => {
  for (const name of globSync(["*.*", "toolchains/*.bin"], { cwd: siteFolder })) {
    if (name.endsWith(".html") || name === "offline.js") continue;
    expect(name.split(".")[1]).toBe(
      hash("sha256", readFileSync(join(siteFolder, name))).slice(0, 10),
    );
  }
  await visitor.page.route("**/worker.*.wasm", (route) => route.fulfill({ status: 404 }));
  await plan(visitor);
  await expect(visitor.page.locator("#notice")).toContainText("Reload the page");
  visitor.errors.length = 0;
});

test("no file of the site exceeds 25 MiB", () => {
  const names = globSync("**/*.*", { cwd: siteFolder });
  expect(names.join()).toContain("toolchains/cpp-llvm");
  expect(names.filter((name) => statSync(join(siteFolder, name)).size > 25 << 20)).toEqual([]);
});

test("a progress bar shows until the first frame", async ({ newVisitor }) => {
  const visitor = await newVisitor();
  const { page } = visitor;
  const engineAskedFor = new Promise((asked) => page.route("**/page.*.wasm", asked));
  await page.goto(visitor.home, { waitUntil: "commit" });
  const route = await engineAskedFor;
  await expect(page.getByRole("progressbar")).toBeVisible();
  await route.continue();
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a team's name stays text, and fetches the font that it needs", async ({ visitor }) => {
  const name = "<img src=x> 鶯谷";
  const board = {
    width: 3,
    height: 3,
    mason: 1,
    structures: Array(3).fill([0, 0, 0]),
    masons: [
      [1, 0, 0],
      [0, 0, 0],
      [0, 0, -1],
    ],
  };
  const bonus = { wall: 10, territory: 30, castle: 100 };
  const match = { id: 1, turns: 30, turnSeconds: 3, bonus, board, opponent: name, first: true };
  const font = visitor.page.waitForResponse("**/japanese-all.*.ttf");
  await visitor.load(JSON.stringify({ matches: [match] }));
  await font;
  await visitor.load(await visitor.link());
  expect(await visitor.texts()).toContain(name);
  await expect(visitor.page.locator("img")).toHaveCount(0);
});

test("the page carries the whole licence of each of its parts", async ({ visitor }) => {
  await visitor.page.click("#open-settings");
  const { bytes } = await visitor.download(() => visitor.page.click("#save-licences"));
  const [, ...pieces] = bytes.toString().split(/^={80}\n(.+)\n={80}\n\n/m);
  const texts = new Map(pieces.flatMap((name, at) => (at % 2 ? [] : [[name, pieces[at + 1]]])));
  for (const [name, text] of texts) expect(text, name).toMatch(/AS.IS|public domain/i);
  const listed = readFileSync(join(root, "NOTICES.md"), "utf8")
    .split("\n")
    .map((line) => line.split("|"))
    .filter((cells) => /site|all/.test(cells[2] ?? ""))
    .map((cells) => /\[(.+?)\]/.exec(cells[1])[1]);
  expect(listed.length).toBeGreaterThan(10);
  const names = [...texts.keys()].join("\n");
  for (const part of listed) expect(names).toContain(part);
});

test("the policy forbids injected script", async ({ visitor }) => {
  const ran = await visitor.page.evaluate(() => {
    const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
    document.body.append(script);
    return window.ran ?? false;
  });
  expect(ran).toBe(false);
  await expect.poll(() => visitor.errors.join()).toContain("Content Security Policy");
  visitor.errors.length = 0;
});

test("the single file works from disk, offline, and replaces a worker that dies", async ({
  visitor,
  newVisitor,
}, info) => {
  const path = info.outputPath("plyground.html");
  copyFileSync(join(siteFolder, "plyground.html"), path);
  const offline = await newVisitor({ offline: true });
  await offline.page.addInitScript(() => {
    window.workers = 0;
    window.Worker = class extends Worker {
      first = window.workers++ === 0;
      postMessage(assignment) {
        super.postMessage(this.first ? { ...assignment, module: null } : assignment);
      }
    };
  });
  await offline.open(pathToFileURL(path).href);
  expect(await plan(offline)).toBe(await plan(visitor));
  expect(await offline.page.evaluate(() => window.workers)).toBeGreaterThan(1);
});
