// The Speed view keeps what a person made, and shows nothing that did not happen.
import { plyground, program } from "../cli/plyground.mjs";
import { expect, test } from "./fixtures.mjs";

// B has nothing to play, so a duel waits for the visitor's C5 however slow the machine is.
const PATIENT = "2\nC4 C5\n2\nH9 HK\n";
const A_WINS = "1\nSA\n1\nC2\n";
const B_WINS = "1\nC3\n1\nSA\n";

const field = (visitor, name) => expect.poll(async () => (await visitor.state())[name]);
const texts = (visitor) => expect.poll(() => visitor.texts());
const playedMs = async (visitor) => (await visitor.state()).duel.played_ms;
const textBox = (visitor) => visitor.page.locator("textarea").first();

async function startDuel(visitor, input, { button = "start-duel", untilMs = 600 } = {}) {
  await visitor.load(input);
  await visitor.click("tab/play");
  await visitor.click(button);
  await field(visitor, "cursor_ms").toBeGreaterThan(untilMs);
}

async function giveOutput(visitor, output) {
  await visitor.click("tab/check");
  await visitor.click("paste-output");
  await visitor.type(output);
}

test("a duel outlasts a look at another deal, a reload and its deletion undone", async ({
  visitor,
}) => {
  await startDuel(visitor, PATIENT + A_WINS);
  await visitor.press("3");
  await field(visitor, "outcome").toMatchObject({ winner: "A" });
  const { duel } = await visitor.state();
  await visitor.press("ArrowDown");
  await field(visitor, "duel").toBeNull();
  await visitor.press("ArrowUp");
  await field(visitor, "duel").toEqual(duel);
  await visitor.click("delete-duel");
  await field(visitor, "duels").toEqual([]);
  await visitor.press("ControlOrMeta+z");
  await field(visitor, "duel").toEqual(duel);
  await visitor.page.reload();
  await visitor.ready();
  await field(visitor, "duel").toEqual(duel);
});

test("Space, Space resumes a duel", async ({ visitor }) => {
  await startDuel(visitor, PATIENT);
  await visitor.press("Space");
  await visitor.rect("resume-duel");
  const paused = await playedMs(visitor);
  await visitor.press("Space");
  await expect.poll(() => playedMs(visitor)).toBeGreaterThan(paused);
  await field(visitor, "duels").toHaveLength(1);
});

test("a duel's clock stops while Share is open", async ({ visitor }) => {
  await startDuel(visitor, PATIENT);
  await visitor.page.click("#share");
  await visitor.settle();
  const covered = await playedMs(visitor);
  await visitor.picture();
  expect(await playedMs(visitor)).toBe(covered);
  await visitor.press("Escape");
  await expect.poll(() => playedMs(visitor)).toBeGreaterThan(covered);
});

test("Shuffle and play leaves the pasted deal alone", async ({ visitor }) => {
  await startDuel(visitor, `${PATIENT}0\n`, { button: "shuffle-duel", untilMs: 0 });
  const { cards, edits, duel } = await visitor.state();
  expect([cards, edits]).toEqual([{ A: "C4 C5", B: "H9 HK" }, []]);
  expect(duel.cards).not.toEqual(cards);
  await expect(textBox(visitor)).toHaveValue(`${PATIENT}0\n`);
});

test("Show the pause names the card that the table marks", async ({ visitor }) => {
  await startDuel(visitor, "3 C2 C7 CQ 3 H9 H8 H5", { untilMs: 2100 });
  await visitor.press("Space");
  await visitor.click("show-hesitation");
  await texts(visitor).toContain("At 2,000 ms: You could have played 7♣");
  expect(await visitor.has("fits/C7")).toBe(true);
});

test("typing a card keeps the durations, the deal, the tab and the output", async ({ visitor }) => {
  await visitor.load(A_WINS + B_WINS);
  await giveOutput(visitor, "A wins.\nA wins.");
  await field(visitor, "deal").toBe(2);
  await visitor.click("tab/what-if");
  await visitor.click("left-ms", [0.9, 0.5]);
  const { durations_ms } = await visitor.state();
  expect(durations_ms.left).toBeGreaterThan(700);

  await textBox(visitor).click();
  await visitor.press("ControlOrMeta+Home", "ArrowDown", "End", "Backspace", "K");
  await field(visitor, "printout").toMatchObject({ winners: "-A" });
  expect(await visitor.state()).toMatchObject({ durations_ms, deal: 2, tab: "what-if" });
  await visitor.press("Backspace", "A");
  await field(visitor, "printout").toMatchObject({ winners: "AA" });
});

test("Ctrl+V of an output compares it, and a faulty one hides that result", async ({ visitor }) => {
  await visitor.load(`${A_WINS}0\n`);
  await visitor.click("tab/deals");
  await visitor.paste("A wins.\n");
  await texts(visitor).toContain("agrees with the rules on 1 deal");
  await field(visitor, "tab").toBe("check");
  await visitor.paste("B wins.\n");
  await field(visitor, "printout").toMatchObject({ winners: "B" });
  await visitor.paste("A wins.\nB wins.\n");
  await texts(visitor).toContain("more deals than the input");
  expect(await visitor.texts()).not.toContain("agrees");
  await expect(textBox(visitor)).toHaveValue(`${A_WINS}0\n`);
  await visitor.page.click("#open-settings");
  await visitor.page.selectOption("#language", "ja");
  await texts(visitor).toContain("多くなっています");
});

test("the dialog keeps a refused output until it is mended", async ({ visitor }) => {
  await visitor.load(A_WINS);
  await giveOutput(visitor, "A wins!");
  await expect(visitor.page.locator("#prompt[open]")).toContainText("Line 1, column 1");
  await expect(visitor.page.locator("#prompt-field textarea")).toHaveValue("A wins!");
  await visitor.type("A wins.");
  await texts(visitor).toContain("agrees with the rules");
});

test("a link from stress shows its verdict, and no moves that nobody made", async ({ visitor }) => {
  const options = ["--json", "--base", visitor.home, "--out", test.info().outputPath("case.in")];
  const quickReturn = [program, "speed", "--durations", "500,500,700,300,400"];
  const { stdout } = plyground(["stress", "speed", ...options, "--", ...quickReturn]);
  await visitor.open(JSON.parse(stdout).link);
  await texts(visitor).toContain("reports in the code panel");
  expect(await visitor.has("ghost/0")).toBe(false);
});

test("one wrong verdict names no misreading, and a guess is called one", async ({ visitor }) => {
  await visitor.load(A_WINS);
  await giveOutput(visitor, "B wins.");
  await texts(visitor).toContain("does not single out a cause");
  await visitor.click("next-reading");
  await texts(visitor).toContain("Guess");
  expect(await visitor.texts()).not.toContain("Yours");
});

test("↓ keeps to the filter of the Deals tab", async ({ visitor }) => {
  await visitor.load(A_WINS + B_WINS + A_WINS);
  await visitor.click("tab/deals");
  await visitor.click("winner/A");
  await visitor.press("ArrowDown");
  await field(visitor, "deal").toBe(3);
});

test("a trace of landings alone is read", async ({ visitor }) => {
  await visitor.load(PATIENT + A_WINS);
  await giveOutput(
    visitor,
    "500 A land C4\n500 B land H9\n1000 A land C5\n500 A land SA\n500 B land C2\n",
  );
  await texts(visitor).toContain("agrees with the rules on 2 deals");
});

test("a sample is read with its output", async ({ visitor }) => {
  await visitor.paste(`Sample Input 1\n${B_WINS}0\nOutput for Sample Input 1\nB wins.\n`);
  await field(visitor, "answer").toBe("B wins.");
  await expect(visitor.page.getByText("The answer matches the sample output.")).toBeVisible();
});
