import { example, LARGE_MATCH } from "./cases.mjs";
import { expect, PHONE, test } from "./fixtures.mjs";

const FIELD = [
  "0,0,0,0,0,0,0",
  "0,0,0,0,0,1,0",
  "0,a,2,0,0,0,0",
  "0,0,0,0,0,0,0",
  "0,0,0,0,2,b,0",
  "0,1,0,0,0,0,0",
  "0,0,0,0,0,0,0",
].join("\n");

const turnOf = async (visitor) => (await visitor.state()).turn;

/** The RGBA bytes of a PNG, decoded by the browser. */
function pixelsOf(visitor, png) {
  return visitor.page.evaluate(async (encoded) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(encoded), (c) => c.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return new Uint8Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  }, png.toString("base64"));
}

/** The colour of the screen at a place in a cell, as [red, green, blue]. */
async function colourAt(visitor, cell, at) {
  const [x, y] = await visitor.point(cell, at);
  return [...(await visitor.pixels({ x, y, width: 1, height: 1 })).data.slice(0, 3)];
}

/**
 * A glyph's place in the font texture depends on what was drawn before. That sways its rounding by
 * a level or two, and a glyph on the texture's border is filtered a little differently at one edge.
 */
async function expectSamePicture(first, second) {
  const ours = await pixelsOf(first, await first.picture());
  const theirs = await pixelsOf(second, await second.picture());
  expect(theirs.length).toBe(ours.length);
  const differingBy = (levels) => ours.filter((value, at) => Math.abs(value - theirs[at]) > levels);
  expect(differingBy(64).length).toBe(0);
  expect(differingBy(2).length / ours.length).toBeLessThan(0.0005);
}

test("a match is played, branched, and reopened from its link", async ({ newVisitor }) => {
  const author = await (await newVisitor()).open();
  await author.load(FIELD);
  await author.click("tab/play");
  await author.click("seat/2");
  await author.click("player/greedy");

  // By the mouse, by dragging, and by the keys; the bot answers each.
  await author.drag("cell/1/2", "cell/2/2");
  await author.click("end-turn");
  await expect.poll(() => turnOf(author)).toBe(2);
  await author.click("action/build");
  await author.click("cell/2/2");
  await author.click("cell/2/1");
  await author.click("end-turn");
  await expect.poll(() => turnOf(author)).toBe(4);
  await author.press("1", "a", "Enter");
  await expect.poll(() => turnOf(author)).toBe(6);

  await author.click("work/ring");
  await author.click("cell/2/2");
  await author.click("carry-on");
  await expect.poll(async () => (await author.state()).board.territories[2][2]).toBe(1);
  await author.settle();

  await author.click("tab/moves");
  await author.click("moves/2");
  await author.press("m", "1", "x", "Enter", "n");
  await author.type("<b>Another way</b>");
  await author.click("cell/4/4");
  const state = await author.state();
  expect(state.matches[0].nodes.at(-1)).toMatchObject({ parent: 2, note: "<b>Another way</b>" });

  const reader = await (await newVisitor()).open(await author.link());
  expect(await reader.state()).toEqual(state);
  await expectSamePicture(author, reader);

  await author.click("delete");
  expect(await turnOf(author)).toBe(2);
  await author.press("ControlOrMeta+z");
  await expect.poll(() => author.state()).toEqual(state);
});

test("the shader draws a painted field, whose exports load again", async ({ visitor }) => {
  await visitor.load(FIELD);
  await visitor.click("tab/edit");
  await visitor.drag("cell/0/0", "cell/2/0");
  await visitor.click("paint/wall");
  await visitor.click("cell/3/1");
  await visitor.click("use-field");
  for (const id of ["tab/edit", "tab/files"]) await visitor.click(id);
  await visitor.settle();

  const [plain] = await colourAt(visitor, "cell/3/3");
  const [pond] = await colourAt(visitor, "cell/5/6");
  expect(pond).toBeLessThan(plain - 40);
  expect(await colourAt(visitor, "cell/2/2")).toEqual([255, 255, 255]);
  const [red, , notBlue] = await colourAt(visitor, "cell/3/1", [0.26, 0.5]);
  const [notRed, , blue] = await colourAt(visitor, "cell/3/5", [0.26, 0.5]);
  expect(Math.min(red - notBlue, blue - notRed)).toBeGreaterThan(100);

  const { board } = await visitor.state();
  const exports = [];
  for (const kind of ["record", "config", "picture"]) {
    exports.push(await visitor.download(() => visitor.click(`export-${kind}`)));
  }
  for (const { name, bytes } of exports) {
    await visitor.load(FIELD);
    await visitor.drop({ [name]: bytes });
    await expect.poll(async () => (await visitor.state()).board, { message: name }).toEqual(board);
  }
});

test("dropped records find their fields, also on a later visit", async ({ visitor }) => {
  await visitor.load(example("01-close-match"));
  await visitor.click("to-end");
  const { answer } = await visitor.state();
  for (const id of ["tab/edit", "tab/files"]) await visitor.click(id);
  const field = (await visitor.download(() => visitor.click("export-field"))).bytes;
  const { bytes } = await visitor.download(() => visitor.click("export-record"));
  const { match_id, turns } = JSON.parse(bytes);
  const bare = JSON.stringify({ match_id, turns }, (key, value) =>
    key === "structures" ? undefined : value,
  );

  await visitor.drop({ "match.json": bare });
  await expect.poll(() => visitor.state()).toMatchObject({ needs_field: true, answer });
  await visitor.drop({ "small.csv": FIELD, "large.csv": field });
  await expect.poll(() => visitor.state()).toMatchObject({ needs_field: false, answer });

  await visitor.open();
  await visitor.drop({ "match.json": bare, "whole.json": bytes });
  await expect(visitor.page.locator("#arena")).toBeVisible();
  await expect.poll(() => visitor.state()).toMatchObject({ tab: "files", needs_field: false });
  expect((await visitor.state()).matches).toHaveLength(2);
  expect(await visitor.texts()).toContain("large.csv");
});

test("a finger plays, scrubs and magnifies", async ({ newVisitor }) => {
  const visitor = await (await newVisitor(PHONE)).open();
  await visitor.load(FIELD);
  for (const id of ["cell/1/2", "cell/1/3", "end-turn"]) await visitor.tap(id);
  expect((await visitor.state()).board.masons[3][1]).toBe(1);

  await visitor.load(LARGE_MATCH);
  await visitor.swipe([
    await visitor.point("score-graph", [0.9, 0.5]),
    await visitor.point("score-graph"),
  ]);
  expect(await turnOf(visitor)).toBe(100);

  const { width } = await visitor.rect("cell/12/12");
  const [x, y] = await visitor.point("cell/12/12");
  await visitor.swipe(
    [
      [x - 20, y],
      [x - 60, y],
    ],
    [
      [x + 20, y],
      [x + 60, y],
    ],
  );
  await expect
    .poll(async () => (await visitor.rect("cell/12/12")).width)
    .toBeGreaterThan(2 * width);
  await visitor.tap("cell/12/12");
  expect((await visitor.state()).selected).toEqual({ x: 12, y: 12 });
});
