// Runs the two kinds of command block that docs/building.md describes.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";

const MOST_MILLISECONDS = 240_000;

/** Gives `{status, output}` once the script ends, and interrupts it as soon as `isDone(output)`. */
function bash(script, options, isDone = () => false) {
  const child = spawn("bash", ["-eo", "pipefail", "-c", `exec 2>&1\n${script}`], {
    ...options,
    stdio: ["ignore", "pipe", "inherit"],
    detached: true,
  });
  const signal = (name) => {
    try {
      process.kill(-child.pid, name);
    } catch {
      // Nothing of its process group is left.
    }
  };
  const timer = setTimeout(signal, MOST_MILLISECONDS, "SIGKILL");
  let output = "";
  let interrupted = false;
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
    if (interrupted || !isDone(output)) return;
    interrupted = true;
    signal("SIGTERM");
  });
  child.on("exit", (status) => status && signal("SIGTERM"));
  return new Promise((done) =>
    child.on("close", (status) => {
      clearTimeout(timer);
      done({ status, output });
    }),
  );
}

export async function runScript(script, options) {
  const { status, output } = await bash(script, options);
  assert.equal(status, 0, `${script}\n${output}`);
}

/** The lines in their order, with any others between. `…` is any text, and a port any port. */
function patternOf(lines) {
  const source = (line) =>
    line
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
      .replaceAll("…", ".*")
      .replace(/(?<=localhost:)\d+/g, "\\d+");
  return new RegExp(lines.map((line) => `^${source(line)}$`).join("[^]*"), "m");
}

export async function runTranscript(transcript, options) {
  for (const exchange of transcript.split(/^\$ /m).slice(1)) {
    const [command, ...shown] = exchange.trimEnd().split("\n");
    // This is that very run.
    if (/^\.\/run test *(#|$)/.test(command)) continue;
    assert.ok(shown.length > 0, `${command} shows no output, so it belongs in an sh block`);
    const pattern = patternOf(shown);
    const { output } = await bash(command, options, (sofar) => pattern.test(sofar));
    assert.match(output, pattern, command);
  }
}
