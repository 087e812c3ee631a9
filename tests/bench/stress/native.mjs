// Programs under the machine's own g++ and python3.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as cli from "../../cli/plyground.mjs";

const JUDGE_FLAGS = ["-O2", "-std=gnu++20", "-DONLINE_JUDGE", "-w"];

/** Removed on exit. */
export const folder = mkdtempSync(join(tmpdir(), "plyground-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

function saveSource({ source, extension }) {
  const path = join(folder, `main${extension}`);
  writeFileSync(path, source);
  return path;
}

/** Builds a program as a judge does, and gives the command that runs it. */
export function build(program) {
  const path = saveSource(program);
  if (program.language === "python") return ["python3", path];
  const executable = join(folder, "main");
  execFileSync("g++", [...JUDGE_FLAGS, path, "-o", executable], { stdio: "pipe" });
  return [executable];
}

const stressArguments = (game) => ["stress", game, "--out", join(folder, "failure.in")];

/** The report of `plyground stress --source`, with the `seconds` that it took. */
export function stressNatively(program, { cases } = {}) {
  const args = [...stressArguments(program.game), "--json", "--source", saveSource(program)];
  if (cases) args.push("--cases", String(cases));
  const start = performance.now();
  const { stdout, stderr } = cli.plyground(args, { timeout: undefined });
  const seconds = (performance.now() - start) / 1000;
  if (!stdout) throw new Error(`no report on ${program.name}:\n${stderr}`);
  return { ...JSON.parse(stdout), seconds };
}

/**
 * The seconds from the start of the build until `plyground stress -- COMMAND` has shrunk a failure,
 * which is when it turns to the diagnosis.
 */
export async function timeNatively(program) {
  const start = performance.now();
  const args = [...stressArguments(program.game), "--", ...build(program)];
  const env = { ...process.env, LC_ALL: "C" };
  const child = spawn(cli.program, args, { env, stdio: ["ignore", "ignore", "pipe"] });
  let seconds;
  child.stderr.on("data", (text) => {
    if (seconds || !text.includes("failures share")) return;
    seconds = (performance.now() - start) / 1000;
    child.kill();
  });
  await once(child, "close");
  if (!seconds) throw new Error(`no failure of ${program.name} was shrunk`);
  return seconds;
}
