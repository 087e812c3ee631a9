// Files for commands to read. Each function gives the path.
import { mkdirSync, writeFileSync } from "node:fs";
import { plyground } from "../cli/plyground.mjs";

const FOLDER = "build/bench-inputs";

export function saved(name, text) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${name}`, text);
  return `${FOLDER}/${name}`;
}

export function generated(name, ...args) {
  const { status, stdout, stderr } = plyground(["gen", ...args, "--seed", "1"]);
  if (status !== 0) throw new Error(stderr);
  return saved(name, stdout);
}
