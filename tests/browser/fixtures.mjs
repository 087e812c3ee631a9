import { test as base, expect } from "@playwright/test";
import { serveSite } from "./site.mjs";
import { Visitor } from "./visitor.mjs";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Software WebGL would cost more than all else, so frames go unpainted until `Visitor.paint`. */
export const skipPainting = (context) =>
  context.addInitScript(() => {
    for (const name of ["drawArrays", "drawElements"]) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...values) {
        if (window.painting) draw.apply(this, values);
      };
    }
  });

export const test = base.extend({
  context: async ({ context }, use) => {
    await skipPainting(context);
    await use(context);
  },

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
      await skipPainting(context);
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
