// The Territory view loses no work, exports what it shows, and calls a guess a guess.
import { existsSync, readFileSync } from "node:fs";
import { FIELD } from "./cases.mjs";
import { expect, test } from "./fixtures.mjs";
import { RING } from "./ring_match.mjs";

const OTHER_FIELD = "a,0,0\n0,2,0\n0,0,b\n";

/** The text of a case that is not part of the repository. */
function sharedCase(path) {
  const file = new URL(`../../../shared/cases/${path}`, import.meta.url);
  test.skip(!existsSync(file), "needs ../shared");
  return readFileSync(file, "utf8");
}

async function clickAll(visitor, ...ids) {
  for (const id of ids) await visitor.click(id);
}

const draftOf = async (visitor) => (await visitor.state()).editor.draft;
const expectShown = (visitor, text) => expect.poll(() => visitor.texts()).toContain(text);
const exported = async (visitor, id) =>
  String((await visitor.download(() => visitor.click(id))).bytes);

test("a typed space keeps variations and notes", async ({ visitor }) => {
  await visitor.load(FIELD);
  await clickAll(visitor, "cell/1/1", "cell/1/2", "end-turn", "to-start");
  await clickAll(visitor, "cell/1/1", "cell/2/1", "end-turn", "annotate");
  await visitor.type("the other way");
  await expect.poll(async () => (await visitor.state()).matches[0].nodes[2]?.note).toBeTruthy();
  const before = await visitor.state();

  const box = visitor.page.locator("#text");
  await expect(box).toHaveValue(/"dir":4/);
  await box.press("ControlOrMeta+End");
  await box.press("Space");
  await box.blur();
  expect(await visitor.state()).toEqual(before);

  const id = '{"match_id":'.length;
  await box.focus();
  await box.evaluate((text, at) => text.setSelectionRange(at, at + 1), id);
  await visitor.press("7");
  await expect.poll(async () => (await visitor.state()).matches[0].id).toBe(7);
  expect((await visitor.state()).matches[0].nodes).toEqual(before.matches[0].nodes);
});

test("opened files join the list, and each match has its own draft", async ({ visitor }) => {
  await visitor.load(FIELD);
  await clickAll(visitor, "tab/edit", "cell/2/0", "tab/files");
  const draft = await draftOf(visitor);
  const chooser = visitor.page.waitForEvent("filechooser");
  await visitor.click("open-files");
  await (await chooser).setFiles({
    name: "other.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(OTHER_FIELD),
  });
  await expect.poll(async () => (await visitor.state()).matches.length).toBe(2);
  expect(await draftOf(visitor)).toBeNull();
  await visitor.click("matches/0");
  expect(await draftOf(visitor)).toEqual(draft);
});

test("more masons and a narrower field keep hand painting", async ({ visitor }) => {
  await visitor.load(FIELD);
  await clickAll(visitor, "tab/edit", "cell/4/2");
  const painted = await draftOf(visitor);
  await clickAll(visitor, "width/less", "width/more");
  expect(await draftOf(visitor)).toEqual(painted);
  await visitor.click("masons/more");
  const { structures, masons } = await draftOf(visitor);
  expect(structures).toEqual(painted.structures);
  expect(masons.map((team) => team.length)).toEqual([2, 2]);
});

test("Field CSV holds the draft, and names a castle that it cannot", async ({ visitor }) => {
  await visitor.load(OTHER_FIELD);
  await clickAll(visitor, "tab/edit", "from-blank", "cell/1/0", "paint/mason", "cell/0/1");
  await visitor.click("tab/files");
  expect(await exported(visitor, "export-field")).toBe("0,1,0\na,0,b\n0,1,0\n");
  await clickAll(visitor, "tab/edit", "paint/castle", "cell/0/1", "tab/files");
  await expectShown(visitor, "Field CSV cannot hold the castle under the mason at (x=0, y=1)");
});

test("the caption follows the cards in Plan and Edit", async ({ visitor }) => {
  await visitor.load(RING);
  await expectShown(visitor, "Team 1 leads by 50");
  await visitor.click("tab/plan");
  await visitor.settle();
  await visitor.press(".");
  await expectShown(visitor, "Preview of turn 1: Team 1 leads by 320");

  await clickAll(visitor, "tab/edit", "paint/wall", "mirror/none", "cell/2/1");
  await expectShown(visitor, "Draft: Team 1 leads by 320");
});

test("a look-alike field is named, and the right one replaces it", async ({ visitor }) => {
  const right = sharedCase("territory/fields/C13.csv");
  const rows = right.split("\n").map((row) => row.split(","));
  rows[6][6] = "0";
  await visitor.drop({ "altered.csv": rows.join("\n") });
  await expect.poll(async () => (await visitor.state()).board?.width).toBe(13);
  await visitor.drop({ "121.json": sharedCase("territory/records/121.json") });
  await expectShown(visitor, "from “altered.csv”, and the record does not replay on it");

  await visitor.drop({ "C13.csv": right });
  await expect
    .poll(async () => (await visitor.state()).matches.at(-1))
    .toMatchObject({ id: 121, field_name: "C13.csv", departs: false });
});

test("a reply names no winner, and takes its length and coefficients", async ({ visitor }) => {
  await visitor.load(sharedCase("field-reports/reply-turn-61.json"));
  await expectShown(visitor, "(assuming coefficients 10, 30, 100)");
  expect(await visitor.texts()).not.toContain("wins");

  await visitor.click("set-length");
  await visitor.type("60");
  await expect(visitor.page.locator("#prompt[open]")).toContainText("61 turns are played");
  await visitor.type("200");
  await visitor.click("set-bonus");
  await visitor.type("10, 30, 1");
  await expect.poll(async () => (await visitor.state()).assumed).toBeUndefined();

  await visitor.open(await visitor.link());
  expect((await visitor.state()).matches[0]).toMatchObject({ turns: 200, bonus: { castle: 1 } });
});
