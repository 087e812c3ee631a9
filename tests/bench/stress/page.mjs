// Programs in the page, in a Chromium with a profile on disk, so that it caches as a visitor's does.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../../browser/playwright.config.mjs";
import { serveSite } from "../../browser/site.mjs";
import { Visitor } from "../../browser/visitor.mjs";
import { folder } from "./native.mjs";

/** `{visitor, close}`. */
export async function openPage({ boundsChecks = true } = {}) {
  const site = await serveSite();
  const { launchOptions, locale, viewport, permissions } = config.use;
  // Only the headless shell needs the tests' bounds checks, which slow all WebAssembly down.
  const checks = boundsChecks && launchOptions.executablePath?.includes("headless");
  const args = launchOptions.args.filter((flag) => checks || !flag.includes("bounds-checks"));
  const options = { ...launchOptions, args, locale, viewport, permissions };
  const browser = await chromium.launchPersistentContext(join(folder, "profile"), options);
  const visitor = await new Visitor(await browser.newPage(), site.url).open();
  return { visitor, close: () => browser.close().finally(site.close) };
}

/** The page's report, with the `seconds` that it took. */
export function stressInPage({ page }, { source, game, language }, { cases } = {}) {
  return page.evaluate(
    async ({ source, ...options }) => {
      const start = performance.now();
      const report = await window.plyground.stress(source, options);
      return { ...report, seconds: (performance.now() - start) / 1000 };
    },
    { source, game, language, cases },
  );
}
