// Ways to a person's stored work, for the tests of the page as a whole.
import { expect } from "@playwright/test";
import { plyground } from "../cli/plyground.mjs";
import { Visitor } from "./visitor.mjs";

export const linkTo = (text, base) =>
  plyground(["link", "--base", base], { input: text }).stdout.trim();

export async function newTab({ page, home }, url) {
  // A real tab is hidden by the next, and so saves at once. A headless one stays visible.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  return new Visitor(await page.context().newPage(), home).open(url);
}

/** What `method`, which is "getAll" or "getAllKeys", gives in IndexedDB. */
export const stored = (page, method) =>
  page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const database = await result(indexedDB.open("keyval-store"));
    const all = await result(database.transaction("keyval").objectStore("keyval")[name]());
    database.close();
    return all;
  }, method);

/** Waits until IndexedDB holds some work that Recent work would list. */
export const workSaved = (page) =>
  expect.poll(async () => (await stored(page, "getAll")).some(({ listed }) => listed)).toBe(true);

/** Opens the menu, and gives the rows of Recent work once they are there. */
export async function recentRows({ page }) {
  if (!(await page.isVisible("#cases"))) await page.click("#open-cases");
  await page.waitForSelector("#recent[aria-busy=false]", { state: "attached" });
  return page.locator("#recent li");
}

/** Opens the row that has a text, or the one at an index. */
export async function openRecent(visitor, which) {
  const rows = await recentRows(visitor);
  const row = typeof which === "number" ? rows.nth(which) : rows.filter({ hasText: which });
  await row.locator(".open").click();
  return visitor.state();
}

/** Presses the eraser, and types. */
export async function typeAfresh({ page }, text) {
  await page.click("#clear");
  await page.keyboard.type(text);
}

/** Back or Forward. */
export async function travel(visitor, steps) {
  await visitor.page.evaluate(
    (delta) =>
      new Promise((arrived) => {
        addEventListener("popstate", () => arrived(), { once: true });
        history.go(delta);
      }),
    steps,
  );
  return visitor.state();
}
