import { test as base } from "@playwright/test";
import { serveBareSandbox } from "./bare_sandbox.mjs";

export { expect } from "@playwright/test";

export const test = base.extend({
  /** One page for all the tests, since a toolchain is slow to start: `{page, server}`. */
  bare: [
    async ({ browser }, use) => {
      const server = await serveBareSandbox();
      const context = await browser.newContext({ serviceWorkers: "block" });
      const page = await context.newPage();
      await page.goto(`${server.url}bare.html`);
      await use({ page, server });
      await context.close();
      server.close();
    },
    { scope: "worker" },
  ],

  /** A page with the same cache, and no worker that an earlier test has left starting or ending. */
  async newTab({ bare }, use) {
    const page = await bare.page.context().newPage();
    await page.goto(bare.page.url());
    await use(page);
    await page.close();
  },
});

/**
 * Gives a handle to `{called, release, ended}` in the sandbox's frame. `called` settles with the
 * argument of its next call of `name`. A call that `isHeld` reaches its worker only on `release()`.
 * `ended` tells whether that worker has been ended.
 */
export const watchNextCall = (page, name, { isHeld = false } = {}) =>
  page.frames()[1].evaluateHandle(
    ([wanted, holds]) => {
      const { promise, resolve } = Promise.withResolvers();
      const watch = { called: promise, ended: false };
      const { postMessage, terminate } = Worker.prototype;
      Worker.prototype.postMessage = function (message, moved) {
        const send = () => postMessage.call(this, message, moved);
        if (message.name !== wanted) return send();
        Worker.prototype.postMessage = postMessage;
        this.terminate = () => {
          watch.ended = true;
          terminate.call(this);
        };
        if (holds) watch.release = send;
        else send();
        resolve(message.given);
      };
      return watch;
    },
    [name, isHeld],
  );
