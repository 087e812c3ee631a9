// Lessons: the shipped ones from start to end, and writing, keeping and sharing one's own.
import { plyground } from "../cli/plyground.mjs";
import { workSaved } from "./documents.mjs";
import { expect, test } from "./fixtures.mjs";

const lessonOf = async (visitor) => (await visitor.state()).lesson;

async function openList({ page }) {
  await page.locator('[data-lessons="list"]').first().dispatchEvent("click");
  await page.waitForSelector("#lessons[open]");
}

async function openShipped(visitor, index) {
  await openList(visitor);
  await visitor.page.locator("#lessons .lesson").nth(index).click();
}

test("Invisible's lesson is worked through by keyboard, and hides each answer", async ({
  visitor,
}) => {
  const { page } = visitor;
  await openShipped(visitor, 1);
  await expect(page.locator("#lesson .body")).toBeFocused();
  await visitor.press("Tab", "Enter");
  await expect(page.locator("#lesson-value")).toBeFocused();
  await expect(page.locator("#answer-lines")).toHaveText("?");
  await expect(page.locator("#summary")).not.toContainText("Best play");
  await page.keyboard.type("90\n");
  await expect(page.locator("#lesson .status")).toHaveText("Not 90. Try again.");
  await page.keyboard.insertText("−２０");
  await visitor.press("Enter");
  await expect(page.locator("#lesson .answer")).toContainText("The value is -20");
  await visitor.press("Enter", "Tab", "Enter");
  await expect(page.locator("#lesson .answer")).toContainText("Right.");
  await visitor.press(">", ">", ">");
  await expect(page.locator("#lesson")).toContainText("You solved 1 of 2 questions");
});

test("every shipped moment opens, and its answer can be shown", async ({ visitor }) => {
  const { page } = visitor;
  for (const index of [0, 1, 2]) {
    await openShipped(visitor, index);
    for (const [current, { question, note }] of (await lessonOf(visitor)).moments.entries()) {
      await page.click(`#lesson-moment-${current}`);
      expect(await lessonOf(visitor)).toMatchObject({ current, asking: question !== "none" });
      await expect(page.locator("#lesson .text")).toContainText(note.split("\n")[0]);
      if (question === "none") continue;
      await page.click("#lesson-give-up");
      await expect(page.locator("#lesson .answer .explanation")).toBeVisible();
    }
  }
});

test("undo asks again with the right choice not ruled out, and no run key reaches past", async ({
  visitor,
}) => {
  const { page } = visitor;
  await page.click("#toggle-code");
  await page.waitForSelector(".cm-content");
  await openShipped(visitor, 0);
  const asked = (await lessonOf(visitor)).moments.findIndex(({ question }) => question !== "none");
  await page.click(`#lesson-moment-${asked}`);
  const taken = await page.evaluate(() => {
    const key = { key: "Enter", ctrlKey: true, shiftKey: true, bubbles: true, cancelable: true };
    return !document.body.dispatchEvent(new KeyboardEvent("keydown", key));
  });
  expect(taken).toBe(false);

  let choice = -1;
  while ((await lessonOf(visitor)).asking) await page.click(`#lesson-choice-${++choice}`);
  await visitor.press("ControlOrMeta+z");
  await expect(page.locator(`#lesson-choice-${choice}`)).not.toHaveClass(/ruled-out/);
});

test("on a small phone, in Japanese, the planner marks a turn", async ({ newVisitor }) => {
  const viewport = { width: 360, height: 640 };
  const visitor = await newVisitor({ viewport, hasTouch: true, isMobile: true, locale: "ja" });
  const { page } = await visitor.open();
  await openShipped(visitor, 2);
  await page.tap("#lesson-check");
  await expect(page.locator("#lesson .status")).toContainText("先に盤上で");
  expect(await visitor.has("tab/review")).toBe(false);
  await visitor.tap("cell/5/4");
  await visitor.tap("action/build");
  await visitor.tap("cell/6/4");
  await page.tap("#lesson-check");
  await expect(page.locator("#lesson .answer.solved")).toContainText("相手は動かないと仮定");
  await expect(page.locator("#lesson-next")).toBeInViewport({ ratio: 1 });
});

for (const [width, height, locale] of [
  [375, 553, "en"],
  [360, 640, "ja"],
  [667, 331, "ja"],
  [844, 340, "en"],
]) {
  test(`at ${width} × ${height} each question shows with its replies, its note and its picture`, async ({
    newVisitor,
  }) => {
    const viewport = { width, height };
    const visitor = await newVisitor({ viewport, hasTouch: true, isMobile: true, locale });
    const { page } = await visitor.open();
    const heightOf = async (selector) => (await page.locator(selector).boundingBox()).height;
    for (const index of [0, 1, 2]) {
      await openShipped(visitor, index);
      for (const [at, { question }] of (await lessonOf(visitor)).moments.entries()) {
        if (question === "none") continue;
        await page.tap(`#lesson-moment-${at}`);
        for (const part of await page.locator("#lesson .foot :is(p, button, input)").all()) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }
        expect(await heightOf("#lesson .body")).toBeGreaterThan(55); // three lines
        expect(await heightOf("#canvas")).toBeGreaterThan(230);
        await visitor.look();
        const tool = page.locator(`[data-control="${index === 2 ? "action/build" : "scrub"}"]`);
        await expect(tool).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
}

test("an embedded lesson can be answered at each size on offer, and the smallest shows its picture", async ({
  visitor,
  newVisitor,
}) => {
  await openShipped(visitor, 2);
  await visitor.page.click("#share");
  await visitor.page.click("#share-embed");
  const address = await visitor.page.getAttribute("#embed a", "href");
  const sizes = await visitor.page.locator("#embed-size option").allTextContents();
  expect(sizes).not.toEqual([]);
  const reader = await newVisitor();
  for (const size of [...sizes, "360 × 240"]) {
    const [width, height] = size.split(" × ").map(Number);
    await reader.page.setViewportSize({ width, height });
    await reader.page.goto("about:blank");
    await reader.page.goto(address);
    await expect(reader.page.locator("#lesson")).toBeVisible();
    await expect(reader.page.locator('[data-control="action/build"]')).toBeInViewport();
    await reader.page.locator("#full-page").click({ trial: true });
  }
});

test("a lesson of one's own is undone, reordered, saved and carried by every link", async ({
  visitor,
  newVisitor,
}) => {
  const { page } = visitor;
  const notes = async (who) => (await lessonOf(who))?.moments.map(({ note }) => note);
  await visitor.load("2\nS3 S5\n2\nH7 H4\n0\n");
  await openList(visitor);
  await page.click("#add-note");
  await expect(page.locator("#lesson-note")).toBeFocused();
  await page.keyboard.type("<b>first</b>");
  await visitor.load("3\nS3 S5 D4\n2\nH7 H4\n0\n");
  await page.click("#lesson-add");
  await page.keyboard.type("second");
  await visitor.press("ControlOrMeta+z");
  await expect(page.locator("#lesson-note")).toHaveValue("");
  await visitor.press("ControlOrMeta+Shift+z");
  await page.selectOption("#lesson-question", "next_event");
  await page.click("#lesson-earlier");
  await workSaved(page);
  await page.reload();
  await expect(page.locator("#lesson-note")).toHaveValue("second");

  const png = await visitor.download(() => visitor.click("export-png"));
  const relinked = plyground(["link", await visitor.link()]).stdout.trim();
  const reader = await (await newVisitor()).open(visitor.home + new URL(relinked).hash);
  await expect(reader.page.locator("#lesson .choices")).toBeVisible();
  expect((await reader.texts()).includes("wins")).toBe(false);
  await reader.press(">");
  await expect(reader.page.locator("#lesson .text p").first()).toHaveText("<b>first</b>");
  await reader.load("1 1\n5\n7\n");
  await expect(reader.page.locator("#lesson")).toBeHidden();
  await reader.drop({ "picture.png": png.bytes });
  await expect.poll(() => notes(reader)).toEqual(["second", "<b>first</b>"]);
});
