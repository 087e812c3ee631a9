import assert from "node:assert/strict";
import { test } from "node:test";
import { inWasm, native, workloads } from "../bench/builds.mjs";

test("seeded work gives the same digests natively and in wasm", () => {
  const lines = workloads.map((each) => `${each.name} ${inWasm(each, (run) => run())}`);
  assert.ok(lines.length > 0);
  assert.deepEqual(lines, native("--digests").trim().split("\n"));
});
