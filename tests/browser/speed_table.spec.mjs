import { expect, PHONE, test } from "./fixtures.mjs";

// A's C5 beats B's H3 to pile A at 1,000 ms; a dead end follows at 1,500 ms, and A wins at 2,000.
const RACE = "3\nC4 C5 CK\n2\nH9 H3\n0\n";

// B has nothing to play, so the game waits for the visitor's C5 however slow the machine is.
const PATIENT = "2\nC4 C5\n2\nH9 HK\n0\n";

const field = (visitor, name) => expect.poll(async () => (await visitor.state())[name]);
const undo = (visitor) => visitor.press("ControlOrMeta+z");

async function startDuel(visitor, activate) {
  await visitor.load(PATIENT);
  await activate("tab/play");
  await activate("start-duel");
  await field(visitor, "cursor_ms").toBeGreaterThan(600);
}

test("the table and the bars play, explain, zoom, export and share", async ({ visitor }) => {
  await visitor.load(RACE);
  await visitor.click("play");
  await field(visitor, "cursor_ms").toBe(2000);
  await visitor.click("previous-dead-end");
  await field(visitor, "cursor_ms").toBe(1500);
  await visitor.press("N");
  await field(visitor, "cursor_ms").toBe(1000);
  expect(await visitor.texts()).toContain("A by 200 ms");
  await visitor.press("ArrowLeft");
  await field(visitor, "cursor_ms").toBe(500);

  await visitor.hover("race/1000");
  expect(await visitor.explanation()).toContain("200 ms before B's 3♥");
  await visitor.click("bar/5");
  await field(visitor, "selected_bar").toBe(5);
  expect(await visitor.explanation()).toContain("3♥ is B's only card that fits 4♣");

  await visitor.wheel("lanes", -360);
  const zoomed = (await visitor.state()).window;
  expect(zoomed.span_ms).toBeGreaterThan(0);
  await visitor.drag(await visitor.point("lanes", [0.6, 0.5]), await visitor.point("lanes"));
  const shared = await visitor.state();
  expect(shared.window.start_ms).toBeGreaterThan(zoomed.start_ms);

  const { name, bytes } = await visitor.download(() => visitor.click("export-png"));
  expect([name, bytes.toString("latin1", 1, 4)]).toEqual(["speed-deal-1.png", "PNG"]);
  await visitor.open(await visitor.link());
  expect(await visitor.state()).toEqual(shared);
});

test("what if: cards and durations change the result, the text and undo", async ({ visitor }) => {
  await visitor.load(RACE);
  await visitor.click("tab/what-if");
  await visitor.drag("card/H3", "card/C4");
  await field(visitor, "cards").toEqual({ A: "H3 C4 C5 CK", B: "H9" });
  await field(visitor, "answer").toBe("B wins.");
  await expect(visitor.page.locator("textarea").first()).toHaveValue(/H3 C4 C5 CK\n1\nH9/);
  expect(await visitor.has("difference")).toBe(true);
  await undo(visitor);
  await field(visitor, "edits").toEqual([]);

  await visitor.click("swap-mark/0");
  await field(visitor, "answer").toBe("B wins.");
  await visitor.click("reset");
  await visitor.click("left-ms", [0.1, 0.5]);
  await field(visitor, "answer").toBe("B wins.");
  await visitor.click("reset");

  await visitor.page.focus('[data-control="cards/unused"]');
  await visitor.press("End");
  await visitor.rect("card-to-B");
  await visitor.page.focus('[data-control="card-to-B"]');
  await visitor.press("Enter");
  await field(visitor, "cards").toEqual({ A: "C4 C5 CK", B: "H9 H3 SA" });
  await visitor.click("shuffle");
  await field(visitor, "cards").not.toEqual({ A: "C4 C5 CK", B: "H9 H3 SA" });
});

test("100,000 deals sort and filter", async ({ visitor }) => {
  await visitor.load(`${"1 SA 1 C2\n".repeat(99_998)}1 C2 1 SA\n${RACE}`);
  await visitor.click("tab/deals");
  await visitor.click("sort/length");
  await visitor.click("deals/0");
  await field(visitor, "deal").toBe(100_000);
  await visitor.click("winner/B");
  expect(await visitor.texts()).toContain("1 of 100,000 deals");
  await visitor.click("deals/0");
  await field(visitor, "deal").toBe(99_999);
});

test("a duel is played by key, reviewed and undone in one step", async ({ visitor }) => {
  await startDuel(visitor, (id) => visitor.click(id));
  await visitor.press("3");
  await field(visitor, "outcome").toMatchObject({ winner: "A" });
  await visitor.click("show-hesitation");
  expect(await visitor.texts()).toContain("Idle with a card to play");
  await field(visitor, "cursor_ms").toBe(500);
  await undo(visitor);
  await undo(visitor);
  await field(visitor, "duel").toBeNull();
});

test("a program's output is diagnosed and drawn against the true game", async ({ visitor }) => {
  await visitor.load(`1 SA 1 C2\n${RACE}`);
  await visitor.click("tab/check");
  await visitor.click("paste-output");
  await visitor.type("A wins.\n1700 B returned H3\nA wins.\n");
  await field(visitor, "deal").toBe(2);
  await field(visitor, "cursor_ms").toBe(1500);
  const texts = await visitor.texts();
  expect(texts).toContain("Wrong on 1 of 2 deals");
  expect(texts).toContain("Your output fits this misreading");
  expect(await visitor.has("difference")).toBe(true);
});

test("on a phone, fingers explain, pinch, edit and play", async ({ newVisitor }) => {
  const visitor = await (await newVisitor(PHONE)).open();
  await visitor.load(RACE);
  await visitor.tap("bar/5");
  expect(await visitor.explanation()).toContain("3♥ is B's only card");
  const at = (across) => visitor.point("lanes", [across, 0.5]);
  await visitor.swipe([await at(0.4), await at(0.1)], [await at(0.6), await at(0.9)]);
  await field(visitor, "window").not.toEqual({ start_ms: 0, span_ms: 0 });

  await visitor.tap("tab/what-if");
  await visitor.swipe([await visitor.point("card/CK"), await visitor.point("card/H9")]);
  await field(visitor, "cards").toEqual({ A: "C4 C5", B: "CK H9 H3" });

  await startDuel(visitor, (id) => visitor.tap(id));
  await visitor.tap("hand/1");
  await field(visitor, "outcome").toMatchObject({ winner: "A" });
});
