import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { program } from "../cli/plyground.mjs";
import { inWasm, native, workloads } from "./builds.mjs";
import { limits, MEMORY_CAP_MEGABYTES } from "./limits.mjs";
import { measure } from "./measure.mjs";
import { processes } from "./processes.mjs";
import { duration, heading, row, times } from "./tables.mjs";

const USAGE = `Usage: ./run bench [PREFIX] [--baseline NAME=COMMAND]...

Prints Markdown tables of the workloads and whole commands whose names start with PREFIX.
A baseline is any program that reads the same standard input as the command NAME, one of:
  ${processes.map(({ name }) => name).join(", ")}

  ./run bench speed --baseline 'speed=java -cp classes Main'

Four slow benchmarks run only by name, and each has a --help of its own:
  blocking   how long the largest inputs hold the page up
  faults     how many planted faults are caught, located and fixed
  page-time  the page's time to a shrunk case, against g++ and the command line
  verdicts   whether programs get the same verdict in the page as natively`;

const LEAST_SECONDS = 0.5;

function nativeSeconds({ name }) {
  const flags = [`--benchmark_filter=^${name}$`, "--benchmark_format=json"];
  return JSON.parse(native(...flags)).benchmarks[0].cpu_time / 1e9;
}

function wasmSeconds(run) {
  const cpuSeconds = () => process.threadCpuUsage().user / 1e6;
  run(); // lets the optimising compiler in
  const start = cpuSeconds();
  let runs = 0;
  for (; cpuSeconds() - start < LEAST_SECONDS; runs++) run();
  return (cpuSeconds() - start) / runs;
}

function printWorkloads(chosen) {
  heading("Workload", "Per", "Native", "Wasm", "Wasm / native", "Against its baseline");
  const perUnit = new Map(chosen.map((each) => [each.name, nativeSeconds(each) / each.units]));
  for (const workload of chosen) {
    const { name, unit, units, baseline } = workload;
    const ours = perUnit.get(name);
    const wasm = inWasm(workload, wasmSeconds) / units;
    const gain = perUnit.has(baseline) ? times(perUnit.get(baseline) / ours) : "";
    row(name, unit, duration(ours), duration(wasm), times(wasm / ours), gain);
  }
}

function printProcesses(chosen, baselines) {
  heading("Command", "Input", "Time", "Peak memory", "Baseline", "Ratio");
  for (const { name, what, args, input } of chosen) {
    const path = input();
    const { seconds, megabytes } = measure(path, [program, ...args]);
    const theirs = baselines.has(name) && measure(path, baselines.get(name)).seconds;
    const against = theirs ? [duration(theirs), times(theirs / seconds)] : ["", ""];
    row(name, what, duration(seconds), `${megabytes.toFixed(1)} MB`, ...against);
  }
}

function printLimits(chosen) {
  heading("Case", "Input", "CPU time", "Peak memory");
  const capped = ["sh", "-c", `ulimit -v ${MEMORY_CAP_MEGABYTES << 10}; exec "$0" "$@"`, program];
  for (const { name, what, args, input, status } of chosen) {
    const { cpuSeconds, megabytes } = measure(input(), [...capped, ...args], { status, times: 1 });
    row(name, what, duration(cpuSeconds), `${megabytes.toFixed(1)} MB`);
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { baseline: { type: "string", multiple: true, default: [] }, help: { type: "boolean" } },
});
const baselines = new Map(
  values.baseline.map((text) => {
    const [name, command = ""] = text.split(/=(.*)/s);
    return [name, command.split(/\s+/)];
  }),
);
const unknown = [...baselines.keys()].some((name) => !processes.some((each) => each.name === name));
if (values.help || unknown) {
  console.log(USAGE);
  process.exit(unknown ? 2 : 0);
}

const wanted = ({ name }) => name.startsWith(positionals[0] ?? "");
console.log(`${cpus()[0].model}, Node ${process.version}`);
for (const [all, print] of [
  [processes, (chosen) => printProcesses(chosen, baselines)],
  [limits, printLimits],
  [workloads, printWorkloads],
]) {
  if (all.some(wanted)) print(all.filter(wanted));
}
