// What the black-box tests of the command line share.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");
export const program = process.env.PLYGROUND_PROGRAM ?? join(root, "dist/bin/plyground");

const PATIENCE_MS = 240_000;

/** The path of an official case, such as "speed/edge.in". */
export const shared = (name) => join(root, "../shared/cases", name);

/** Test options that skip, saying so, where the official cases are absent. */
export const needsShared = { skip: !existsSync(shared("")) && "../shared/cases is absent" };

/** Runs the program to its end: `{status, stdout, stderr}`. Options are spawnSync's, as `input`. */
export function plyground(args, { env, ...options } = {}) {
  return spawnSync(program, args, {
    input: "",
    encoding: "utf8",
    timeout: PATIENCE_MS,
    maxBuffer: 1 << 28,
    env: { ...process.env, ...env },
    ...options,
  });
}

/** Starts the program, which is killed when test `t` ends. `await waitFor(/x/)` gives the match. */
export function start(t, args, { env, ulimit, ...options } = {}) {
  const limited = ulimit ? ["sh", "-c", `ulimit ${ulimit} && exec "$@"`, "sh"] : [];
  const [file, ...words] = [...limited, program, ...args];
  const child = spawn(file, words, { env: { ...process.env, ...env }, ...options });
  const output = { stdout: "", stderr: "" };
  const exited = new Promise((done) => child.on("close", done));
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
      child.emit("output");
    });
  }
  const waitFor = (pattern) =>
    new Promise((found, failed) => {
      const look = () => {
        const match = pattern.exec(output.stdout) ?? pattern.exec(output.stderr);
        if (match) found(match);
      };
      child.on("output", look);
      const fail = (what) => failed(new Error(`${what} before ${pattern}:\n${output.stderr}`));
      exited.then(() => fail("ended"));
      setTimeout(() => fail("timed out"), PATIENCE_MS).unref();
      look();
    });
  t.after(() => child.kill("SIGKILL"));
  return { child, output, exited, waitFor };
}

/** An empty folder that is removed when test `t` ends. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "plyground-"));
  // A server may still be writing to it, since hooks run in the order in which they were added.
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}
