import { test as base, expect } from "@playwright/test";
import { serveSite } from "./site.mjs";
import { Visitor } from "./visitor.mjs";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** `await newVisitor(options)` is another person, in a fresh browser context, before `open`. */
  newVisitor: async ({ browser, site }, use) => {
    const visitors = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      visitors.push(new Visitor(await context.newPage(), site.url));
      return visitors.at(-1);
    });
    for (const { page } of visitors) await page.context().close();
    expect(visitors.flatMap(({ errors }) => errors)).toEqual([]);
  },

  /** A person with the page open. Any error in the page fails the test. */
  visitor: async ({ page, site }, use) => {
    const visitor = await new Visitor(page, site.url).open();
    await use(visitor);
    expect(visitor.errors).toEqual([]);
  },
});
