// Programs that wait for their input, for the sandbox's tests in each browser.
import assert from "node:assert/strict";

/** Each keeps a sum, and what it first read from the clock and as random bytes. */
const ADDERS = {
  python: `import os, sys, time
start, total = (time.time_ns(), os.urandom(8).hex()), 0
print("ready", file=sys.stderr)
while line := input():
    total += 100 // int(line)
    print(total, *start, flush=True)
    print("after", line, file=sys.stderr)
    while line == "7": pass`,
  cpp: `#include <stdio.h>
#include <time.h>
#include <unistd.h>
int main() {
  timespec start; clock_gettime(CLOCK_MONOTONIC, &start);
  unsigned random; getentropy(&random, sizeof random);
  fputs("ready\\n", stderr);
  for (int total = 0, n; scanf("%d", &n) == 1;) {
    printf("%d %d %u\\n", total += 100 / n, (int)start.tv_nsec, random); fflush(stdout);
    fprintf(stderr, "after %d\\n", n);
    while (n == 7) {}
  }
}`,
};

/** Starts a process for each script, and gives them their lines by turns. Returns their results. */
const converse = (page, program, scripts) =>
  page.evaluate(
    async ([given, allLines]) => {
      const limits = { environment: [], outputLimit: 1 << 20, errorLimit: 1 << 14 };
      const talk = async (lines) => {
        const process = await window.sandbox.start(given);
        if (!process.tell) throw new Error(`not started: ${JSON.stringify(process)}`);
        const results = [];
        for (const line of lines) {
          const timeLimitMs = line === "7" ? 4000 : 60_000;
          results.push(await process.tell({ input: `${line}\n`, timeLimitMs, ...limits }));
        }
        process.end();
        return results;
      };
      return Promise.all(allLines.map(talk));
    },
    [program, scripts],
  );

export async function checkDialogues(page, language) {
  const program = { language, text: ADDERS[language], build: "quick" };
  const [kept, crashed, hung] = await converse(page, program, [
    ["1", "2", "4"],
    ["10", "0"],
    ["20", "7"],
  ]);
  const start = kept[0].output.slice("100".length);
  assert.deepEqual(
    kept.map(({ output, errors, isWaiting }) => [output, errors, isWaiting]),
    [
      [`100${start}`, "ready\nafter 1\n", true],
      [`150${start}`, "after 2\n", true],
      [`175${start}`, "after 4\n", true],
    ],
  );
  assert.deepEqual([crashed[1].status, crashed[1].isWaiting], ["crashed", false]);
  assert.deepEqual([hung[1].status, hung[1].errors], ["timed-out", "after 7\n"]);

  // In a worker that was left waiting, if the toolchain keeps one.
  const [[again]] = await converse(page, program, [["50"]]);
  assert.match(again.output, /^2 /);
  assert.notEqual(again.output, `2${start}`);
}
