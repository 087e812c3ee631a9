import { execFileSync } from "node:child_process";

/** The medians of a command's runs on an input. It must exit with `status` each time. */
export function measure(input, command, { status = 0, times = 5 } = {}) {
  const runs = Array.from({ length: times }, () =>
    String(execFileSync("build/native/bin/measure", [input, ...command], { stdio: "pipe" }))
      .split(" ")
      .map(Number),
  );
  if (runs.some((run) => run[3] !== status)) {
    throw new Error(`${command.join(" ")} did not exit with status ${status}`);
  }
  const median = (column) => runs.map((run) => run[column]).sort((a, b) => a - b)[times >> 1];
  return { seconds: median(0), megabytes: median(1) / 1024, cpuSeconds: median(2) };
}
