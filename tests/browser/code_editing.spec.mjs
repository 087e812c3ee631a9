// The code panel, short of running anything.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { INVISIBLE, openGame, position } from "./cases.mjs";
import { editorOf, openPanel, sample, textOf } from "./code_panel.mjs";
import { expect, test } from "./fixtures.mjs";
import { siteFolder } from "./site.mjs";

const STARTER = sample("speed/starter.py");

test("typing is the editor's alone, and joins the page's undo", async ({ visitor }) => {
  const { page } = visitor;
  await openPanel(visitor, "python");
  expect(await textOf(page)).toBe(STARTER);
  await expect(page.locator("#undo")).toBeDisabled();
  const moment = await position(visitor);

  await editorOf(page).click();
  await visitor.press("ControlOrMeta+End", "Tab", "?", "Space", "ArrowLeft", "End", "]");
  const typed = `${STARTER}    ? ]`;
  expect(await textOf(page)).toBe(typed);
  expect(await position(visitor)).toBe(moment);
  await expect(page.locator("#keys")).toBeHidden();

  await visitor.press("Escape", "Tab");
  await expect(page.locator("#find-bug")).toBeFocused();
  await visitor.press("End");
  expect(await position(visitor)).toBeGreaterThan(moment);
  await page.click("#use-faulty");
  expect(await textOf(page)).toContain("One line is wrong");
  await expect(page.locator("#code .origin")).toContainText("kept in Examples → Recent work");

  await editorOf(page).press("ControlOrMeta+z");
  expect(await textOf(page)).toBe(typed);
  await visitor.press("ControlOrMeta+z");
  expect(await position(visitor)).toBe(moment);
  while (await page.isEnabled("#undo")) await page.click("#undo");
  expect(await textOf(page)).toBe(STARTER);
  for (let step = 0; (await textOf(page)) !== typed && step < 5; step++) await page.click("#redo");
  expect(await textOf(page)).toBe(typed);
});

test("the panel gives way and comes back with all that it had", async ({ visitor }) => {
  const { page } = visitor;
  await openPanel(visitor, "cpp");
  await expect(page.locator("#input")).toBeHidden();
  await editorOf(page).pressSequentially("// mine");
  const mine = await textOf(page);
  await page.selectOption("#code-language", "python");
  expect(await textOf(page)).toBe(mine);
  await page.locator("#code-edge").press("ArrowRight");
  const { width } = await page.locator("#code").boundingBox();

  await page.click("#close-code");
  await expect(page.locator("#input")).toBeVisible();
  await expect(page.locator("#toggle-code")).toBeFocused();
  await page.click("#toggle-code");
  await openGame(visitor, "territory");
  await expect(page.locator("#code")).toBeHidden();
  await openGame(visitor, "invisible");
  expect(await textOf(page)).toBe(sample("invisible/starter.py"));
  await page.goBack();
  await page.goBack();
  await expect.poll(() => textOf(page)).toBe(mine);
  await page.reload();
  await expect.poll(() => textOf(page)).toBe(mine);
  await expect(page.locator("#code-language")).toHaveValue("python");
  expect((await page.locator("#code").boundingBox()).width).toBe(width);
});

test("a pasted program replaces a sample, and a piece goes in at the caret", async ({
  visitor,
}) => {
  const { page } = visitor;
  await openPanel(visitor, "cpp");
  await editorOf(page).click();
  await visitor.paste(STARTER.replaceAll("\n", "\r\n"));
  await expect(page.locator("#code-language")).toHaveValue("python");
  expect(await textOf(page)).toBe(STARTER);
  await expect(page.locator("#code .origin")).toContainText("Speed");
  await visitor.press("ControlOrMeta+End");
  await visitor.paste("import sys");
  await visitor.paste(`\n${INVISIBLE.text}`);
  const whole = `${STARTER}import sys\n${INVISIBLE.text}`;
  expect(await textOf(page)).toBe(whole);

  await visitor.paste("#".repeat(600_000));
  await expect(page.locator("#notice")).toContainText("512");
  expect(await textOf(page)).toBe(whole);
  await page.click("#move-code");
  expect((await visitor.state()).game).toBe("invisible");
  await page.click("#move-program");
  expect((await visitor.state()).game).toBe("speed");
  expect(await textOf(page)).toBe(whole);

  // A long program that comes while the panel is closed is not drawn whole.
  await page.click("#toggle-code");
  const drawn = await page.locator("#source .cm-content").evaluateHandle(async (lines) => {
    await new Promise((seen) => new IntersectionObserver(seen).observe(lines));
    const counts = [];
    new MutationObserver(() => counts.push(lines.children.length)).observe(lines, {
      childList: true,
    });
    return counts;
  });
  await visitor.paste("#include <cstdio>\nint f(int n) { return n; }\n".repeat(2000));
  await expect(page.locator("#source .cm-line").first()).toHaveText("#include <cstdio>");
  expect(Math.max(...(await drawn.jsonValue()))).toBeLessThan(1000);
});

test("the header fits at every width, and the view keeps its room", async ({ newVisitor }) => {
  for (const locale of ["en-US", "ja-JP"]) {
    const { page } = await (await newVisitor({ locale })).open();
    await page.click("#toggle-code");
    for (const width of [360, 390, 440, 520, 720, 800, 1024]) {
      await page.setViewportSize({ width, height: 500 });
      const share = await page.locator(width < 720 ? "#open-tools" : "#share").boundingBox();
      expect.soft(share.x + share.width, `${locale} at ${width}`).toBeLessThanOrEqual(width);
    }
    await expect.poll(() => page.locator("#view").boundingBox()).toMatchObject({ width: 704 });
  }
});

test("an editor that cannot be fetched says so", async ({ visitor }) => {
  const { page } = visitor;
  await page.route("**/editor.*.js", (route) => route.abort());
  await page.click("#toggle-code");
  await expect(page.locator("#notice")).toContainText("could not be loaded");
  await expect(page.locator("#code")).toBeHidden();
  visitor.errors.length = 0;
});

test("the single file edits code, and offers cases in place of Run", async ({ newVisitor }) => {
  const visitor = await newVisitor({ offline: true });
  const { page } = await visitor.open(pathToFileURL(join(siteFolder, "plyground.html")).href);
  await openPanel(visitor, "python");
  expect(await textOf(page)).toBe(STARTER);
  await expect(page.locator("#code .outputs")).toBeVisible();
  await expect(page.locator("#find-bug")).toBeHidden();
});

test("the editor keeps its place through a change of theme or language", async ({ visitor }) => {
  const { page } = visitor;
  await openGame(visitor, "speed");
  await openPanel(visitor, "cpp");
  await page.click("#use-faulty");
  const scroller = page.locator("#source .cm-scroller");
  const place = () =>
    scroller.evaluate(async (element) => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      return element.scrollTop;
    });
  await place(); // a new text scrolls to its start in the next frame
  await scroller.evaluate((element) => element.scrollTo(0, 1200));
  const before = await place();
  expect(before).toBeGreaterThan(1000);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await place()).toBe(before);
  await page.click("#open-settings");
  await page.selectOption("#language", "ja");
  await expect(page.locator("#find-bug")).not.toHaveText("Find my bug");
  expect(Math.abs((await place()) - before)).toBeLessThan(20);
});
