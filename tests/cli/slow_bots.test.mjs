// Programs that start slowly, answer late or hang, under a clock that does not wait for them.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { configuration, serve, tokens } from "./contest.mjs";
import { start } from "./plyground.mjs";

/** It takes 1.2 s to start, and 1.5 s over turn 3. */
const slowStarter = `python3 '${join(import.meta.dirname, "slow_start.py")}'`;
const hanger = `sh '${join(import.meta.dirname, "hanging_bot.sh")}'`;

/** Plays `bot` as team 1, in a seat or through `play`. Gives the turns that it lost, and its log. */
async function lostTurns(t, command, bot, match, args = []) {
  const seats = [...(command === "serve" ? ["--bot1", bot] : []), "--bot2", "still"];
  const server = await serve(t, ["--wait", ...seats, ...args], {
    configurations: [configuration(match)],
  });
  const client = ["territory", "play", "--server", server.url, "--token", tokens[0], bot];
  const runner = command === "serve" ? server : start(t, client);
  await server.waitFor(/wins|draw/);
  const own = JSON.parse(server.read("match-10.json")).turns.filter(({ turn }) => turn % 2 === 1);
  const lost = own.filter(({ log }) => log.actions[0].type === 0).map(({ turn }) => turn);
  return { lost, log: runner.output.stderr };
}

describe("a program", { concurrency: true }, () => {
  for (const command of ["serve", "play"]) {
    for (const args of [[], ["--fast"]]) {
      test(`that starts slowly and is late once plays on, in ${[command, ...args].join(" ")}`, async (t) => {
        const match = { turns: 12, turnSeconds: 1 };
        const { lost, log } = await lostTurns(t, command, slowStarter, match, args);
        assert.deepEqual(lost.slice(0, 2), [1, 3]);
        // On a fast server, turn 5 begins while it is still at turn 3.
        assert.ok(lost.at(-1) <= (args.length === 0 ? 3 : 5), log);
        assert.match(log, /turn 3: the bot is late/);
      });
    }

    test(`that hangs is restarted for its next turn, in ${command}`, async (t) => {
      const match = { turns: 5, turnSeconds: 2 };
      const { lost, log } = await lostTurns(t, command, hanger, match);
      assert.deepEqual(lost, [3], log);
    });
  }

  test("that starts too slowly to tell from a hang gets longer the second time", async (t) => {
    const bot = `sh -c "echo loading >&2; sleep 15; exec ${hanger}"`;
    const { lost, log } = await lostTurns(t, "serve", bot, { turns: 31, turnSeconds: 1 });
    assert.equal(log.match(/bot: loading/g).length, 2, log);
    assert.ok(!lost.includes(31), log);
  });
});
