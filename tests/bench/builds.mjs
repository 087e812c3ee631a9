// The workloads in both builds.
import { execFileSync } from "node:child_process";
import createModule from "../../build/wasm/modules/bench.mjs";

const module = await createModule();

/** `{name, unit, units, baseline}` for each. */
export const workloads = module.listWorkloads();

export function native(...args) {
  const options = { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  return execFileSync("build/native/bin/benchmarks", args, options);
}

/** Calls `use` with a function that runs the workload once in wasm, and returns its digest. */
export function inWasm(workload, use) {
  const prepared = new module.Prepared(workloads.indexOf(workload));
  const result = use(() => prepared.run());
  prepared.delete();
  return result;
}
