// Texts that are too long for the box, which a copy of the page reads in a worker.
import { plyground } from "../cli/plyground.mjs";
import { answerOf, INVISIBLE, openGame } from "./cases.mjs";
import { linkTo, recentRows, stored, workSaved } from "./documents.mjs";
import { expect, test } from "./fixtures.mjs";

const output = (args, input) => plyground(args.split(" "), { input }).stdout;
const DEALS = output("gen speed --seed 1 --deals 6000");
const ANSWER = output("speed", DEALS).trim();

test("long deals are kept through an edit and a reload, and share the usual link", async ({
  visitor,
  page,
}) => {
  await visitor.drop({ "many.in": `${DEALS}Sample Output\n${ANSWER}` });
  await expect.poll(() => answerOf(visitor)).toBe(ANSWER);
  await expect(page.locator("#notes")).toContainText("matches the sample");
  await visitor.load(DEALS);
  expect(await visitor.link()).toBe(linkTo(DEALS, visitor.home));

  await visitor.paste(ANSWER.replace("\n", `\n${"# a remark\n".repeat(20_000)}`));
  await expect.poll(async () => (await visitor.state()).printout?.winners.length).toBe(6000);
  const before = await visitor.state();
  await workSaved(page);
  await page.reload();
  expect(await visitor.state()).toEqual(before);
  await page.focus("#canvas");
  await visitor.press("End");
  const moved = await visitor.state();
  expect(moved.cursor_ms).not.toBe(before.cursor_ms);
  for (const game of ["invisible", "speed"]) await openGame(visitor, game);
  expect(await visitor.state()).toEqual(moved);
  await visitor.open(await visitor.link());
  expect(await visitor.state()).toEqual(moved);
});

test("a long output opens at its first wrong deal, and a faulty one changes nothing", async ({
  visitor,
  page,
}) => {
  const deals = output("gen speed --seed 1 --deals 12000");
  const answers = output("speed", deals).trim().split("\n");
  answers[11_000] = answers[11_000] === "A wins." ? "B wins." : "A wins.";
  const printed = answers.map((line) => `${line} # as it printed\n`).join("");
  await visitor.load(deals);
  await visitor.drop({ "faulty.out": `${printed}C wins.` });
  await expect(page.locator("#notice")).toContainText("faulty.out: Line 12001, column 1");
  expect((await visitor.state()).printout).toBeFalsy();

  await visitor.click("tab/check");
  await visitor.click("paste-output");
  await expect(page.locator("#prompt textarea")).toBeFocused();
  const second = printed.indexOf("\n") + 1;
  await page.keyboard.insertText(printed.slice(0, second));
  await visitor.paste(printed.slice(second));
  await expect(page.locator("#prompt")).toBeHidden();
  await expect.poll(async () => (await visitor.state()).deal).toBe(11_001);

  // One that is still being read when its deals are left goes to no other case.
  const isBusy = () => page.locator("#stage").getAttribute("aria-busy");
  const left = Promise.withResolvers();
  await page.route("**/background.*.js", (route) => left.promise.then(() => route.continue()));
  await visitor.paste(printed);
  await expect.poll(isBusy).toBe("true");
  await page.click("#games [data-game=invisible]");
  await expect(page).toHaveTitle(/Invisible/);
  left.resolve();
  await expect(page.locator("#notice")).toContainText("another case");
  await expect(page.locator("body")).not.toHaveClass(/unread/);
});

test("a long record joins the matches on screen, and the field that came with it is remembered", async ({
  visitor,
}) => {
  const made = (seed, form) => output(`gen territory --seed ${seed} --size 25 --turns 60 ${form}`);
  const withoutField = (record) => JSON.stringify({ ...JSON.parse(record), structures: undefined });
  const [first, second] = [made(1, "--rare"), made(2, "--rare")];
  await visitor.drop({ "1.json": withoutField(first), "1.csv": made(1, "--rare --format field") });
  await expect.poll(async () => (await visitor.state()).game).toBe("territory");
  const answer = await answerOf(visitor);
  await visitor.drop({ "2.json": second });
  await visitor.drop({ "3.json": made(3, "--rare") }); // before the second has opened
  await expect.poll(async () => (await visitor.state()).matches.length).toBe(3);

  await visitor.open();
  expect((await visitor.load(withoutField(first))).answer).toBe(answer);
  expect(await visitor.link()).toContain("#");
});

test("a fault in a long text is named, and changes nothing", async ({ visitor, page }) => {
  await visitor.load(INVISIBLE.text);
  const faulty = DEALS.replace(/0\n$/, "1\nXX\n");
  await visitor.drop({ "many.in": faulty });
  await expect(page.locator("#notice")).toContainText("many.in: Line 24002, column 1");
  await expect(visitor.load(faulty)).rejects.toThrow(/Line 24002, column 1/);
  await expect(page.locator("#text")).toHaveValue(INVISIBLE.text);
  expect(await answerOf(visitor)).toBe(INVISIBLE.answer);
});

test("texts open in their order, and without the worker the page reads for itself", async ({
  visitor,
  page,
}) => {
  await page.evaluate(
    (texts) => Promise.all(texts.map((text) => window.plyground.load(text))),
    [DEALS, INVISIBLE.text],
  );
  expect(await answerOf(visitor)).toBe(INVISIBLE.answer);

  await page.route("**/background.*.js", (route) => route.fulfill({ body: "throw 0" }));
  expect((await visitor.load(DEALS)).answer).toBe(ANSWER);
});

test("long decks, which are solved in steps, open in their order and take an edit", async ({
  visitor,
  page,
}) => {
  const decks = output("gen invisible --seed 1 --cards 600");
  const edited = `${decks.replace(/\S+\n$/, "")}999999`;
  await page.evaluate(
    (texts) => Promise.all(texts.map((text) => window.plyground.load(text))),
    [decks, INVISIBLE.text],
  );
  expect(await answerOf(visitor)).toBe(INVISIBLE.answer);

  await visitor.open(linkTo(decks, visitor.home));
  expect(await answerOf(visitor)).toBe(output("invisible", decks).trim());
  await visitor.load(decks.replace(/\S+\n$/, "9"));
  await page.focus("#text");
  await visitor.press("ControlOrMeta+End");
  await page.keyboard.type("99999");
  await expect(page.locator("#answer")).toHaveText(output("invisible", edited).trim());
});

test("a text of many lines is edited whole, draws few of them, and undoes", async ({
  visitor,
  page,
}) => {
  const DEAL = "1\nSA\n1\nH2\n";
  const lines = page.locator("#input .cm-line");
  const countDeals = async () => (await visitor.state()).deals;
  await visitor.drop({ "faulty.in": `${DEAL.repeat(3000)}1\nSA\n1\nZ2\n` });
  await expect(lines.first()).toHaveText("1");
  const content = page.locator("#input .cm-content");
  await expect(content).toHaveAttribute("aria-invalid", "true");
  await page.click("#error-place");
  await expect(lines.filter({ hasText: "Z2" })).toBeInViewport();
  await page.keyboard.type("H3");
  expect(await countDeals()).toBe(3001);
  await expect(content).toHaveAttribute("aria-invalid", "false");
  expect(await lines.count()).toBeLessThan(300);

  await visitor.press("ControlOrMeta+Home");
  await visitor.paste(DEAL);
  expect(await countDeals()).toBe(3002);
  await visitor.press("ControlOrMeta+a");
  await page.keyboard.type("1 SA 1 H2");
  expect(await countDeals()).toBe(1);
  await visitor.paste(INVISIBLE.text);
  await expect(page.locator("#text")).toBeFocused();
  await visitor.press("ControlOrMeta+z", "ControlOrMeta+z");
  await expect(lines.first()).toBeVisible();
  expect(await countDeals()).toBe(3002);
});

for (const key of ["Backspace", "ControlOrMeta+x"]) {
  test(`${key} on all of a tall text starts another case, and keeps the last`, async ({
    visitor,
    page,
  }) => {
    await visitor.load("1 SA 1 H2\n".repeat(2000));
    await page.click("#input .cm-line >> nth=0");
    await visitor.press("ControlOrMeta+a", key);
    await page.keyboard.type("1 SK 1 H2");
    expect(await visitor.state()).toMatchObject({ deals: 1 });
    await workSaved(page);
    await expect(await recentRows(visitor)).toHaveCount(2);
  });
}

test("a tall paste into a short text, or into a dialog, is all there", async ({
  visitor,
  page,
}) => {
  await page.fill("#text", "1 SA 1 H2\n");
  await visitor.paste("1 SK 1 H2\r\n".repeat(2000));
  await expect(page.locator("#input .cm-content")).toBeFocused();
  await page.keyboard.type("1 S2 1 H3");
  expect(await visitor.state()).toMatchObject({ deals: 2002 });

  await visitor.click("tab/check");
  await visitor.click("paste-output");
  await expect(page.locator("#prompt textarea")).toBeFocused();
  await visitor.paste("B wins.\n".repeat(2001));
  await expect(page.locator("#prompt .cm-content")).toBeFocused();
  await visitor.press("ControlOrMeta+a", "Backspace", "ControlOrMeta+z", "ControlOrMeta+End");
  await page.keyboard.type("A wins.");
  await page.click("#prompt-accept");
  expect((await visitor.state()).printout.winners).toBe(`${"B".repeat(2001)}A`);
});

test("a paste replaces all of a tall text whose editor has not come yet", async ({
  visitor,
  page,
}) => {
  await page.route("**/tall_text.*.js", () => undefined);
  await visitor.load("1 SA 1 H2\n".repeat(3));
  await visitor.click("tab/check");
  await visitor.click("paste-output");
  await expect(page.locator("#prompt textarea")).toBeFocused();
  await visitor.paste("B wins.\n".repeat(2001));
  await expect(page.locator("#prompt textarea")).not.toBeEditable();
  await page.locator("#prompt textarea").selectText();
  await visitor.paste("A wins.\n".repeat(3));
  await expect(page.locator("#prompt textarea")).toHaveValue("A wins.\n".repeat(3));
});

test("deals that are stored in pieces come back, and go with their document", async ({
  visitor,
  page,
}) => {
  const countPieces = async () =>
    (await stored(page, "getAllKeys")).filter((key) => key.includes(".deals.")).length;
  await visitor.load(output("gen speed --seed 1 --deals 45000"));
  await expect.poll(countPieces).toBe(2);
  const answer = await answerOf(visitor);
  await page.reload();
  expect(await answerOf(visitor)).toBe(answer);
  await (await recentRows(visitor)).locator(".delete").click();
  await expect.poll(countPieces).toBe(0);
});
