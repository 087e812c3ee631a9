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

test("each game's command reads its own links, and names the game of any other", (t) => {
  const commands = [["speed"], ["invisible"], ["territory", "replay"]];
  const saved = join(scratch(t), "study.plyground");
  for (const command of commands) {
    const input = plyground(["gen", command[0], "--seed", "3"]).stdout;
    const url = plyground(["link"], { input }).stdout.trim();
    writeFileSync(saved, url);
    const expected = plyground(command, { input }).stdout;
    assert.notEqual(expected, "");
    for (const source of [url, saved]) {
      assert.equal(plyground([...command, source]).stdout, expected);
    }
    for (const other of commands.filter((each) => each !== command)) {
      assert.match(plyground([...other, url]).stderr, new RegExp(`a case of ${command[0]}, not`));
    }
  }
});

test("a field is never ignored, and an error in it names its file", (t) => {
  const field = join(scratch(t), "bad.csv");
  writeFileSync(field, "a,0,0\n0,x,0\n0,0,b\n");
  const fault = (input) => plyground(["link", "--field", field], { input }).stderr;
  assert.match(fault("a,0,0\n0,0,0\n0,0,b\n"), /bad\.csv: Line 2, column 3/);
  for (const input of [CASE, link([])]) assert.match(fault(input), /not a Territory file/);
  const url = plyground(["link"], { input: "a,0,0\n0,0,0\n0,0,b\n" }).stdout;
  assert.match(fault(url), /bad\.csv: Line 2, column 3/);
});

test("a record needs its field, and then comes back whole from a short link", needsShared, () => {
  const record = shared("territory/records/395.json");
  assert.match(plyground(["link", record]).stderr, /--field/);
  const field = ["--field", shared("territory/fields/A25.csv")];
  const url = plyground(["link", record, ...field]).stdout.trim();
  const folder = shared("territory/fields");
  assert.equal(plyground(["link", record, "--field", folder]).stdout.trim(), url);
  assert.ok(url.length < 1500, `${url.length} characters`);
  const input = plyground(["link", "--decode", url]).stdout;
  const replay = ["territory", "replay", "--json"];
  assert.equal(
    plyground(replay, { input }).stdout,
    plyground([...replay, record, ...field]).stdout,
  );
});
