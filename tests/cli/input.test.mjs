import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { plyground, program, scratch } from "./plyground.mjs";

const TEXT = "入力例 1\r\n１ 1\r\n5\r\n3\r\n";

test("UTF-16 and Shift_JIS read like UTF-8", () => {
  const utf16 = Buffer.from(`\ufeff${TEXT}`, "utf16le");
  const shiftJis = Buffer.from("93fc97cd97e120310d0a825020310d0a350d0a330d0a", "hex");
  // An ideographic space has its zero byte on the other side than ASCII has.
  const spaced = Buffer.from("\ufeff\u30001 1 5 3", "utf16le");
  const wide = [
    utf16,
    utf16.subarray(2),
    Buffer.from("1 1 5 3", "utf16le"),
    spaced,
    spaced.subarray(2),
  ];
  const bigEndian = wide.map((bytes) => Buffer.from(bytes).swap16());
  for (const input of [TEXT, ...wide, ...bigEndian, shiftJis]) {
    assert.equal(plyground(["invisible"], { input }).stdout, "2\n");
  }
  const stray = plyground(["invisible"], { input: "1 1\n5\n3\0\n" });
  assert.match(stray.stderr, /:3:1|Line 3/);
  const binary = plyground(["invisible"], { input: Buffer.from([0x81, 0x7f, 0xff]) });
  assert.equal(binary.status, 2);
  assert.match(binary.stderr, /not text in UTF-8, UTF-16 or Shift_JIS/);
});

test("an input past the limit is refused by name, under a cap on memory", (t) => {
  const path = join(scratch(t), "huge.in");
  writeFileSync(path, "");
  truncateSync(path, 257 << 20);
  for (const [kilobytes, line] of [
    [60_000, '"$0" speed "$1"'],
    [600_000, 'cat "$1" | "$0" speed'],
  ]) {
    const script = `ulimit -v ${kilobytes}; ${line}`;
    const { status, stderr } = spawnSync("sh", ["-c", script, program, path], { encoding: "utf8" });
    assert.equal(status, 2);
    assert.match(stderr, /limit of 256 MiB/);
  }
});

test("a missing file, a wrong flag and no command are all status 2, on stderr", () => {
  for (const args of [["speed", "no-such-file"], ["speed", "--nonsense"], [], ["territory"]]) {
    const { status, stdout, stderr } = plyground(args);
    assert.deepEqual([status, stdout, stderr.length > 0], [2, "", true], args.join(" "));
  }
});

test("running out of memory is an error, not a crash", () => {
  const script = 'ulimit -v 60000; yes | "$0" speed';
  const { status, stderr } = spawnSync("sh", ["-c", script, program], { encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /not enough memory/);
});

test("a missing or misspelt command gets the list of those that there are", () => {
  assert.match(plyground([]).stderr, /invisible .*territory /s);
  assert.match(plyground(["territory", "replya"]).stderr, /"replya" is not a command.*replay /s);
});

test("standard input cannot be two inputs", () => {
  for (const [args, input] of [
    [["speed", "--check", "-"], "1 SA 1 C2"],
    [["territory", "replay", "--field", "-"], "a,0,0\n0,0,0\n0,0,b"],
    [["link", "-", "--field", "-"], "a,0,0\n0,0,0\n0,0,b"],
  ]) {
    assert.match(plyground(args, { input }).stderr, /cannot both come from standard input/);
  }
});

test("an output that is a symbolic link is written through, not replaced", (t) => {
  const cwd = scratch(t);
  symlinkSync("target.in", join(cwd, "link.in"));
  plyground(["stress", "invisible", "--out", "link.in", "--", "false"], { cwd });
  assert.match(readFileSync(join(cwd, "target.in"), "utf8"), /^1 1\n/);
});

test("PLYGROUND_LANG=ja gives Japanese errors", () => {
  assert.match(plyground(["link"], { env: { PLYGROUND_LANG: "ja" } }).stderr, /入力が空です/);
});

test("a sample that is copied with its output is held against the answer", () => {
  const speed = plyground(["speed"], { input: "1\nSA\n1\nC2\n0\nSample Output\nB wins.\n" });
  assert.equal(speed.stdout, "A wins.\n");
  assert.match(speed.stderr, /first differs from the sample output at deal 1/);
  const invisible = plyground(["invisible"], { input: "1 1\n5\n3\nSample Output\n4\n" });
  assert.equal(invisible.stdout, "2\n");
  assert.match(invisible.stderr, /output is 4, but the answer for these cards is 2/);
});
