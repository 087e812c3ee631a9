import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse, review } from "../../build/wasm/npm/index.js";
import { plyground } from "../cli/plyground.mjs";

const field = plyground(["gen", "territory", "--seed", "3", "--size", "11"]).stdout;

test("an analysis is the same natively and in WebAssembly", () => {
  const args = ["territory", "analyse", "--turns", "30", "--budget", "10", "--json"];
  const native = JSON.parse(plyground(args, { input: field }).stdout);
  assert.deepEqual(analyse(field, { turns: 30, budget: 10 }), native);
});

test("an analysis reports as it goes, and stops on false or an exception", () => {
  const reports = [];
  const last = analyse(field, { turns: 4, onProgress: (soFar) => reports.push(soFar) < 2 });
  assert.equal(reports.length, 2);
  assert.deepEqual(last, reports[1]);
  const onProgress = () => assert.fail("from the caller");
  assert.throws(() => analyse(field, { turns: 4, onProgress }), /from the caller/);
  assert.throws(() => analyse(field, { budget: 0 }), RangeError);
});

test("a review is the same natively and in WebAssembly, and begins with a whole graph", () => {
  const games = ["--size", "9", "--masons", "2", "--turns", "10", "--seeds", "1", "--json"];
  const [{ link }] = JSON.parse(
    plyground(["territory", "arena", "still", "greedy", ...games]).stdout,
  ).games;
  const native = plyground(["territory", "review", link, "--budget", "40", "--json"]).stdout;
  assert.deepEqual({ ...review(link, { budget: 40 }), horizon: 3 }, JSON.parse(native));
  const first = review(link, { onProgress: () => false });
  assert.deepEqual([first.finished, first.values.length, first.losses[0]], [false, 11, null]);
});
