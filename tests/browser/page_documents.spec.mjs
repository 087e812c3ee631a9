// Each piece of work is a document: tabs, the browser's history, storage and Recent work.
import { readFileSync } from "node:fs";
import { answerOf, FIELD, INVISIBLE, OTHER_INVISIBLE, openGame, SPEED } from "./cases.mjs";
import {
  linkTo,
  newTab,
  openRecent,
  recentRows,
  travel,
  typeAfresh,
  workSaved,
} from "./documents.mjs";
import { expect, test } from "./fixtures.mjs";

const numbered = (value) => `1 1\n${value}\n-1\n`;

test("a second tab works on a copy, and both versions stay", async ({ visitor }) => {
  await visitor.paste(`${SPEED.text.slice(0, -2).repeat(4)}0\n`);
  await visitor.press("ArrowDown", "ArrowDown", "ArrowDown");
  await visitor.click("tab/what-if");
  await visitor.click("shuffle");
  const shuffled = await visitor.state();
  await recentRows(visitor);
  await workSaved(visitor.page);

  const second = await newTab(visitor);
  expect(await second.state()).toEqual(shuffled);
  await expect(await recentRows(second)).toHaveCount(1);
  await second.press("Escape");
  await second.click("reset");
  expect(await second.state()).not.toEqual(shuffled);
  await second.page.goto("about:blank");

  await visitor.page.reload();
  expect(await visitor.state()).toEqual(shuffled);
  await expect(await recentRows(visitor)).toHaveCount(2);
});

test("each case typed after the eraser is work of its own", async ({ visitor }) => {
  await typeAfresh(visitor, "2\nS5 S6\n2\nH9 HK\n0");
  await typeAfresh(visitor, "1\nC2\n1\nSA\n0");
  await visitor.page.reload();
  await expect((await recentRows(visitor)).locator(".sample")).toHaveText([
    "1 / C2 / 1 / SA / 0",
    "2 / S5 S6 / 2 / H9 HK / 0",
  ]);
});

test("Back and Forward move between documents, and past a damaged link", async ({ visitor }) => {
  const { page, home } = visitor;
  await visitor.open(linkTo(INVISIBLE.text, home));
  await page.focus("#text");
  await visitor.press("ControlOrMeta+End", "Backspace", "0");
  const edited = await visitor.state();
  expect(edited.decks[1]).toEqual([30, 90]);
  await page.goto(linkTo(OTHER_INVISIBLE.text, home));
  expect(await answerOf(visitor)).toBe(OTHER_INVISIBLE.answer);
  expect(await travel(visitor, -1)).toEqual(edited);
  expect((await travel(visitor, 1)).answer).toBe(OTHER_INVISIBLE.answer);

  const damaged = linkTo(SPEED.text, home).slice(0, -3);
  for (const follow of [() => page.goto(damaged), () => visitor.paste(damaged)]) {
    await follow();
    await expect(page.locator("#bad-link")).toBeVisible();
    expect((await travel(visitor, -1)).answer).toBe(OTHER_INVISIBLE.answer);
    await expect(page.locator("#bad-link")).toBeHidden();
  }
});

test("half a case typed after Share survives a reload, and Share says what it links to", async ({
  visitor,
}) => {
  const { page } = visitor;
  await visitor.paste(INVISIBLE.text);
  await page.click("#share");
  await expect(page.locator("#share-unread")).toBeHidden();
  await visitor.press("Escape");
  await typeAfresh(visitor, "2\nS5");
  await page.reload();
  await expect(page.locator("#text")).toHaveValue("2\nS5");
  await page.click("#share");
  await expect(page.getByText("link and file hold the last case")).toBeVisible();
  expect(await page.inputValue("#share-link")).toBe(linkTo(INVISIBLE.text, visitor.home));
});

test("28 large refused pastes, and the cases after the fiftieth, are all kept", async ({
  visitor,
}) => {
  const { page } = visitor;
  for (let index = 0; index < 28; index++) {
    await visitor.load(`${index} x\n${"y ".repeat(89_000)}`).catch(() => "refused");
  }
  await page.evaluate(async () => {
    for (let value = 1; value <= 24; value++) await window.plyground.load(`1 1\n${value}\n-1\n`);
  });
  await page.reload();
  await expect(page.locator("#text")).toHaveValue(numbered(24));
  const rows = await recentRows(visitor);
  await page.click("#more-recent");
  await expect(rows).toHaveCount(52);
  await page.fill("#search", "invisible 17");
  await expect(rows.locator(".sample")).toHaveText(["1 1 / 17 / -1"]);
});

test("work that cannot be saved is said to be so until it is", async ({ visitor }) => {
  const { page } = visitor;
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await visitor.paste(INVISIBLE.text);
  await expect(page.getByText("not saving your work")).toBeVisible();
  const file = await visitor.download(() => page.click("#save-unsaved"));
  expect(String(file.bytes).trim()).toBe(await visitor.link());
  await visitor.paste(OTHER_INVISIBLE.text);
  await expect(page.locator("#unsaved")).toBeVisible();

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = window.put;
  });
  await visitor.paste(SPEED.text);
  await expect(page.locator("#unsaved")).toBeHidden();
  await page.reload();
  await expect(await recentRows(visitor)).toHaveCount(3);
});

test("an entry has a picture, and can be named, found, deleted and restored", async ({
  visitor,
}) => {
  const { page } = visitor;
  await visitor.paint();
  await openGame(visitor, "territory");
  await visitor.press("Home", "ArrowRight");
  for (const id of ["tab/edit", "tab/files"]) await visitor.click(id);
  await expect(await recentRows(visitor), "an example only looked at").toHaveCount(0);
  await visitor.press("Escape");
  await visitor.paste(INVISIBLE.text);
  await visitor.paste(SPEED.text);
  const rows = await recentRows(visitor);
  const pictures = await rows.locator("img").evaluateAll((all) => all.map(({ src }) => src));
  expect(new Set(pictures).size).toBe(2);

  const NAME = "<b>宿題</b> 3";
  await rows.nth(1).locator(".rename").click();
  await visitor.type(NAME);
  await expect(rows.nth(1).locator(".name")).toHaveText(NAME);
  await page.reload();
  await recentRows(visitor);
  await page.fill("#search", "宿題");
  await expect(rows.locator(".name")).toHaveText([NAME]);
  await rows.locator(".delete").click();
  await rows.locator(".restore").click();
  expect((await openRecent(visitor, NAME)).answer).toBe(INVISIBLE.answer);

  await (await recentRows(visitor)).filter({ hasText: NAME }).locator(".delete").click();
  await expect.poll(() => answerOf(visitor)).not.toBe(INVISIBLE.answer);
  await page.reload();
  await expect((await recentRows(visitor)).locator(".name")).toHaveText(["Speed · A wins."]);
});

test("what each release stored opens whole", async ({ newVisitor }) => {
  const samples = readFileSync(new URL("released_storage.jsonl", import.meta.url), "utf8");
  for (const sample of samples.trim().split("\n").map(JSON.parse)) {
    const visitor = await (await newVisitor()).open();
    const { page } = visitor;
    await page.evaluate(async ({ local, indexed }) => {
      for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
      const request = indexedDB.open("keyval-store");
      await new Promise((opened) => request.addEventListener("success", opened));
      const writing = request.result.transaction("keyval", "readwrite");
      for (const [key, value] of Object.entries(indexed))
        writing.objectStore("keyval").put(value, key);
      await new Promise((written) => writing.addEventListener("complete", written));
    }, sample);
    await page.reload();
    await expect(await recentRows(visitor)).toHaveCount(sample.works.length);
    for (const { row, answer, text, code, has = {} } of sample.works) {
      const state = await openRecent(visitor, row);
      expect([state.answer, state.code]).toEqual([answer, code]);
      expect(state).toMatchObject(has);
      if (await page.isHidden("#text")) await page.click("#toggle-input");
      await expect(page.locator("#text")).toHaveValue(text);
    }
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("draft");
  }
});

test("two tabs remember each other's fields", async ({ visitor, page }) => {
  const other = await newTab(visitor);
  const library = () => page.evaluate(() => localStorage["plyground.memory.territory-fields"]);
  await other.page.evaluate(() => {
    window.heard = "";
    addEventListener("storage", ({ key, newValue }) => {
      if (key.endsWith("territory-fields")) window.heard = newValue;
    });
  });
  await visitor.drop({ "first.csv": FIELD });
  await expect.poll(library).toContain("first.csv");
  await other.page.waitForFunction(() => window.heard.includes("first.csv"));
  await other.drop({ "second.csv": FIELD.replace("2", "0") });
  await expect.poll(library).toContain("second.csv");
  expect(await library()).toContain("first.csv");
});
