// What differs most between browsers: WebGL, workers, the clipboard, keys, touch and storage.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { answerOf, FIELD, GAMES, INVISIBLE, openGame, position } from "../browser/cases.mjs";
import { serveSite, siteFolder } from "../browser/site.mjs";
import { plyground } from "../cli/plyground.mjs";
import { assertSameStudy, releasedLinks } from "../study/released_links.mjs";
import { launchFirefox, visit } from "./firefox.mjs";

const site = await serveSite();
const browser = await launchFirefox();
console.log(await browser.version());
after(async () => {
  await browser.close();
  site.close();
});

const waitUntil = ({ page }, selector) => page.waitForSelector(selector, { visible: true });

async function pressWithControl({ page }, key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

/** Team 1's mason is red and team 2's blue, if the board's shader has run. */
async function assertBoardIsDrawn(visitor) {
  for (const [cell, sign] of [
    ["cell/1/1", 1],
    ["cell/3/3", -1],
  ]) {
    const [x, y] = await visitor.point(cell, [0.3, 0.5]);
    const { data } = await visitor.pixels({ x, y, width: 1, height: 1 });
    assert.ok(sign * (data[0] - data[2]) > 100, cell);
  }
}

test("every view follows the mouse and keys, and its link pastes back", async (t) => {
  const visitor = await visit(t, browser, site.url);
  for (const game of GAMES) {
    await openGame(visitor, game);
    await visitor.press("Home");
    assert.equal(await position(visitor), 0);
    await visitor.drag("scrub", await visitor.point("scrub", [0.7, 0.5]));
    assert.ok((await position(visitor)) > 0);

    const shared = await visitor.state();
    await visitor.page.click("#share");
    await waitUntil(visitor, "#share-status ::-p-text(Link copied)");
    await visitor.press("Escape");
    await visitor.click("to-start");
    assert.equal(await position(visitor), 0);
    await pressWithControl(visitor, "v");
    assert.deepEqual(await visitor.state(), shared);
  }
});

test("typed text reads, and survives a reload", async (t) => {
  const visitor = await visit(t, browser, site.url);
  await visitor.page.click("#clear");
  await visitor.page.keyboard.type(`${INVISIBLE.text}x`);
  assert.match((await visitor.state()).error, /^Line 4, column 1/);
  await visitor.press("Backspace");
  assert.equal((await visitor.state()).error, undefined);
  await visitor.page.reload();
  assert.equal(await answerOf(visitor), INVISIBLE.answer);
});

test("code is typed, undone and kept", async (t) => {
  const visitor = await visit(t, browser, site.url);
  const { page } = visitor;
  const firstLine = async () => {
    const line = await page.waitForSelector("#source >>> .cm-line");
    return line.evaluate((node) => node.textContent);
  };
  await page.click("#toggle-code");
  const starter = await firstLine();
  await page.keyboard.type("a? b");
  assert.equal(await firstLine(), `a? b${starter}`);
  await pressWithControl(visitor, "z");
  assert.notEqual(await firstLine(), `a? b${starter}`);
  await pressWithControl(visitor, "y");
  await page.reload();
  assert.equal(await firstLine(), `a? b${starter}`);
});

test("released links open as they did", async (t) => {
  const visitor = await visit(t, browser, site.url);
  for (const released of releasedLinks())
    assertSameStudy(await visitor.load(released.link), released);
});

test("the board is drawn, and again after a lost context", async (t) => {
  const visitor = await visit(t, browser, site.url);
  await visitor.load(FIELD);
  await assertBoardIsDrawn(visitor);
  const context = await visitor.page.evaluateHandle(() =>
    document.getElementById("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await context.evaluate((each) => each.loseContext());
  await waitUntil(visitor, "#no-graphics");
  await context.evaluate((each) => each.restoreContext());
  await waitUntil(visitor, "#canvas");
  await assertBoardIsDrawn(visitor);
});

test("the worker plans as the command does, from a host and from the single file", async (t) => {
  const { gain } = JSON.parse(plyground(["territory", "plan", "--json"], { input: FIELD }).stdout);
  for (const url of [site.url, pathToFileURL(join(siteFolder, "plyground.html")).href]) {
    const visitor = await visit(t, browser, url);
    await visitor.load(FIELD);
    await visitor.click("tab/plan");
    await visitor.settle();
    assert.match(await visitor.texts(), new RegExp(`Team 1 gains ${gain} `));
  }
});

test("on a phone in Japanese, one tap is one step", async (t) => {
  const phone = { width: 390, height: 844, deviceScaleFactor: 2 };
  const visitor = await visit(t, browser, site.url, phone);
  await visitor.page.select("#language", "ja");
  await visitor.page.waitForSelector("html[lang=ja]");
  await openGame(visitor, "territory");
  await visitor.settle();
  const turn = await position(visitor);
  await visitor.tap("step-forward");
  await visitor.tap("cell/2/3");
  const state = await visitor.state();
  assert.deepEqual([state.turn, state.selected], [turn + 1, { x: 2, y: 3 }]);
  assert.equal(await visitor.page.$eval("#share span", (node) => node.textContent), "共有");
  assert.equal(await visitor.page.$eval("#canvas", ({ width }) => width), 780);
});
