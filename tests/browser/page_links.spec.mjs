// Links and the address bar.
import { crc32 } from "node:zlib";
import { plyground } from "../cli/plyground.mjs";
import { assertSameStudy, releasedLinks } from "../study/released_links.mjs";
import {
  answerOf,
  FIELD,
  GAMES,
  INVISIBLE,
  LARGE_MATCH,
  OTHER_INVISIBLE,
  openGame,
  SPEED,
} from "./cases.mjs";
import { linkTo, openRecent, workSaved } from "./documents.mjs";
import { expect, test } from "./fixtures.mjs";
import { Visitor } from "./visitor.mjs";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("Share copies a link that shows the same in another browser", async ({
  visitor,
  newVisitor,
}) => {
  const { page } = visitor;
  const friend = await newVisitor();
  const requests = [];
  friend.page.on("request", (request) => requests.push(request.url()));
  for (const game of GAMES) {
    await openGame(visitor, game);
    await visitor.click("scrub", [0.6, 0.5]);
    await page.click("#share");
    await expect(page.locator("#share-status")).toHaveText("Link copied.");
    await visitor.press("Escape");
    const link = await clipboard(page);
    expect(link).toBe(await visitor.link());
    expect(link).toMatch(/#[\w-]+[A-Za-z0-9]$/);
    await friend.open(link);
    expect(await friend.state()).toEqual(await visitor.state());
  }
  for (const url of requests) expect(url.split("#")[0]).toMatch(/\/some\/folder\/([\w.-]+)?$/);
  for (const text of [SPEED.text, INVISIBLE.text, FIELD]) {
    await visitor.load(text);
    expect(await visitor.link()).toBe(linkTo(text, visitor.home));
  }
});

test("Share copes with a refused clipboard and address bar, and with long links", async ({
  visitor,
}) => {
  const { page } = visitor;
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("denied"));
    history.replaceState = () => {
      throw new DOMException("too often");
    };
  });
  const share = async (deals) => {
    await visitor.press("Escape");
    await visitor.load(plyground(["gen", "speed", "--seed", "1", "--deals", deals]).stdout);
    await page.click("#share");
  };
  await share("300");
  await expect(page.locator("#share-status")).toContainText("Copy it from here");
  await expect(page.locator("#share-link")).toHaveValue(await visitor.link());
  await expect(page.locator("#share-warning")).toContainText("chat programs");
  await page.click("#share-part");
  expect((await page.inputValue("#share-link")).length).toBeLessThan(200);

  await share("10000");
  await expect(page.locator("#share-status")).toContainText("file");
  await expect(page.locator("#share-link")).toBeHidden();
  const link = await visitor.link();
  const saved = await visitor.download(() => page.click("#share-file"));
  await visitor.load(INVISIBLE.text);
  await visitor.drop({ [saved.name]: saved.bytes });
  await expect.poll(() => visitor.link()).toBe(link);
});

test("a cut link says that it is damaged, and shows nothing else", async ({ visitor }) => {
  const { page } = visitor;
  const link = linkTo(INVISIBLE.text, visitor.home);
  for (let length = link.indexOf("#") + 2; length < link.length; length++) {
    await expect(visitor.load(link.slice(0, length))).rejects.toThrow(/link is damaged/);
  }
  await visitor.open(link.slice(0, -3));
  await expect(page.locator("#bad-link")).toContainText("link is damaged");
  expect(await visitor.state()).toMatchObject({ game: null, answer: null });
  await page.click("#leave-link");
  await expect.poll(async () => (await visitor.state()).game).toBe("speed");
});

test("a whole match on the largest field fits in a chat message", async ({ visitor }) => {
  const { board, turn } = await visitor.load(LARGE_MATCH);
  expect([board.width, board.height, turn]).toEqual([25, 25, 200]);
  expect((await visitor.link()).length).toBeLessThanOrEqual(2000);
});

test("a link from a later release says what is unknown in it", async ({ visitor }) => {
  const [address, payload] = linkTo(INVISIBLE.text, visitor.home).split("#");
  const [version, game, ...sections] = Buffer.from(payload, "base64url").subarray(4);
  let end = 0; // before any padding; a section is its tag, its length and its bytes
  while (sections[end]) end += 2 + sections[end + 1];
  for (const [bytes, complaint] of [
    [[9, game, ...sections], "format version 9"],
    [[version, 9, ...sections], "game (number 9)"],
    [[version, game, ...sections.slice(0, end), 99, 1, 1], "section 99"],
  ]) {
    const sealed = Buffer.from([0, 0, 0, 0, ...bytes]);
    sealed.writeUInt32LE(crc32(Buffer.from(bytes)));
    await visitor.open(`${address}#${sealed.toString("base64url")}`);
    await expect(visitor.page.locator("#bad-link")).toContainText(complaint);
    expect((await visitor.state()).game).toBeNull();
  }
});

test("released links open as they did", async ({ visitor }) => {
  for (const released of releasedLinks())
    assertSameStudy(await visitor.load(released.link), released);
});

const WAYS_TO_A_LINK = {
  "in the same tab": async (visitor, link) => {
    await visitor.page.goto(link);
    return visitor;
  },
  "in a new tab": async ({ page, home }, link) =>
    new Visitor(await page.context().newPage(), home).open(link),
  "while the engine is still loading": async ({ page, home }, link) => {
    const tab = new Visitor(await page.context().newPage(), home);
    const engineAskedFor = new Promise((asked) => tab.page.route("**/page.*.wasm", asked));
    await tab.page.goto(linkTo(SPEED.text, home), { waitUntil: "commit" });
    const route = await engineAskedFor;
    await tab.page.evaluate((url) => location.assign(url), link);
    await route.continue();
    return tab;
  },
};

for (const [way, follow] of Object.entries(WAYS_TO_A_LINK)) {
  test(`a link opened ${way} wins over earlier work, which stays within reach`, async ({
    visitor,
  }) => {
    await visitor.paste(OTHER_INVISIBLE.text);
    await workSaved(visitor.page);
    const tab = await follow(visitor, linkTo(INVISIBLE.text, visitor.home));
    await expect.poll(() => answerOf(tab)).toBe(INVISIBLE.answer);
    await openRecent(tab, `Invisible · ${OTHER_INVISIBLE.answer}`);
    await expect.poll(() => answerOf(tab)).toBe(OTHER_INVISIBLE.answer);
  });
}

test("a reload loses neither the study nor unfinished text", async ({ visitor }) => {
  const { page } = visitor;
  await visitor.open(linkTo(SPEED.text, visitor.home));
  await visitor.press("Home", "ArrowRight", "ArrowRight");
  const state = await visitor.state();
  await page.fill("#text", "2 2\n1");
  await page.reload();
  expect(await visitor.state()).toMatchObject(state);
  await expect(page.locator("#text")).toHaveValue("2 2\n1");
});

test("a crashed tab loses no work", async ({ visitor }) => {
  const { page, home } = visitor;
  await visitor.paste(OTHER_INVISIBLE.text);
  await workSaved(page);
  const session = await page.context().newCDPSession(page);
  session.send("Page.crash").catch(() => "a dead tab cannot reply");
  await page.waitForEvent("crash");
  const tab = await new Visitor(await page.context().newPage(), home).open();
  expect(await answerOf(tab)).toBe(OTHER_INVISIBLE.answer);
});
