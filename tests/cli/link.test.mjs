import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { needsShared, plyground, scratch, shared } from "./plyground.mjs";

const CASE = "2 2\n5 -1\n3 9\n";
const link = (args, env) => plyground(["link", ...args], { input: CASE, env }).stdout.trim();

test("the address is --base, else PLYGROUND_URL, else the local page", () => {
  const env = { PLYGROUND_URL: "https://example.org/a/#old" };
  assert.match(link([]), /^http:\/\/localhost:8087\/#[\w-]+$/);
  assert.match(link([], env), /^https:\/\/example\.org\/a\/#[\w-]+$/);
  assert.match(link(["--base", "https://example.com/"], env), /^https:\/\/example\.com\/#/);
});

test("--decode gives the case back, from a link or a saved study", (t) => {
  const saved = join(scratch(t), "study.plyground");
  writeFileSync(saved, `${link([])}\r\n`);
  for (const source of [link([]), saved]) {
    assert.equal(plyground(["link", "--decode", source]).stdout, CASE);
  }
  const cut = plyground(["link", "--decode", link([]).slice(0, -1)]);
  assert.deepEqual([cut.status, cut.stdout], [2, ""]);
  assert.match(cut.stderr, /link is damaged/);
});

test("a record needs its field, and then comes back whole from a short link", needsShared, () => {
  const record = shared("territory/records/395.json");
  assert.match(plyground(["link", record]).stderr, /--field/);
  const field = ["--field", shared("territory/fields/A25.csv")];
  const url = plyground(["link", record, ...field]).stdout.trim();
  assert.ok(url.length < 1500, `${url.length} characters`);
  const input = plyground(["link", "--decode", url]).stdout;
  const replay = ["territory", "replay", "--json"];
  assert.equal(
    plyground(replay, { input }).stdout,
    plyground([...replay, record, ...field]).stdout,
  );
});
