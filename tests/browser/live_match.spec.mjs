import { configuration, plan, serve, tokens } from "../cli/contest.mjs";
import { expect, PHONE, test } from "./fixtures.mjs";

const cleanUps = [];
test.afterEach(async ({ browser }) => {
  // A page that still watches would report the server's end as an error.
  for (const page of browser.contexts().flatMap((context) => context.pages())) await page.close();
  for (const cleanUp of cleanUps.splice(0).reverse()) cleanUp();
});

const sees = (visitor, text) => expect.poll(visitor.texts).toContain(text);

const [red, blue] = tokens;
const host = (args, configurations = [configuration()]) =>
  serve({ after: (cleanUp) => cleanUps.push(cleanUp) }, args, { configurations });

async function join(newVisitor, server, token) {
  const visitor = await (await newVisitor()).open(`${server.url}/?live`);
  await visitor.type(token);
  await sees(visitor, "You play for");
  return visitor;
}

async function reload(visitor) {
  await visitor.page.reload();
  await visitor.ready();
}

const nodesOf = async (visitor) => (await visitor.state()).matches[0].nodes;
const build = (dir) => ({ type: 2, dir });

test("one person plays a side while another watches, to the end and after", async ({
  newVisitor,
}) => {
  const server = await host(["--fast"], [configuration({ turns: 3 })]);
  const { spectator } = JSON.parse(server.read("match-10.tokens"));
  const address = `${server.url}/?live`;

  const player = await (await newVisitor()).open(address);
  await player.type("wrong");
  await expect(player.page.locator("#prompt-error")).toContainText("does not know");
  expect(player.errors.splice(0)).toEqual([expect.stringContaining("401")]);
  await player.type(blue);
  await sees(player, "Red to move");
  await server.call(red, "/matches/10", plan(1));
  await sees(player, "Your move");
  for (const target of ["action/build", "cell/2/8", "cell/2/7", "end-turn"]) {
    await player.click(target);
  }
  await sees(player, "turn 3 of 3");
  const { logs } = (await server.call(red, "/matches/10")).json;
  expect(logs[1].actions[0]).toEqual({ type: 2, dir: 2, succeeded: true });

  const watcher = await (await newVisitor(PHONE)).open(address);
  await watcher.type(spectator);
  await sees(watcher, "turn 3 of 3");
  await server.call(red, "/matches/10", plan(3, 2, 6));
  for (const visitor of [player, watcher]) {
    await expect.poll(async () => (await visitor.state()).answer).toBe("40 10");
  }

  await watcher.page.reload();
  await watcher.ready();
  await sees(watcher, "You are watching");
  expect((await watcher.state()).answer).toBe("40 10");
  const shared = await watcher.link();
  expect(shared.startsWith(`${server.url}/#`)).toBe(true);
  expect(JSON.stringify([shared, await watcher.state(), watcher.page.url()])).not.toContain(
    spectator,
  );
});

test("notes and variations outlast a reload, and served turns an undo", async ({ newVisitor }) => {
  const server = await host(["--fast"]);
  const visitor = await join(newVisitor, server, blue);
  await visitor.click("tab/moves");
  await sees(visitor, "Play this turn");
  await visitor.press("1", "x", "Enter", "n");
  await visitor.type("what if");
  await expect.poll(async () => (await nodesOf(visitor))[1].note).toBe("what if");
  await reload(visitor);
  await server.call(red, "/matches/10", plan(1));
  await expect
    .poll(() => nodesOf(visitor))
    .toMatchObject([{}, { actions: [build(4), build(4)] }, { parent: 0, note: "what if" }]);
  expect(await visitor.state()).toMatchObject({ tab: "moves", node: 2 });

  await visitor.click("delete");
  expect(await nodesOf(visitor)).toHaveLength(2); // before the next turn arrives
  await server.call(blue, "/matches/10", plan(2));
  await expect.poll(async () => (await nodesOf(visitor)).at(-1).turn).toBe(2);
  await visitor.press("ControlOrMeta+z");
  await expect
    .poll(() => nodesOf(visitor))
    .toMatchObject([{}, { turn: 1 }, { turn: 2 }, { note: "what if" }]);

  for (const id of ["tab/play", "tab/live"]) await visitor.click(id);
  await sees(visitor, "turn 1 of a variation");
  expect((await visitor.state()).answer).toBe("0 0");
  await sees(visitor, "The teams are level");
});

test("by the clock, accepted orders outlast a reload and a switch of match", async ({
  newVisitor,
}) => {
  const server = await host([], [configuration(), configuration({ id: 11 })]);
  const accepted = async () => (await server.call(red, "/watch/10")).json.plan?.actions;
  const visitor = await join(newVisitor, server, red);
  await visitor.press("b", "1", "d");
  await sees(visitor, "has your orders");
  await reload(visitor);
  await sees(visitor, "has your orders");
  await visitor.press("b", "2", "x");
  await expect.poll(accepted).toEqual([build(4), build(6)]);
  await sees(visitor, "has your orders"); // which moves the buttons below it

  await visitor.click("live-match/11");
  await expect.poll(async () => (await visitor.state()).current).toBe(1);
  await visitor.click("live-match/10");
  await sees(visitor, "has your orders");
  await visitor.press("1", "w");
  await expect.poll(accepted).toEqual([build(2), build(6)]);
});

test("a double tap on Send in a fast match forfeits no turn", async ({ newVisitor }) => {
  const server = await host(["--fast", "--bot2", "still"]);
  const visitor = await join(newVisitor, server, red);
  await visitor.press("b", "1", "d");
  await visitor.click("end-turn");
  await sees(visitor, "Your move: turn 3");
  await visitor.click("end-turn");
  await sees(visitor, "Pass this turn?");
  expect((await server.call(red, "/matches/10")).json.turn).toBe(2);
  await visitor.click("pass");
  await sees(visitor, "Your move: turn 5");
});

test("a reload stays on another document, and Back rejoins the match", async ({ newVisitor }) => {
  const server = await host(["--fast"]);
  const visitor = await join(newVisitor, server, blue);
  await visitor.load("1 1\n5\n3\n");
  await reload(visitor);
  await server.call(red, "/matches/10", plan(1));
  await visitor.settle();
  expect([(await visitor.state()).answer, visitor.page.url()]).toEqual(["2", `${server.url}/`]);
  await visitor.page.goBack();
  await sees(visitor, "Your move");
});
