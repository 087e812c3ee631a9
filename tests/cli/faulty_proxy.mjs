// A proxy on loopback, in front of a server that the test has started, which spoils what it is told to.
import { createServer, request as forward } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export const faults = [
  "too-early",
  "reset",
  "lost-reply",
  "late-reply",
  "cut-reply",
  "garbage",
  "busy",
];

/**
 * `choose(entry)` names a fault for a request, or gives a promise for which it is held back.
 * `log` gets an entry for each request. `foreign` hides the headers that only Plyground sends.
 */
export async function faultyProxy(t, port, { choose = () => undefined, foreign = false } = {}) {
  const log = [];
  const pass = (request, body) =>
    new Promise((done, failed) => {
      const { method, url: path, headers } = request;
      forward({ host: "127.0.0.1", port, method, path, headers, agent: false }, done)
        .on("error", failed)
        .end(body);
    });

  async function relay(request, response) {
    const body = await buffer(request);
    const { method, url } = request;
    const entry = { method, url, at: performance.now(), index: log.length };
    if (method === "POST") entry.plan = JSON.parse(body);
    log.push(entry);
    entry.fault = await choose(entry);
    if (entry.fault === "reset") return request.socket.resetAndDestroy();
    if (entry.fault === "too-early") return response.writeHead(403).end("TooEarly");
    if (entry.fault === "busy") return response.writeHead(503).end("busy");

    const reply = await pass(request, body);
    const text = await buffer(reply);
    entry.status = reply.statusCode;
    if (entry.fault === "lost-reply") return request.socket.destroy();
    if (entry.fault === "garbage") return response.end("<html>Please log in</html>");
    if (entry.fault === "late-reply") await sleep(2000);
    const headers = Object.entries(reply.headers).filter(
      ([name]) => !(foreign && name.startsWith("plyground-")),
    );
    response.writeHead(reply.statusCode, Object.fromEntries(headers));
    if (entry.fault !== "cut-reply") return response.end(text);
    response.write(text.subarray(0, 10), () => request.socket.destroy());
  }

  const server = createServer((request, response) =>
    relay(request, response).catch(() => request.socket.destroy()),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, log };
}
