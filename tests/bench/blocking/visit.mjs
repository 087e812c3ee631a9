// What a person does with an input, as named stages. They use no locators, whose script would run
// on the page's thread and be timed with it.
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Longer than the page waits before it saves. */
const QUIET_MS = 800;

async function rest(page) {
  await sleep(QUIET_MS);
  while (await page.evaluate(() => !!document.querySelector("[aria-busy=true]"))) await sleep(100);
  await sleep(QUIET_MS);
}

/** The name and the middle of each element that a person could click. */
const targets = (page, selector) =>
  page.evaluate(
    (wanted) =>
      [...document.querySelectorAll(wanted)]
        .map((each) => [each.dataset.control, each.getBoundingClientRect()])
        .filter(([, { width }]) => width > 0)
        .map(([name, { x, y, width, height }]) => [name, x + width / 2, y + height / 2]),
    selector,
  );

async function pickFile({ page }, paths) {
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send("Runtime.evaluate", { expression: "files" });
  await session.send("DOM.setFileInputFiles", {
    objectId: result.objectId,
    files: [paths].flat().map((path) => resolve(path)),
  });
}

async function lookAround({ page }) {
  const seen = new Set();
  const CHOICES = 'body:not(.in-arena) :is([data-control*="tab/"], [data-control*="sort/"])';
  for (;;) {
    const unseen = (await targets(page, CHOICES)).filter(([name]) => !seen.has(name));
    const [name, x, y] = unseen.find(([each]) => each.includes("sort/")) ?? unseen[0] ?? [];
    if (!name) return;
    seen.add(name);
    await page.mouse.click(x, y);
    for (const key of ["End", "Home"]) {
      await sleep(150);
      await page.keyboard.press(key);
    }
  }
}

async function click(page, selector) {
  for (const [, x, y] of await targets(page, selector)) await page.mouse.click(x, y);
  await sleep(QUIET_MS);
}

async function addNote({ page }) {
  await click(page, "body:not(.in-arena) #open-lessons");
  await click(page, "#add-note");
  await page.keyboard.type("A note");
}

async function edit({ page }) {
  for (const name of ["tab/what-if", "shuffle"]) await click(page, `[data-control="${name}"]`);
  await click(page, "body:not(.in-arena) :is(#input .text-field, #source)");
  if (await page.evaluate(() => document.activeElement.matches(".text-field *, #source"))) {
    // A blank leaves the case as it is. A new last card does not, and elsewhere it is a fault.
    for (const keys of [
      "Control+End Space",
      "Backspace Backspace Backspace 3",
      "Backspace 5",
      "Control+z",
    ]) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      await sleep(QUIET_MS);
    }
  }
}

const stages = {
  Opening: pickFile,
  "Every tab": lookAround,
  "An edit": edit,
  "A note": addNote,
  Share: ({ page }) => click(page, "#share"),
  Reload: ({ page, ready }) => page.reload().then(ready),
};

export const stageNames = Object.keys(stages);

/** Does one stage, and waits for the work that follows from it. */
export async function perform(stage, visitor, paths) {
  await stages[stage](visitor, paths);
  await rest(visitor.page);
}
