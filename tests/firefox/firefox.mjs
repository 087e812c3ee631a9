// Playwright drives only its own build of Firefox, so the system's is driven with Puppeteer.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { Visitor } from "../browser/visitor.mjs";

const PATIENCE_MS = 120_000;

export const launchFirefox = () =>
  puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.PLYGROUND_FIREFOX,
    headless: false,
    timeout: PATIENCE_MS,
    // Whatever Firefox thinks of the software driver that WebGL runs on here.
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });

/** Gives a page the calls that a Visitor knows by Playwright's names. */
function likePlaywright(page) {
  const wait = page.waitForFunction.bind(page);
  return Object.assign(page, {
    addInitScript: page.evaluateOnNewDocument,
    getAttribute: (selector, name) =>
      page.$eval(selector, (node, key) => node.getAttribute(key), name),
    waitForFunction: (condition, value, options) => wait(condition, options, value),
  });
}

/** A person with `url` open in a fresh profile. Any error in the page fails the test. */
export async function visit(test, browser, url, viewport = { width: 1280, height: 760 }) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.setViewport(viewport);
  const visitor = new Visitor(likePlaywright(page), url);
  test.after(async () => {
    await context.close();
    assert.deepEqual(visitor.errors, []);
  });
  // Puppeteer never sees the load end if the history changes during it, as `open` would have it do.
  // Any query leads past the first screen too.
  await page.evaluateOnNewDocument(() => {
    try {
      localStorage["plyground.input"] ??= "open";
      sessionStorage["plyground.text"] ??= "open";
    } catch {
      // A blank page and the sandbox have no storage.
    }
  });
  return visitor.open(`${url}?returning`, { newcomer: true });
}
