// Runs the manual's `sh` blocks, a page at a time, and follows its links.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, globSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { plyground, program, root, scratch } from "./plyground.mjs";

for (const page of globSync(["*.md", "docs/*.md"], { cwd: root })) {
  const text = readFileSync(join(root, page), "utf8");

  test(`${page}: its commands run and its links lead somewhere`, (t) => {
    const script = [...text.matchAll(/^```sh\n(.*?)^```/gms)].map(([, block]) => block).join("");
    const cwd = scratch(t);
    symlinkSync(join(root, "assets"), join(cwd, "assets"));
    const env = { ...process.env, PATH: `${dirname(program)}:${process.env.PATH}` };
    const run = spawnSync("bash", ["-ec", script], { cwd, env, input: "", encoding: "utf8" });
    assert.equal(run.status, 0, run.stderr);

    for (const [, target] of text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
      assert.ok(existsSync(join(root, dirname(page), target)), target);
    }
  });
}

test("every command's help has examples", () => {
  const commands = globSync("**/*.cpp", { cwd: join(root, "cli/commands") });
  assert.ok(commands.length > 0);
  for (const path of commands) {
    const { status, stdout } = plyground([...path.slice(0, -4).split("/"), "--help"]);
    assert.equal(status, 0, path);
    assert.match(stdout, /Examples:\n.*plyground/, path);
  }
});
