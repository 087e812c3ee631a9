// Getting a case in: the clipboard, the text box, files, and keys that must stay the browser's.
import {
  answerOf,
  FIELD,
  INVISIBLE,
  OTHER_INVISIBLE,
  openGame,
  position,
  SPEED,
} from "./cases.mjs";
import { expect, test } from "./fixtures.mjs";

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
  const bigEndian = Buffer.from(`\ufeff\u3000${OTHER_INVISIBLE.text}`, "utf16le").swap16();
  await visitor.drop({ "big.txt": bigEndian });
  await expect.poll(() => answerOf(visitor)).toBe(OTHER_INVISIBLE.answer);
  await visitor.drop({ "wide.txt": Buffer.from(`\ufeff${INVISIBLE.text}`, "utf16le") });
  await expect.poll(() => answerOf(visitor)).toBe(INVISIBLE.answer);
  for (const [start, { text, answer }] of [
    ["入力例1\n", OTHER_INVISIBLE],
    ["\u3000", INVISIBLE],
  ]) {
    await visitor.drop({ "unmarked.txt": Buffer.from(start + text, "utf16le") });
    await expect.poll(() => answerOf(visitor)).toBe(answer);
  }
  const fullWidth = Buffer.from("１ 1\n9\n3\n", "utf16le").swap16();
  await visitor.drop({ "unmarked.txt": fullWidth });
  await expect.poll(() => answerOf(visitor)).toBe("6");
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
  await visitor.press("Backspace", "ArrowRight", "ArrowRight", "Space", "Backspace", "Tab");
  await expect(page.locator("#text")).toHaveValue("ab");
  await expect(page.locator("#text")).not.toBeFocused();
  expect((await visitor.look()).animating).toBe(false);
  expect(await position(visitor)).toBe(1);

  // The complaint about "ab" moves all that is below it, so the slider is measured afterwards.
  await expect(page.locator("#error-text")).toContainText("ab");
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

test("Space plays at once after a click in the header", async ({ visitor }) => {
  await openGame(visitor, "territory");
  const turn = await position(visitor);
  await visitor.press("Space");
  await expect.poll(() => position(visitor)).toBeGreaterThan(turn);
});

test("no key sticks when its release goes elsewhere", async ({ newVisitor }) => {
  const visitor = await (await newVisitor()).openWithStoppedClock();
  const { page } = visitor;
  await openGame(visitor, "territory");
  await page.focus("#canvas");
  await visitor.press("Home");
  const session = await page.context().newCDPSession(page);
  const [CONTROL, META] = [2, 4];
  const send = (type, key, modifiers = 0) =>
    session.send("Input.dispatchKeyEvent", { type, key, code: key, modifiers });
  const afterAWhile = async () => {
    await page.clock.runFor(2000); // long enough for a held key to repeat
    return visitor.state();
  };

  await send("rawKeyDown", "Control", CONTROL);
  await send("rawKeyDown", "ArrowRight", CONTROL);
  await page.focus("#text");
  await page.focus("#canvas");
  expect((await afterAWhile()).turn).toBe(0);
  await send("rawKeyDown", "ArrowRight");
  expect((await afterAWhile()).turn).toBe(1);

  // In the Plan tab, V alone adopts the plan. macOS sends no release for a key pressed with Cmd.
  await visitor.click("tab/plan");
  await visitor.settle();
  await send("rawKeyDown", "Meta", META);
  await send("rawKeyDown", "v", META);
  await send("keyUp", "Meta");
  expect((await afterAWhile()).tab).toBe("plan");
  await send("rawKeyDown", "v");
  expect((await afterAWhile()).tab).toBe("moves");
});

/** Types as an input method does: keys that belong to the composition, and then the chosen text. */
async function compose({ page }, reading, whileComposing, chosen) {
  const session = await page.context().newCDPSession(page);
  const caret = { selectionStart: reading.length, selectionEnd: reading.length };
  await session.send("Input.imeSetComposition", { text: reading, ...caret });
  for (const key of [" ", "ArrowRight", "Enter"]) {
    await session.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      windowsVirtualKeyCode: 229,
    });
  }
  await whileComposing();
  await session.send("Input.insertText", { text: chosen });
}

test("a case composed in full-width characters commits once, and reads", async ({ visitor }) => {
  const { page } = visitor;
  await page.click("#clear");
  const before = await visitor.state();
  const unchanged = async () => expect(await visitor.state()).toEqual(before);
  await compose(visitor, "１　い", unchanged, "１　１　５　３");
  await expect(page.locator("#text")).toHaveValue("１　１　５　３");
  expect(await answerOf(visitor)).toBe("2");
  await visitor.paste(`\ufeff${INVISIBLE.text}`);
  expect(await answerOf(visitor)).toBe(INVISIBLE.answer);
});

test("a composed note fires no shortcut, has its glyphs, and survives a link", async ({
  visitor,
  newVisitor,
}) => {
  const NOTE = "鶯谷の妙手";
  await openGame(visitor, "territory");
  const before = await visitor.state();
  await visitor.click("annotate");
  await expect(visitor.page.locator("#prompt textarea")).toBeFocused();
  const unchanged = async () => expect(await visitor.state()).toEqual(before);
  await compose(visitor, "うぐいすだに", unchanged, NOTE);
  await visitor.page.click("#prompt-accept");

  const friend = await (await newVisitor()).open(await visitor.link());
  for (const reader of [visitor, friend]) {
    const { turn, matches } = await reader.state();
    expect(turn).toBe(before.turn);
    expect(matches[0].nodes.flatMap(({ note }) => note || [])).toContain(NOTE);
    await expect
      .poll(reader.look)
      .toMatchObject({ texts: expect.stringContaining(NOTE), glyphMissing: false });
  }
});
