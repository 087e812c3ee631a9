// Run and Find my bug. In Python, which starts sooner than Clang.
import axe from "axe-core";
import { INVISIBLE, OTHER_INVISIBLE, openGame } from "./cases.mjs";
import { editorOf, finished, openPanel, sample, textOf } from "./code_panel.mjs";
import { expect, PHONE, test } from "./fixtures.mjs";

const FAULTY = sample("invisible/faulty.py");
const FAULTY_LINE = FAULTY.split("\n").findIndex((line) => line.includes("x + b[j]")) + 1;

async function accessFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run(["#code", "header"]));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}

test("one click finds the example's bug, and its report follows the code", async ({ visitor }) => {
  const { page } = visitor;
  const report = page.locator("#search-report");
  const marked = page.locator("#source .cm-line.suspect").filter({ hasText: "x + b[j]" });
  await openGame(visitor, "invisible");
  await openPanel(visitor, "python");
  await page.click("#try-example");
  await finished(page);

  await expect(report.getByRole("heading", { level: 2 })).toHaveText("Wrong answer.");
  const { answer } = await visitor.state();
  await expect(page.locator("#search-expected")).toHaveText(answer);
  await expect(page.locator("#search-printed")).not.toHaveText(answer);
  await expect(marked).toBeInViewport();
  await report.getByRole("button", { name: `Line ${FAULTY_LINE}` }).click();
  await expect(editorOf(page)).toBeFocused();
  await expect(page.locator("#source .cm-activeLine")).toContainText("x + b[j]");

  await visitor.press("ControlOrMeta+Enter");
  await expect(page.locator("#run-report .verdict.bad")).toBeVisible();
  await visitor.press("ArrowUp", "End", "Space");
  await expect(report).toContainText("Out of date");
  await expect(marked).toBeVisible();
  await visitor.press("ControlOrMeta+z");

  await expect(report.locator("ins")).toBeHidden();
  await page.click("#show-fix");
  await expect(report.locator("ins")).toContainText("y + b[j]");
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect(await accessFaults(page)).toEqual([]);
  }
  await page.click("#apply-fix");
  await expect(report).toContainText("Out of date");
  await expect(marked).toHaveCount(0);
  await visitor.press("ControlOrMeta+Enter");
  await expect(page.locator("#run-report .verdict.good")).toBeVisible();
  await page.click("#undo");
  await expect(marked).toBeVisible();
  await expect(page.locator("#results")).not.toContainText("Out of date");

  await visitor.load(OTHER_INVISIBLE.text);
  await expect(report).toContainText("The case on screen is not the one below.");
  await page.click("#show-case");
  expect((await visitor.state()).answer).toBe(answer);
  await openGame(visitor, "speed");
  await expect(report).toHaveCount(0);
  await openGame(visitor, "invisible");
  await page.click("#open-settings");
  await page.selectOption("#language", "ja");
  await expect(report).toContainText(`${FAULTY_LINE} 行目`);
  await expect(report).not.toContainText("Wrong answer");
});

test("errors are marked on their lines, and a job ends when it is stopped or left", async ({
  visitor,
}) => {
  const { page } = visitor;
  const write = async (text) => {
    await editorOf(page).press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
  };
  await visitor.load(INVISIBLE.text);
  await openPanel(visitor, "python");
  await write('print("<b>")\nprint([][0])\n');
  await visitor.press("ControlOrMeta+Enter");
  await expect(page.locator("#source .message.error")).toContainText("IndexError");
  await expect(page.locator("#source .cm-line.error")).toHaveText("print([][0])");
  await expect(page.locator("#run-printed")).toHaveText("<b>");
  await visitor.press("ControlOrMeta+Home", "Enter");
  await expect(page.locator("#source .cm-line.error")).toHaveText("print([][0])");
  await visitor.load(OTHER_INVISIBLE.text);
  await expect(page.locator("#run-report, #source .error")).toHaveCount(0);

  await write("print(0)");
  await page.click("#find-bug");
  await write(`print(${(await page.textContent("#search-expected")).trim()})`);
  await page.click("#find-bug");
  await expect(page.locator("#search-report")).toContainText(
    "passes 1 case that an earlier run failed",
  );

  await write("while True: pass");
  await page.click("#find-bug");
  await page.dblclick("#stop-code");
  await expect(page.locator("#code-phase")).toHaveText("Stopped.");
  await page.click("#find-bug");
  await openGame(visitor, "speed");
  await expect(page.locator("#stop-code")).toBeHidden();
  await page.click("#run-code");
  await expect(page.locator("#run-printed")).toContainText("A wins.");
  expect((await visitor.state()).game).toBe("speed");

  // A worker writes these deals out, and they reach the program as a blob.
  await visitor.load(`${"1\nS2\n1\nH3\n".repeat(60_000)}0\n`);
  await write("print(len(open(0).read().split()))");
  await page.click("#run-code");
  await expect(page.locator("#run-printed")).toHaveText("240001");
  await write('print("A wins.\\n" * 60000)');
  await page.click("#run-code");
  await expect(page.locator("#run-printed")).toContainText("A wins.");
  await page.click("#compare-run");
  await expect.poll(async () => (await visitor.state()).printout?.winners.length).toBe(60_000);
  expect((await visitor.state()).code.text).toContain("A wins.");
});

test("on a phone, code from a link waits for a tap, and the case is a tap away", async ({
  visitor,
  newVisitor,
}) => {
  const starter = sample("invisible/starter.py");
  await visitor.load(INVISIBLE.text);
  await visitor.paste(starter);
  await expect.poll(() => textOf(visitor.page)).toBe(starter);

  const viewport = { width: 360, height: 640 };
  const guest = await newVisitor({ ...PHONE, viewport, locale: "ja-JP" });
  const { page } = await guest.open(await visitor.link());
  await guest.tool("#toggle-code");
  expect(await textOf(page)).toBe(starter);
  await expect(page.locator("#code .actions")).toHaveAttribute("data-state", "idle");
  await expect(page.locator("#results .report")).toHaveCount(0);

  await page.tap("#find-bug");
  await finished(page);
  await expect(page.locator("#search-printed")).toHaveText("0");
  const misfits = await page
    .locator("#code :is(button, select, summary), header button")
    .evaluateAll((all) =>
      all
        .filter((each) => each.checkVisibility())
        .filter((each) => {
          const { width, height, right } = each.getBoundingClientRect();
          return right > innerWidth || (each.closest("#code") && Math.min(width, height) < 44);
        })
        .map(({ id }) => id),
    );
  expect(misfits).toEqual([]);
  expect(await accessFaults(page)).toEqual([]);
  const expected = await page.textContent("#search-expected");
  await page.tap("#show-case");
  await expect(page.locator("#canvas")).toBeVisible();
  const { answer, code } = await guest.state();
  expect(answer).toBe(expected.trim());
  expect(code.earlier_failures).toHaveLength(1);
});

test("before a press the visitor's own code is built, a link's is not, and neither runs", async ({
  visitor,
}) => {
  const { page } = visitor;
  const own = `${FAULTY}# A sample cannot be moved.\n`;
  const note = page.locator("#toolchain");
  const tasks = () => page.evaluate(() => window.tasks);
  await page.addInitScript(() => {
    const { postMessage } = MessagePort.prototype;
    window.tasks = [];
    MessagePort.prototype.postMessage = function (...values) {
      if (values[0]?.request) window.tasks.push([values[0].kind, values[0].request.program.text]);
      postMessage.apply(this, values);
    };
  });
  await visitor.load(INVISIBLE.text);
  const withoutCode = await visitor.link();
  await visitor.load(OTHER_INVISIBLE.text);
  await openPanel(visitor, "python");
  await expect(note).toHaveText("Python is downloaded on first use.");
  const button = await page.locator("#run-code").boundingBox();
  await note.evaluate((line) => line.replaceChildren());
  expect(await page.locator("#run-code").boundingBox()).toEqual(button);
  await page.click("#run-code");
  await finished(page);

  await page.evaluate(() => sessionStorage.clear());
  await visitor.open(withoutCode);
  await expect(page.locator("#code")).toBeHidden();
  await visitor.paste(own);
  await expect(note).toHaveText("Python is ready.");
  expect(await tasks()).toContainEqual(["build", own]);
  expect((await tasks()).map(([kind]) => kind)).not.toContain("run");

  const link = await visitor.link();
  await visitor.open(link);
  await expect(note).toHaveText("Python is ready.");
  for (const game of ["speed", "invisible"]) {
    const before = (await tasks()).length;
    await page.click("#move-program");
    expect(await visitor.state()).toMatchObject({ game, code: { text: own } });
    await expect.poll(async () => (await tasks()).length).toBeGreaterThan(before);
  }
  expect(new Set((await tasks()).map(String))).toEqual(new Set(["warm,"]));
  await page.click("#run-code");
  await expect.poll(tasks).toContainEqual(["run", own]);
});

test("a toolchain that was used lately is started unasked, and let go if it is not wanted", async ({
  visitor,
}) => {
  const { page } = visitor;
  const frame = page.locator("iframe");
  await visitor.load(INVISIBLE.text);
  const withoutCode = await visitor.link();
  await visitor.load(OTHER_INVISIBLE.text);
  await openPanel(visitor, "python");
  await page.click("#run-code");
  await finished(page);

  await page.clock.install();
  const comeBack = async () => {
    await page.evaluate(() => sessionStorage.clear());
    await visitor.open(withoutCode);
    await expect(frame).toHaveCount(1);
    await expect(page.locator("#code")).toBeHidden();
  };
  await comeBack();
  await page.clock.fastForward("03:00");
  await expect(frame).toHaveCount(0);

  await comeBack();
  await page.click("#toggle-code");
  await expect(page.locator("#toolchain")).toHaveText("Python is ready.");
  await page.clock.fastForward("03:00");
  expect(await frame.count()).toBe(1);

  await comeBack();
  await visitor.paste(sample("speed/starter.cpp"));
  await expect(frame).toHaveCount(0);
  await page.evaluate(() => sessionStorage.clear());

  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.clock.setSystemTime(Date.now() + 8 * 86_400_000);
  await visitor.open(withoutCode);
  await page.clock.runFor(2000);
  expect(asked.join()).not.toContain("/client.");
});

test("a case that cannot be run is refused in the visitor's language", async ({ newVisitor }) => {
  const visitor = await (await newVisitor({ locale: "ja-JP" })).open();
  await visitor.load(`${"1\nS2\n1\nH3\n".repeat(100_001)}0\n`);
  await openPanel(visitor, "python");
  await visitor.page.click("#run-code");
  const verdict = visitor.page.locator("#results .verdict");
  await expect(verdict).toContainText("100,000");
  await expect(verdict).not.toContainText("接続");
});

test("a report does not give away the game that is being played", async ({ visitor }) => {
  const { page } = visitor;
  await visitor.load(INVISIBLE.text);
  await visitor.click("tab/play");
  await visitor.click("play-as/1");
  await visitor.paste(FAULTY.replace("x + b[j]", "y + b[j]"));
  await page.click("#run-code");
  await expect(page.locator("#results")).toContainText("hidden while your game is open", {
    timeout: 60_000,
  });
  await expect(page.locator("#run-report")).toHaveCount(0);
  await visitor.click("hints");
  await expect(page.locator("#run-report")).toContainText(INVISIBLE.answer);
});
