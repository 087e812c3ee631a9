import { expect, test } from "./fixtures.mjs";
import { RING } from "./ring_match.mjs";

test("the engine's line is read out, previewed, shared and adopted", async ({
  visitor,
  newVisitor,
}) => {
  await visitor.load(RING);
  await visitor.click("engine");
  await expect(visitor.page.locator("#summary")).toContainText("Team 1 by about 320");
  await visitor.click("engine-line/0");
  await visitor.press(".");
  await expect.poll(visitor.texts).toContain("Preview of turn 1: Team 1 leads by 320");

  const friend = await newVisitor();
  await friend.open(await visitor.link());
  expect(await friend.state()).toEqual(await visitor.state());
  await friend.click("adopt");
  await expect.poll(async () => (await friend.state()).answer).toBe("320 0");
});

test("a review reads out the deciding turn, which keys retry across a reload", async ({
  visitor,
}) => {
  const summary = visitor.page.locator("#summary");
  await visitor.load(RING);
  await visitor.click("end-turn");
  await visitor.click("tab/review");
  await visitor.press("r");
  await expect(summary).toContainText('For mason 1, "build down" was better than "stay".');
  await visitor.click("learn/1");
  await visitor.press("1", "b", "x", "Enter");
  await expect(summary).toContainText("Well found");

  await visitor.open(await visitor.link());
  await expect(summary).toContainText("Well found");
  await visitor.press("Enter");
  await expect(summary).toContainText("You solved 1 of 1.");
});
