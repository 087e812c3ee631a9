// What the sandbox runs, how it says that a run ended, and whom it blames.
import { includesOnlyC } from "../../web/runner/cpp/adaptation.ts";
import { EditedSource } from "../../web/runner/cpp/edits.ts";
import { tokenise } from "../../web/runner/cpp/tokens.ts";
import { widenLongs, widenSizes } from "../../web/runner/cpp/widen.ts";
import { COMPILER_SECONDS } from "../../web/runner/limits.ts";
import { run } from "./bare_sandbox.mjs";
import { C_STYLE_CPP, CONTEST_CPP, CONTEST_PYTHON, FEW_HEADERS_CPP } from "./contest_programs.mjs";
import { expect, test, watchNextCall } from "./runner_fixtures.mjs";

const environment = ["NAME=value"];

const prints = (word) => `#include <cstdio>\nint main() { puts("${word}"); }`;
const takePhases = (page) =>
  page.evaluate(() => window.progress.splice(0).map(({ phase }) => phase));

/** Each is a statement, its status, its cause, and something that standard error then holds. */
const CPP_ENDINGS = [
  ["std::exit(3)", "crashed", ["process:exited", 3]],
  ["assert(zero)", "crashed", ["runner:aborted"], "Assertion failed: zero"],
  ["v.at(5)", "crashed", ["runner:uncaught"], "std::out_of_range"],
  ["v[5] = 1", "crashed", ["runner:aborted"], "vector[] index out of bounds"],
  ["return 5 / zero", "crashed", ["runner:bad_division"], "runtime error: division by zero"],
  ["return *(int*)-8", "crashed", ["runner:bad_access"]],
  ["endless(0)", "crashed", ["runner:stack_full", 256]],
  ["large(0)", "crashed", ["runner:stack_full", 256]],
  ["for (;;) *new char[1 << 20] = 1", "too-much-memory", ["runner:memory_full", 1024]],
  ['for (;;) puts("flood")', "too-much-output"],
  ["for (;;) fwrite(block, 1, 1 << 20, stderr)", "too-much-output", ["runner:error_flood", 256]],
  ["long a = 1L; table[27 + zero] = a", "succeeded", undefined, ":23: runtime error: index 27 out"],
  ["short s = 40000 + zero", "succeeded", undefined, "of value 40000 to type 'short'"],
  ["return INT_MAX + ++zero, 0", "succeeded", undefined, "overflow: 2147483647 + 1 cannot"],
  ['std::thread([] { fputs("in", stderr); }).join()', "succeeded", undefined, "in"],
];

const ENDING_CPP = `#include <bits/stdc++.h>
int table[27], zero;
char block[1 << 20];
int endless(int n) { return endless(n + 1) + 1; }
int large(int n) { int local[100000]; local[0] = n; return large(n + 1) + local[0]; }
int main() { std::vector<int> v(3); int way; scanf("%d", &way); switch (way) {
${CPP_ENDINGS.map(([code], way) => `case ${String(way).padEnd(2)}:{${code};} break;`).join("\n")}
default: std::cout << "before" << std::endl; for (;;) {}
}}`;

const PYTHON_ENDINGS = [
  ["1 / 0", "crashed", ["process:exited", 1], 'File "main.py", line 5, in <module>'],
  ['sys.exit("bye")', "crashed", ["process:exited", 1], "bye"],
  ["endless()", "crashed", ["process:exited", 1], "RecursionError"],
  ["import nmupy", "crashed", ["process:exited", 1], "ModuleNotFoundError"],
  ["import js", "crashed", ["process:exited", 1], "ModuleNotFoundError"],
  ["import numpy", "unsupported", ["runner:missing_module", "numpy"]],
  ["import pypyjit", "unsupported", ["runner:missing_module", "pypyjit"]],
  ["from __pypy__.builders import x", "unsupported", ["runner:missing_module", "__pypy__"]],
  ["os.fork()", "unsupported", ["runner:missing_feature", "os.fork()"]],
  ['open("left", "w")', "unsupported", ["runner:missing_feature", 'open("left", "w")']],
  ["len(range(1 << 40))", "unsupported", ["runner:narrow_index"]],
  ['while True: print("flood")', "too-much-output"],
  ["while True: os.write(2, bytes(1 << 20))", "too-much-output", ["runner:error_flood", 256]],
  ["os._exit(0)", "succeeded"],
  ["bytearray(1100 << 20)", "too-much-memory", ["runner:memory_full", 1024]],
];

const ENDING_PYTHON = `import os, sys
def endless(): endless()
way = int(input())
${PYTHON_ENDINGS.map(([code], way) => `if way == ${way}:\n  ${code}`).join("\n")}`;

async function expectEndings(page, language, text, endings) {
  for (const [way, [code, status, cause, errors = ""]] of endings.entries()) {
    const result = await run(page, language, text, { build: "checked", input: `${way}\n` });
    expect([result.status, result.cause], code).toEqual([status, cause]);
    expect(result.errors, code).toContain(errors);
    expect(result.output.length).toBeLessThanOrEqual(1 << 20);
    expect(result.errors.length).toBeLessThanOrEqual(1 << 14);
  }
}

test("ordinary C++ prints what it prints under g++", async ({ bare: { page } }) => {
  test.slow();
  for (const { text, input = "", output } of [CONTEST_CPP, FEW_HEADERS_CPP, C_STYLE_CPP]) {
    const result = await run(page, "cpp", text, { build: "as-judged", input, environment });
    expect(result).toMatchObject({ status: "succeeded", output, errors: "" });
  }
});

test("each end of a C++ run is named", async ({ bare: { page } }) => {
  await expectEndings(page, "cpp", ENDING_CPP, CPP_ENDINGS);
});

test("an endless loop is stopped, and the page and the build outlive it", async ({ bare }) => {
  const { page } = bare;
  const again = (options) => run(page, "cpp", ENDING_CPP, { build: "checked", ...options });
  await again({ input: "0" });
  await page.evaluate(() => window.progress.splice(0));
  const execution = await watchNextCall(page, "execute");
  const stopped = again({ input: "99" }).catch(String);
  await execution.evaluate(({ called }) => called);
  await page.evaluate(() => window.sandbox.stop());
  expect(await stopped).toContain("AbortError");
  await expect.poll(() => execution.evaluate(({ ended }) => ended)).toBe(true);

  // However busy the machine, some limit is long enough for the first line.
  let timeLimitMs = 100;
  await expect(async () => {
    timeLimitMs *= 2;
    const result = await again({ input: "99", timeLimitMs });
    expect(result).toMatchObject({ status: "timed-out", output: "before\n" });
  }).toPass();
  expect((await again({ input: "0" })).cause).toEqual(["process:exited", 3]);
  expect(await page.evaluate(() => window.progress)).toEqual([]);
});

test("a program that cannot be built is blamed only for its own faults", async ({ bare }) => {
  const refusals = [
    ["int main() { long a = 1L; f(); }", "not-built", undefined, "main.cpp:1:27: error:"],
    ["#include <iostrem>\nint main() {}", "not-built", undefined, "'iostrem' file not found"],
    ["#include <bits/std++.h>\nint main() {}", "not-built", undefined, "file not found"],
    ["int main() { __gdc(4, 6); _MAX; __builtin_popcont(1); }", "not-built", undefined, "__gdc"],
    ["extern int _n, sign; int main() { return _n + sign; }", "not-built", undefined, "undefined"],
    ["int main() { _mm_pause(); }", "unsupported", ["runner:missing_feature", "_mm_pause"]],
    ["int mian() { return 0; }", "not-built", undefined, "undefined symbol: main"],
    [
      "#include <atcoder/all>\nint main() { atcoder::dsu sets(3); }",
      "unsupported",
      ["runner:missing_header", "atcoder/all"],
    ],
    [
      "int main() { __gnu_pbds::gp_hash_table<int, int> table; }",
      "unsupported",
      ["runner:missing_feature", "__gnu_pbds::gp_hash_table"],
    ],
    [
      "int main() { long* end = new decltype(ftell(stdin)); }",
      "unsupported",
      ["runner:narrow_long"],
    ],
    ["int a[1 << 20][1 << 20]; int main() {}", "too-much-memory", ["runner:memory_full", 1024]],
  ];
  for (const [text, status, cause, errors = ""] of refusals) {
    const result = await run(bare.page, "cpp", text);
    expect([result.status, result.cause], text).toEqual([status, cause]);
    expect(result.errors).toContain(errors);
  }
});

test("the small precompiled header is only for programs that it has every header of", () => {
  const takes = (name) => includesOnlyC(`#include <cstdio>\n#include${name}\n`);
  const names = [
    "<cstring>",
    "<string.h>",
    "<ctype.h>",
    "<string>",
    "<limits>",
    "<ctime>",
    '"a.h"',
  ];
  expect(names.filter(takes)).toEqual(["<cstring>", "<string.h>", "<ctype.h>"]);
});

test("only a plain long, and what goes with it, is widened", () => {
  const widened = (text) => {
    const tokens = tokenise(text);
    return new EditedSource(text, [...widenLongs(tokens), ...widenSizes(tokens)]).text;
  };
  for (const text of [
    "long long a; long double b; long int long c; unsigned long const long d; belong; 1LL; 1.0L;",
    `"long" '"' // long\n/* long */ R"x(long)" long)x"`,
    "#define long int64_t\nlong a;",
    "template <class T, size_t N> size; v.size().first",
    "struct hash<string>; struct std::hash<std::pair<A, B>>; hash < limit",
  ]) {
    expect(widened(text)).toBe(text);
  }
  expect(widened("#define L long\nlong int a = 0x1Ful + 1'000L + atol(s);")).toBe(
    "#define L long long\nlong long int a = 0x1FuLL + 1'000LL + atoll(s);",
  );
});

test("ordinary Python runs, and starts clean each time", async ({ bare: { page } }) => {
  const { text, input, output } = CONTEST_PYTHON;
  const first = await run(page, "python", text, { input, environment });
  expect(first).toMatchObject({ status: "succeeded", output, errors: "" });
  const second = await run(page, "python", text, { input });
  expect(second.output).toBe(output.replace("value", "None"));
});

test("each end of a Python run is named", async ({ bare: { page } }) => {
  await expectEndings(page, "python", ENDING_PYTHON, PYTHON_ENDINGS);
  const unclosed = await run(page, "python", "pass\nprint(1");
  expect(unclosed.status).toBe("not-built");
  expect(unclosed.errors).toMatch(/File "main.py", line 2.*SyntaxError/s);
});

test("building a program runs none of it, and gives the refusal that a run would", async ({
  bare: { page },
}) => {
  const build = (text) =>
    page.evaluate(
      (text) => window.sandbox.build({ language: "python", text, build: "quick" }),
      text,
    );
  expect((await build("raise SystemExit(3)")).status).toBe("succeeded");
  await page.evaluate(() => window.progress.splice(0));
  expect((await run(page, "python", "raise SystemExit(3)")).status).toBe("crashed");
  expect(await page.evaluate(() => window.progress)).toEqual([]);
  expect((await build("print(1")).errors).toContain("SyntaxError");
});

test("either end of standard error can be kept", async ({ bare: { page } }) => {
  const text = 'int main() { for (int n = 0; n < 10000; n++) fprintf(stderr, "%d\\n", n); }';
  expect((await run(page, "cpp", text, { errorLimit: 10 })).errors).toBe("9998\n9999\n");
  expect((await run(page, "cpp", text, { firstErrors: 5 })).errors).toBe("0\n1\n2");
});

test("a build made ahead is used, and gives way to another program's", async ({
  bare: { page },
}) => {
  await page.evaluate(
    (text) => window.sandbox.build({ language: "cpp", text, build: "quick" }),
    prints("installed"),
  );
  await page.evaluate((text) => window.sandbox.warmUp("cpp", text), prints("ahead"));
  await takePhases(page);
  expect((await run(page, "cpp", prints("ahead"), { build: "as-judged" })).output).toBe("ahead\n");
  expect(await takePhases(page)).toEqual([]);

  const overtaken = await watchNextCall(page, "compile", { isHeld: true });
  await page.evaluate((text) => {
    for (let count = 0; count < 2; count++) window.sandbox.warmUp("cpp", text);
  }, prints("overtaken"));
  await overtaken.evaluate(({ called }) => called);
  const next = await watchNextCall(page, "compile");
  const pressed = run(page, "cpp", prints("pressed"));
  await expect.poll(() => overtaken.evaluate(({ ended }) => ended)).toBe(true);
  expect((await next.evaluate(({ called }) => called)).text).toBe(prints("pressed"));
  expect((await pressed).output).toBe("pressed\n");
});

test("a build made ahead that runs out of time is not made again by the press", async ({
  bare: { page },
}) => {
  const text = prints("slow");
  const press = () => run(page, "cpp", text, { build: "as-judged" });
  await run(page, "cpp", "#include <cstdio>\nint main() {}");
  await watchNextCall(page, "compile", { isHeld: true });
  await page.frames()[1].evaluate((limitMs) => {
    const plain = setTimeout;
    window.setTimeout = (action, ms) => {
      if (ms === limitMs) window.setTimeout = plain;
      return plain(action, ms === limitMs ? 0 : ms);
    };
  }, COMPILER_SECONDS * 1000);
  await page.evaluate((source) => void window.sandbox.warmUp("cpp", source), text);
  expect((await press()).cause?.[0]).toBe("runner:compiler_stopped");
  // The machine may only have been busy, so the visitor can ask for another try.
  expect((await press()).output).toBe("slow\n");
});
