import { expect, test } from "./fixtures.mjs";

const FIELD = [
  "0,0,0,0,0,0,0",
  "0,0,0,0,0,2,0",
  "0,0,2,0,0,0,0",
  "0,a,0,0,0,b,0",
  "0,0,0,0,0,0,0",
].join("\n");

const shows = (visitor, text) => expect.poll(visitor.texts).toContain(text);

test("a plan comes from the worker, follows painted gains, and survives its link", async ({
  visitor,
  newVisitor,
}) => {
  await visitor.load(FIELD);
  await visitor.click("tab/plan");
  await visitor.settle();
  await visitor.click("horizon/5");
  await shows(visitor, "Team 1 gains 170 in 5 turns");
  await visitor.press("x");
  await shows(visitor, "Left alone, Team 2 gains");

  await visitor.click("plan-page/gains");
  await visitor.click("gain-kind/f3");
  await visitor.drag("cell/0/4", "cell/1/4");
  await shows(visitor, "It also collects +200");

  await visitor.click("plan-page/method");
  await visitor.click("layer/sums");
  await visitor.hover("cell/2/2");
  await expect.poll(visitor.explanation).toContain("P = 190");

  const friend = await (await newVisitor()).open(await visitor.link());
  expect(await friend.state()).toEqual(await visitor.state());
  await friend.click("plan-page/plans");
  await shows(friend, "It also collects +200");
});

test("a plan becomes a variation, which its link holds without the planner", async ({
  visitor,
  newVisitor,
}) => {
  await visitor.load(FIELD);
  await visitor.click("tab/plan");
  await visitor.settle();
  await visitor.click("horizon/5");
  await visitor.press(".", ".");
  await expect.poll(async () => (await visitor.state()).plan.choice.played).toBe(2);
  await visitor.click("adopt");
  await expect.poll(async () => (await visitor.state()).answer).toBe("170 0");

  // The link holds the moves, so it needs no planner, and a better one cannot change it.
  const friend = await newVisitor();
  await friend.page.route("**/worker.*", (route) => route.abort());
  await friend.open(await visitor.link());
  expect(await friend.state()).toEqual(await visitor.state());
});
