import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { configuration, eventually, serve, tokens, waywardBot } from "./contest.mjs";
import { faults, faultyProxy } from "./faulty_proxy.mjs";
import { plyground, start } from "./plyground.mjs";

const [red, blue] = tokens;

const play = (t, url, token, ...args) =>
  start(t, ["territory", "play", "--server", url, "--token", token, ...args]);

const posts = (proxy) => proxy.log.filter(({ method }) => method === "POST");

/** A fast server on which a seeded bot plays team 2, so that every run is the same match. */
const fastServer = (t, turns, args = [], options = {}) =>
  serve(t, ["--fast", "--bot2", "random", ...args], {
    configurations: [configuration({ turns })],
    ...options,
  });

async function undisturbedRecord(t, turns) {
  const server = await fastServer(t, turns);
  assert.equal(await play(t, server.url, red, "random").exited, 0);
  return server.read("match-10.json");
}

// These mostly wait, so they run side by side.
describe("play", { concurrency: true }, () => {
  test("plays several matches at once, with one plan a turn on a fast server", async (t) => {
    const server = await serve(t, ["--fast", "--return-game"], {
      configurations: [configuration({ turns: 6 })],
    });
    const proxy = await faultyProxy(t, server.port);
    const first = play(t, proxy.url, red, "--bot", waywardBot("behave"));
    // Match 10 cannot end without team 2, which now plays only match 11.
    assert.equal(await play(t, server.url, blue, "random", "--match", "11").exited, 0);
    await first.waitFor(/Match 11, 6 of 6 turns.*\nhttp/);
    assert.equal(await play(t, server.url, blue, "random", "--match", "10").exited, 0);
    assert.equal(await first.exited, 0);
    assert.deepEqual(
      posts(proxy).map(({ status }) => status),
      Array(6).fill(200),
    );
    assert.ok(proxy.log.every(({ url }) => !url.includes("token")));
    assert.doesNotMatch(first.output.stdout + first.output.stderr, /secret/);
  });

  test("plays the same match through a proxy that spoils every other request", async (t) => {
    const server = await fastServer(t, 12);
    const counts = { GET: 0, POST: 0 };
    const choose = ({ method }) => {
      const count = counts[method]++;
      return count % 2 === 0 ? faults[(count / 2) % faults.length] : undefined;
    };
    const proxy = await faultyProxy(t, server.port, { choose });
    const client = play(t, proxy.url, red, "random");
    assert.equal(await client.exited, 0, client.output.stderr);
    assert.equal(server.read("match-10.json"), await undisturbedRecord(t, 12));
    assert.deepEqual(new Set(proxy.log.map(({ fault }) => fault)), new Set([...faults, undefined]));
  });

  test("finds its place after its own restart, and after the server's", async (t) => {
    const server = await fastServer(t, 12);
    let blockedTurn = 5;
    const choose = ({ plan }) => (plan?.turn === blockedTurn ? "reset" : undefined);
    const proxy = await faultyProxy(t, server.port, { choose });
    const blocked = () => eventually(() => posts(proxy).at(-1)?.plan.turn === blockedTurn);

    const killed = play(t, proxy.url, red, "random");
    await blocked();
    killed.child.kill("SIGKILL");
    blockedTurn = 9;
    const client = play(t, proxy.url, red, "random", "--patience", "200");
    await blocked();
    server.child.kill("SIGKILL");
    await server.exited;
    blockedTurn = 0;
    const again = ["--resume", "-l", `127.0.0.1:${server.port}`, "-start", "500ms"];
    await fastServer(t, 12, again, { folder: server.folder });
    assert.equal(await client.exited, 0, client.output.stderr);
    assert.equal(server.read("match-10.json"), await undisturbedRecord(t, 12));
  });

  test("by the clock, sends a draft and then a better plan, and polls politely", async (t) => {
    const server = await serve(t, ["--wait", "-start", "1s", "--bot2", "still"], {
      configurations: [configuration({ turns: 1, turnSeconds: 12 })],
    });
    // The draft is held back until it would overwrite the final plan.
    const isFinal = ({ plan }) => plan.actions[0].dir === 4;
    const choose = async (entry) => {
      if (!entry.plan) return undefined;
      if (entry === posts(proxy)[0]) {
        await eventually(() => posts(proxy).some((post) => isFinal(post) && post.status === 200));
      }
      return entry === posts(proxy).find(isFinal) ? "reset" : undefined;
    };
    const proxy = await faultyProxy(t, server.port, { choose, foreign: true });
    const client = play(t, proxy.url, red, waywardBot("ponder"));
    assert.equal(await client.exited, 0, client.output.stderr);

    const [draft] = posts(proxy);
    assert.deepEqual([isFinal(draft), draft.status], [false, 200]);
    const { logs } = (await server.call(red, "/watch/10")).json.state;
    assert.equal(logs[0].actions[0].dir, 4);
    assert.ok(proxy.log.length < 30, `${proxy.log.length} requests in 13 seconds`);
  });

  test("takes TooEarly for the end once the last turn must be over", async (t) => {
    const server = await serve(t, ["--wait", "--bot1", "still"], {
      configurations: [configuration({ turns: 1, turnSeconds: 4 })],
    });
    const hasSeenBoard = () => /0 of 1 turn/.test(client.output.stderr);
    // As the venue's server did.
    const isOver = async () => (await server.call(blue, "/matches/10")).json.turn === 1;
    const choose = async () =>
      hasSeenBoard() && (await eventually(isOver)) ? "too-early" : undefined;
    const proxy = await faultyProxy(t, server.port, { choose, foreign: true });
    const client = play(t, proxy.url, blue, "still");
    assert.equal(await client.exited, 0, client.output.stderr);
    assert.match(client.output.stderr, /Match 10 is over/);
  });

  test("stays for a turn in which its bot crashes, and says so", async (t) => {
    const server = await fastServer(t, 6);
    const client = play(t, server.url, red, waywardBot("crash", 3));
    assert.equal(await client.exited, 0);
    assert.match(client.output.stderr, /bot: ValueError: no moves\n.*turn 3: .*exit status 3/);
    const { logs } = (await server.call(red, "/watch/10")).json.state;
    assert.deepEqual(
      [0, 2, 4].map((index) => logs[index].actions[0].type),
      [2, 0, 2],
    );
  });

  test("says why it cannot play", async (t) => {
    const server = await fastServer(t, 2);
    const broken = await faultyProxy(t, server.port, { choose: () => "busy" });
    for (const [url, token, args, reason] of [
      [server.url, "wrong-secret", [], /refuses.*401: The token is missing/],
      [server.url, "secret\r", [], /line break/],
      [server.url, red, ["--match", "99"], /no match 99/],
      [`${server.url}/?token=secret`, red, [], /no query/],
      [broken.url, red, ["--patience", "1"], /failing for 1 s.*503/],
    ]) {
      const client = play(t, url, token, "still", ...args);
      assert.equal(await client.exited, 2);
      assert.match(client.output.stderr, reason);
      assert.doesNotMatch(client.output.stderr, /secret/);
    }
  });
});

test("the token may come from the environment", async (t) => {
  const server = await fastServer(t, 2);
  const env = { PLYGROUND_TOKEN: red };
  const { status, stdout } = plyground(["territory", "play", "--server", server.url, "still"], {
    env,
  });
  assert.equal(status, 0);
  const replay = (source) => plyground(["territory", "replay", "--json"], { input: source }).stdout;
  const decoded = plyground(["link", "--decode", /http\S+/.exec(stdout)[0]]).stdout;
  assert.equal(JSON.parse(replay(decoded)).turn, 2);
  assert.equal(replay(decoded), replay(server.read("match-10.json")));
});
