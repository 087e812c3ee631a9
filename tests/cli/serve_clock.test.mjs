import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { configuration, eventually, plan, serve, tokens } from "./contest.mjs";

const [red, blue] = tokens;
const turnMs = 1000;

/** Opens connections that say nothing, or stop partway through a request. */
async function loiter(t, port, count) {
  const beginnings = [
    "",
    "GET /matches HTT",
    "POST /matches/10 HTTP/1.1\r\nContent-Length: 99\r\n\r\n{",
  ];
  for (let index = 0; index < count; ++index) {
    const socket = connect(port, "127.0.0.1").on("error", () => {});
    t.after(() => socket.destroy());
    await once(socket, "connect");
    socket.write(beginnings[index % beginnings.length]);
  }
}

test("more idle and slow connections than it keeps delay nobody", async (t) => {
  const server = await serve(t, ["--fast"], { configurations: [configuration()] });
  await loiter(t, server.port, 600);
  assert.equal((await server.call(red, "/matches/10", plan(1))).status, 200);
  assert.equal((await server.call(blue, "/matches/10")).json.turn, 1);
});

test("it keeps time under 200 requests a second", async (t) => {
  const match = configuration({ turns: 1000, turnSeconds: turnMs / 1000 });
  const server = await serve(t, [], { configurations: [match] });
  await loiter(t, server.port, 30);

  // A reply that shows k turns bounds the start from both sides. However late this machine runs the
  // test, one start must fit them all, which a clock that slipped would not allow.
  let [earliest, latest] = [-Infinity, Infinity];
  const ask = async () => {
    const sent = performance.now();
    const { turn } = (await server.call(red, "/matches/10")).json;
    earliest = Math.max(earliest, sent - (turn + 1) * turnMs);
    latest = Math.min(latest, performance.now() - turn * turnMs);
  };
  const requests = [];
  for (const begun = performance.now(); requests.length < 800; requests.push(ask())) {
    const wait = begun + requests.length * 5 - performance.now();
    await (wait > 0 ? sleep(wait) : requests.at(-20));
  }
  await Promise.all(requests);
  assert.ok(earliest <= latest, `the clock slipped by ${earliest - latest} ms`);
  t.diagnostic(`one start fits every reply, to within ${(latest - earliest).toFixed(1)} ms`);
});

test("turns pass and are saved with nobody asking, and then the match closes", async (t) => {
  const match = configuration({ turns: 2, turnSeconds: 1 });
  const server = await serve(t, [], { configurations: [match] });
  await server.waitFor(/It is a draw/);
  assert.equal(JSON.parse(server.read("match-10.json")).turns.at(-1).turn, 2);
  await eventually(async () => (await server.call(red, "/matches/10")).text === "TooEarly");
  assert.equal((await server.call(red, "/watch/10")).json.state.turn, 2);
});

test("with --wait, the match starts when both teams have come", async (t) => {
  const server = await serve(t, ["--wait"], { configurations: [configuration()] });
  const { spectator } = JSON.parse(server.read("match-10.tokens"));
  assert.equal((await server.call(red, "/matches/10")).status, 403);
  assert.equal((await server.call(spectator, "/watch/10")).json.phase, "waiting");
  assert.equal((await server.call(blue, "/matches/10")).status, 200);
});
