import { example } from "./cases.mjs";
import { expect, test } from "./fixtures.mjs";

const FIELD = "0,0,0,0,0\n0,a,0,0,0\n0,0,2,0,0\n0,0,0,b,0\n0,0,0,0,0\n";

const reaches = (visitor, turn) => expect.poll(async () => (await visitor.state()).turn).toBe(turn);
const nodesOf = async (visitor) => (await visitor.state()).matches[0].nodes;

async function playAgainst(visitor, bot) {
  await visitor.load(FIELD);
  for (const id of ["tab/play", "seat/2", `player/${bot}`]) await visitor.click(id);
}

test("undo takes back a turn together with the bot's reply", async ({ visitor }) => {
  await playAgainst(visitor, "greedy");
  await visitor.press("b", "1", "w", "Enter");
  await reaches(visitor, 2);
  const played = await nodesOf(visitor);
  await visitor.press("ControlOrMeta+z");
  await visitor.settle();
  expect(await nodesOf(visitor)).toHaveLength(1);
  await visitor.press("ControlOrMeta+Shift+z");
  await expect.poll(() => nodesOf(visitor)).toEqual(played);
});

test("neither a double tap nor looking around plays a turn", async ({ visitor }) => {
  await playAgainst(visitor, "greedy");
  await visitor.press("b", "1", "w");
  await visitor.click("end-turn");
  await reaches(visitor, 2);
  const played = await nodesOf(visitor);
  await visitor.click("end-turn");
  expect(await visitor.texts()).toContain("Pass this turn?");

  await visitor.press("1", "a", "ArrowLeft");
  for (const id of ["tab/moves", "tab/play"]) await visitor.click(id);
  await visitor.settle();
  await visitor.press("End");
  expect(await nodesOf(visitor)).toEqual(played);
  expect((await visitor.state()).pending).toEqual([{ type: 2, dir: 8 }]);
});

test("an order to stay is obeyed while work is painted", async ({ visitor }) => {
  await playAgainst(visitor, "still");
  for (const id of ["work/walls", "cell/1/0"]) await visitor.click(id);
  await visitor.press("1", "s", "Enter");
  await reaches(visitor, 2);
  expect((await visitor.state()).answer).toBe("0 0");
  await visitor.press("Enter");
  await reaches(visitor, 4);
  expect((await visitor.state()).answer).toBe("10 0");
});

test("a note that is too long stays in its dialog", async ({ visitor }) => {
  await visitor.load(FIELD);
  await visitor.click("annotate");
  await visitor.type("あ".repeat(700));
  const dialog = visitor.page.locator("#prompt[open]");
  await expect(dialog).toContainText("700 characters, and only its first 666 fit");
  await expect(dialog.locator("textarea")).toHaveValue("あ".repeat(700));
  await visitor.type("あ".repeat(666));
  await expect.poll(async () => (await nodesOf(visitor))[0].note).toBe("あ".repeat(666));
});

test("a newcomer gets a large board, the text in one click, and a bot in another", async ({
  newVisitor,
}) => {
  const visitor = await newVisitor({ viewport: { width: 1366, height: 768 } });
  await visitor.open(visitor.home + example("01-close-match"), { newcomer: true });
  expect((await visitor.rect("board")).width).toBeGreaterThanOrEqual(600);
  await expect(visitor.page.locator("#text")).toBeHidden();
  await visitor.click("play-a-bot");
  await visitor.press("Enter");
  await expect.poll(async () => (await visitor.state()).turn).toBe(2);
  await visitor.click("show-text");
  await expect(visitor.page.locator("#text")).toBeVisible();
});
