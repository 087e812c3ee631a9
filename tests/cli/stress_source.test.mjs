import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { plyground, scratch, start } from "./plyground.mjs";

const RIGHT = readFileSync(join(import.meta.dirname, "stress/invisible.c"), "utf8");
const SMALLEST = "1 1\n1\n1\n";

/** Tests a source in a folder of its own, which is also where its temporary files go. */
function stressSource(t, name, source, { options = [], env = {}, folder = scratch(t) } = {}) {
  writeFileSync(join(folder, name), source);
  writeFileSync(join(folder, "smallest.in"), SMALLEST);
  const args = ["stress", "invisible", "--source", name, "--timeout", "100", ...options];
  const run = plyground(args, { cwd: folder, env: { TMPDIR: folder, ...env } });
  assert.deepEqual(
    readdirSync(folder).filter((file) => file.startsWith("plyground-")),
    [],
  );
  return { ...run, report: options.includes("--json") ? JSON.parse(run.stdout) : undefined };
}

const ONCE = { options: ["--json", "--only", "smallest.in"] };

test("a right program is told how much it passed, and its time on the largest case", (t) => {
  const options = ["--cases", "40", "--first", "smallest.in"];
  const { status, stdout } = stressSource(t, "a b.cpp", RIGHT, { options });
  assert.match(
    stdout,
    /^The program is right on all 40 cases\. The largest, of 100 cards, took \d/,
  );
  assert.match(stdout, /passes 1 case that an earlier run failed/);
  assert.match(stdout, /Run-time checks of bounds and overflow found nothing/);
  assert.equal(status, 0);
});

test("a program that is right by luck is not called right", (t) => {
  const options = ["--json", "--cases", "40", "--time", "600"];
  const lucky = RIGHT.replace("owners[100]", "owners[99], spare");
  const { status, report } = stressSource(t, "a.cpp", lucky, { options });
  assert.deepEqual([status, report.result, report.cards], [1, "undefined-behaviour", 100]);
  assert.equal(report.printed, report.expected);
  assert.match(report.cause, /uses index 99 of an array of 99/);
  assert.match(report.fix.changes[0].before, /owners\[99\]/);
});

test("a fault gives clues, its line, and a fix that patch applies", (t) => {
  const folder = scratch(t);
  const onlyInVariants = '#ifndef __OPTIMIZE__\nFILE* mine = fopen("mine", "w");\n#endif\n';
  const faulty = RIGHT.replace("int gain =", "short gain =") + onlyInVariants;
  const line = faulty.slice(0, faulty.indexOf("short gain")).split("\n").length;
  const options = ["--json", "--time", "600"];
  const { status, report } = stressSource(t, "a.cpp", faulty, { options, folder });
  assert.deepEqual([status, report.result, report.fix.line], [1, "wrong-answer", line]);
  assert.equal(report.suspects[0].line, line);
  assert.match(report.clues.join(), /32,76/);
  assert.ok(!existsSync(join(folder, "mine")), "a trial edit ran among the user's files");
  execFileSync("patch", ["a.cpp"], { cwd: folder, input: report.fix.diff });
  assert.equal(readFileSync(join(folder, "a.cpp"), "utf8"), report.fix.source);
});

test("a compiler's errors and a traceback are shown, and marked on their lines", (t) => {
  const undeclared = "int main() {\n\treturn y;\n}\n";
  const { status, stdout, stderr } = stressSource(t, "a.cpp", undeclared);
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /does not compile\.\n(.*\n)?main\.cpp:2:9: error/);
  for (const [source, result, line, message] of [
    ["x = 1\ndef f(:\n", "compile-error", 2, /^SyntaxError/],
    ["def f():\n  return [][0]\nf()\n", "crash", 2, /^IndexError/],
  ]) {
    const { report } = stressSource(t, "a.py", source, ONCE);
    assert.deepEqual([report.result, report.marks.map((mark) => mark.line)], [result, [line]]);
    assert.match(report.marks[0].message, message);
  }
});

test("a source reads alike however it was saved", (t) => {
  const text = '# coding: shift_jis\r\nprint(len("表") - 1)\r\n';
  const [before, after] = text.split("表").map((part) => Buffer.from(part));
  for (const bytes of [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.concat([before, Buffer.from([0x95, 0x5c]), after]),
  ]) {
    const { report } = stressSource(t, "A.PY", bytes, ONCE);
    assert.deepEqual([report.result, report.printed, report.expected], ["passed", "0\n", "0\n"]);
  }
});

test("a library that this machine lacks is not held against the program", (t) => {
  const { status, report } = stressSource(t, "a.cpp", "#include <atcoder/absent>\n", ONCE);
  assert.deepEqual([status, report.result, report.marks], [2, "unsupported", []]);
  assert.match(report.cause, /no fault of its own.*lacks atcoder\/absent/);
});

test("a memory hog is stopped by name", (t) => {
  const hog = "import time\nkept = b'x' * (1100 << 20)\ntime.sleep(1000)\n";
  const { report } = stressSource(t, "a.py", hog, ONCE);
  assert.equal(report.result, "too-much-memory");
  assert.match(report.cause, /1,024 MiB/);
});

test("a solution of the other game is said to look like one", (t) => {
  const { report } = stressSource(t, "a.py", 'print("A wins.")\n', ONCE);
  assert.match(report.remarks.join(), /may be a solution of Speed/);
});

test("what cannot be tested is refused, with the way on", (t) => {
  for (const [name, source, given, message] of [
    ["Main.java", "class Main {}", {}, /is Java.*-- java Main/],
    ["main.rs", "fn main() {}", {}, /--language cpp.*-- \.\/main/],
    ["a.cpp", "\n", {}, /a\.cpp is empty/],
    ["a.cpp", RIGHT, { env: { PATH: "/absent", CXX: "" } }, /No C\+\+ compiler was found/],
    ["a.cpp", RIGHT, { env: { CXX: "true" } }, /true is not a working C\+\+ compiler/],
    ["a.py", "print(0)", { env: { PATH: "/absent" } }, /No working python3/],
    ["a.py", "print(0)", { options: ["--", "cat"] }, /either --source FILE.*or your own command/],
    ["a.py", "print(0)", { options: ["--only", "a.py"] }, /a\.py: Line 1, column 1/],
  ]) {
    const { status, stdout, stderr } = stressSource(t, name, source, given);
    assert.deepEqual([status, stdout], [2, ""], stderr);
    assert.match(stderr, message);
  }
});

test("an interrupted test leaves no temporary folder", { timeout: 200_000 }, async (t) => {
  const folder = scratch(t);
  const temporary = join(folder, "temporary");
  mkdirSync(temporary);
  writeFileSync(join(folder, "a.py"), "import time\nopen('ran', 'w')\ntime.sleep(1000)\n");
  const args = ["stress", "speed", "--source", "a.py", "--timeout", "1000"];
  const { child, exited } = start(t, args, { cwd: folder, env: { TMPDIR: temporary } });
  while (!existsSync(join(folder, "ran"))) await sleep(20, undefined, { signal: t.signal });
  assert.equal(readdirSync(temporary).length, 1);
  child.kill("SIGINT");
  await exited;
  while (readdirSync(temporary).length > 0) await sleep(20, undefined, { signal: t.signal });
});
