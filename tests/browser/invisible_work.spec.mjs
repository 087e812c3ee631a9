// Invisible keeps what a person has made, and shows nothing that did not happen.

import { mkdirSync, readFileSync } from "node:fs";
import { needsShared, plyground, shared } from "../cli/plyground.mjs";
import { answerOf } from "./cases.mjs";
import { expect, test } from "./fixtures.mjs";

const CASE = "2 3\n10 -1\n50 40 70\n";
const PLAIN = "3 3\n5 6 7\n1 2 3\n";

// CASE with the output -60, which two misreadings give, and the verdict that none fits.
const RULED_OUT = "#tXo-UQEBAQdAQ5IWO_0BAgXlgHOyKwMBBAYEpMUGBgoBAw";

const played = async (visitor) => (await visitor.state()).played.moves;

async function startGame(visitor, text, side) {
  await visitor.load(text);
  await visitor.click("tab/play");
  await visitor.click(`play-as/${side}`);
  await visitor.settle();
}

async function compare(visitor, output) {
  await visitor.load(CASE);
  await visitor.click("tab/compare");
  await visitor.paste(output);
  await expect.poll(async () => (await visitor.state()).claim).toBe(output);
  await visitor.settle();
}

test("looking never changes a game's review", async ({ visitor }) => {
  test.skip(Boolean(needsShared.skip), "the official cases are absent");
  await startGame(visitor, readFileSync(shared("invisible/020.in"), "utf8"), 2);
  await visitor.press(..."cppcppc", ..."pppppp");
  const expectReview = async () => {
    const texts = await visitor.texts();
    expect(texts).toContain("Your game ended at 40 to 3");
    expect(texts).toContain("2 mistakes cost you");
  };
  await expectReview();
  await visitor.click("mistakes/0");
  await visitor.click("refute");
  await expectReview();
  for (const key of ["ArrowUp", "f", "Home", "f"]) {
    await visitor.press(key);
    await expectReview();
  }
  await visitor.open(await visitor.link());
  await expectReview();
});

test("neither a card edit nor the best line ends a game", async ({ visitor }) => {
  await startGame(visitor, PLAIN, 1);
  await visitor.press("c");
  await visitor.click("hints");
  await visitor.click("unfold-best");
  expect(await visitor.texts()).toContain("Your move");
  await visitor.click("deck/1/3");
  await visitor.type("70");
  await expect.poll(() => answerOf(visitor)).toBe("75");
  expect(await visitor.texts()).toContain("Your move");
  expect(await played(visitor)).toHaveLength(2);
});

test("keys never move for the perfect player, and Undo takes back its reply too", async ({
  visitor,
}) => {
  await startGame(visitor, PLAIN, 1);
  await visitor.press("c");
  await expect.poll(() => played(visitor)).toHaveLength(2);
  await visitor.page.click("#undo");
  await visitor.settle();
  expect(await played(visitor)).toEqual([]);
  await visitor.click("move/play");
  await visitor.press("ArrowLeft", "c", "p");
  await visitor.settle();
  expect((await visitor.state()).cursor).toBe(1);
  expect(await played(visitor)).toHaveLength(2);
});

test("a refused card stays in its dialog, where 1,500 is read", async ({ visitor }) => {
  await visitor.load(CASE);
  await visitor.click("deck/1/1");
  await visitor.type("1O");
  await expect(visitor.page.locator("#prompt[open]")).toContainText("“1O” is not a card");
  await expect(visitor.page.locator("#prompt-field > *")).toHaveValue("1O");
  await visitor.type("1,500");
  await expect.poll(async () => (await visitor.state()).decks[0]).toEqual([1500, -1]);
});

test("Ctrl+V compares an output, which typing in the box then keeps", async ({ visitor }) => {
  await compare(visitor, "-30\n");
  expect(await visitor.texts()).toContain("You have");
  expect(await visitor.texts()).toContain("Inferred");
  await visitor.page.click("#text");
  await visitor.press("ControlOrMeta+End", "ArrowLeft", "1");
  await expect.poll(visitor.texts).toContain("The cards have changed");
  expect(await visitor.state()).toMatchObject({ panel: "compare", claim: "-30\n" });
});

test("an output of 0 is compared, and no misreading is picked from several", async ({
  visitor,
}) => {
  await compare(visitor, "0");
  expect(await visitor.texts()).toContain("cannot tell them apart");
  expect((await visitor.state()).suspect).toBeNull();
});

test("no verdict stands under a refused output", async ({ visitor }) => {
  await compare(visitor, "-80");
  expect(await visitor.texts()).toContain("is the right answer");
  await visitor.click("output");
  await visitor.type("-8O");
  await expect(visitor.page.locator("#prompt[open]")).toContainText("neither an answer nor a move");
  expect(await visitor.texts()).not.toContain("is the right answer");
});

test("a link from stress shows its verdict, and nothing that it ruled out", async ({ visitor }) => {
  await visitor.open(visitor.home + RULED_OUT);
  await visitor.settle();
  const texts = await visitor.texts();
  expect(texts).toContain("reports in the code panel");
  expect(texts).not.toMatch(/Any two passes|Your game|Inferred/);
});

for (const [command, verdict] of [
  [["echo", "7"], "reports in the code panel"],
  [["false"], "crashed on this case"],
]) {
  test(`stress puts "${verdict}" into its link`, async ({ visitor }, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    const args = ["stress", "invisible", "--json", "--", ...command];
    await visitor.load(JSON.parse(plyground(args, { cwd: outputDir }).stdout).link);
    await expect.poll(visitor.texts).toContain(verdict);
  });
}

test("the PNG pictures the tree without the export buttons", async ({ visitor }) => {
  await visitor.load(CASE);
  const { bytes } = await visitor.download(() => visitor.click("export-png"));
  const [tree, button] = [await visitor.rect("canvas"), await visitor.rect("export-png")];
  const width = bytes.readUInt32BE(16);
  expect(width).toBe(Math.round(tree.width) - 2); // within its border
  expect(tree.x + width).toBeLessThan(button.x);
});

test("a sample is read with its output, and a score with its comma", async ({ visitor }) => {
  await visitor.paste("Sample Input 1\n1 1\n1,500\n3\nOutput for Sample Input 1\n1497\n");
  await expect.poll(() => answerOf(visitor)).toBe("1497");
  await expect(visitor.page.getByText("The sample's output, 1497, is the answer.")).toBeVisible();
});
