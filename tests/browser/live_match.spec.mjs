import { configuration, plan, serve, tokens } from "../cli/contest.mjs";
import { expect, PHONE, test } from "./fixtures.mjs";

const cleanUps = [];
test.afterEach(() => {
  for (const cleanUp of cleanUps.splice(0).reverse()) cleanUp();
});

const sees = (visitor, text) => expect.poll(visitor.texts).toContain(text);

test("one person plays a side while another watches, to the end and after", async ({
  newVisitor,
}) => {
  const server = await serve({ after: (cleanUp) => cleanUps.push(cleanUp) }, ["--fast"], {
    configurations: [configuration({ turns: 3 })],
  });
  const { spectator } = JSON.parse(server.read("match-10.tokens"));
  const [red, blue] = tokens;
  const address = `${server.url}/?live`;

  const player = await (await newVisitor()).open(address);
  await player.type("wrong");
  await expect(player.page.locator("#prompt-title")).toContainText("does not know");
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
