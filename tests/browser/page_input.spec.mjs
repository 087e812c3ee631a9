// Getting a case in: the clipboard, the text box, files, and keys that must stay the browser's.
import { FIELD, INVISIBLE, OTHER_INVISIBLE, openGame, position, SPEED } from "./cases.mjs";
import { expect, test } from "./fixtures.mjs";

const answerOf = async (visitor) => (await visitor.state()).answer;

test("pastes cross the real clipboard at once, wherever the focus is", async ({ visitor }) => {
  const { page } = visitor;
  for (const focus of ["#canvas", "#text"]) {
    await page.focus(focus);
    for (const { text, answer } of [INVISIBLE, SPEED]) {
      await visitor.paste(text);
      expect(await answerOf(visitor)).toBe(answer);
      await expect(page.locator("#text")).toHaveValue(text);
    }
  }
  const deals = 40_000;
  await visitor.paste(`${SPEED.text.slice(0, -2).replaceAll("\n", "\r\n").repeat(deals)}0\r\n`);
  expect(await answerOf(visitor)).toBe(Array(deals).fill(SPEED.answer).join("\n"));
  await expect(page.locator("#shortened")).toBeVisible();
});

test("an error is shown at the text, and the last good state stays", async ({ visitor }) => {
  const { page } = visitor;
  await page.fill("#text", INVISIBLE.text);
  expect(await answerOf(visitor)).toBe(INVISIBLE.answer);
  await page.fill("#text", "2 2\n50 7\n３０ <b>\n");
  await expect(page.locator("#error")).toContainText("Line 3, column 4");
  await expect(page.locator("#error mark")).toHaveText("<b>");
  expect(await answerOf(visitor)).toBe(INVISIBLE.answer);

  await page.click("#error-place");
  await page.keyboard.type("9");
  expect(await visitor.state()).not.toHaveProperty("error");
  await expect(page.locator("#text")).toHaveValue("2 2\n50 7\n３０ 9\n");
  await expect(visitor.load("1\nSA\n1\nSA\n0")).rejects.toThrow(/Line 4, column 1/);
  const huge = page.evaluate(() => window.plyground.load("1".repeat(33 << 20)));
  await expect(huge).rejects.toThrow(/limit of 32 MiB/);
});

test("files open when dropped or picked, in any common encoding", async ({ visitor }) => {
  await visitor.drop({ "wide.txt": Buffer.from(`\ufeff${INVISIBLE.text}`, "utf16le") });
  await expect.poll(() => answerOf(visitor)).toBe(INVISIBLE.answer);
  const heading = Buffer.from("93fc97cd97e10a", "hex");
  await visitor.drop({ "sjis.txt": Buffer.concat([heading, Buffer.from(OTHER_INVISIBLE.text)]) });
  await expect.poll(() => answerOf(visitor)).toBe(OTHER_INVISIBLE.answer);

  const [chooser] = await Promise.all([
    visitor.page.waitForEvent("filechooser"),
    visitor.page.click("#pick-files"),
  ]);
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await chooser.setFiles([file("field.csv", FIELD), file("deal.in", SPEED.text)]);
  await expect.poll(() => answerOf(visitor)).toBe("0 0");
  await expect(visitor.page.locator("#notice")).toContainText("deal.in: Not opened");
});

test("text fields and the browser keep their keys", async ({ visitor }) => {
  const { page } = visitor;
  await openGame(visitor, "territory");
  await page.focus("#canvas");
  await visitor.press("Home", "ArrowRight");
  await page.click("#clear");
  await page.keyboard.type("abc");
  await visitor.press("Backspace", "ArrowLeft", "ArrowRight", "Space", "Backspace", "Tab");
  await expect(page.locator("#text")).toHaveValue("ab");
  await expect(page.locator("#text")).not.toBeFocused();
  expect(await position(visitor)).toBe(1);

  await page.evaluate(() => {
    window.prevented = [];
    addEventListener("keydown", (event) => {
      window.prevented.push(event.defaultPrevented);
      event.preventDefault();
    });
    const slider = Object.assign(document.createElement("input"), { type: "range", value: 0 });
    document.querySelector("#input .card").append(slider);
  });
  await page.focus("#canvas");
  const withControl = [..."lrf+-0"].map((key) => `Control+${key}`);
  await visitor.press("F5", "F11", "F12", "Alt+ArrowLeft", ...withControl);
  expect(new Set(await page.evaluate(() => window.prevented))).toEqual(new Set([false]));
  const { x, y, width, height } = await page.locator("input[type=range]").boundingBox();
  await visitor.drag([x + 12, y + height / 2], [x + width - 2, y + height / 2]);
  await expect(page.locator("input[type=range]")).toHaveValue("100");
});

test("no key sticks when its release goes elsewhere", async ({ visitor }) => {
  const { page } = visitor;
  await openGame(visitor, "territory");
  await page.focus("#canvas");
  await visitor.press("Home");
  const session = await page.context().newCDPSession(page);
  const down = (key, modifiers) =>
    session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code: key, modifiers });
  await down("Control", 2);
  await down("ArrowRight", 2);
  await down("Meta", 4);
  await down("v", 4);
  await page.focus("#text");
  await page.focus("#canvas");
  await visitor.settle();
  expect(await position(visitor)).toBe(0);
  await down("ArrowRight", 0);
  await page.waitForTimeout(600); // long enough for a held key to repeat
  expect(await position(visitor)).toBe(1);
});

test("composed text commits once, and fires no shortcut", async ({ visitor }) => {
  const { page } = visitor;
  await page.click("#clear");
  const session = await page.context().newCDPSession(page);
  const before = await answerOf(visitor);
  await session.send("Input.imeSetComposition", {
    text: "１　い",
    selectionStart: 3,
    selectionEnd: 3,
  });
  expect(await visitor.state()).not.toHaveProperty("error");
  expect(await answerOf(visitor)).toBe(before);
  await session.send("Input.insertText", { text: "１　１　５　３" });
  await expect(page.locator("#text")).toHaveValue("１　１　５　３");
  expect(await answerOf(visitor)).toBe("2");
});
