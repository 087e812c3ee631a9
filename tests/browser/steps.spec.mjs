import { expect, test } from "./fixtures.mjs";

test("a collision of a short memo key opens again from its link", async ({
  visitor,
  newVisitor,
}) => {
  await visitor.load("2 3\n10 -1\n50 40 70\n");
  for (const id of ["game-size", "algorithm/memoised", "key/height"]) await visitor.click(id);
  await visitor.settle();
  expect(await visitor.texts()).toContain("The search answers −40, but the right answer is −80.");
  const { stepping } = await visitor.state();
  await visitor.click("step-forward");
  await visitor.click("step-back");
  expect((await visitor.state()).stepping).toEqual(stepping);

  const friend = await (await newVisitor()).open(await visitor.link());
  await friend.settle();
  expect(await friend.texts()).toContain("Collision: a different position");
});

test("Speed's steps move the clock, and open again from a link", async ({ visitor }) => {
  await visitor.load("3\nC4 C5 CK\n2\nH9 H3\n0\n");
  await visitor.click("tab/steps");
  await visitor.press("Home", "n");
  expect(await visitor.state()).toMatchObject({ cursor_ms: 500, step: 3 });
  await visitor.open(await visitor.link());
  expect(await visitor.texts()).toContain("jumps from 0 to 500 ms");
});
