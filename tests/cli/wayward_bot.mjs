// A bot whose masons build to the right, but which misbehaves as told: wayward_bot.mjs HOW [TURN|FILE]
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const [how, argument] = process.argv.slice(2);
const forEver = () => sleep(600_000);

if (how.startsWith("spawn")) {
  process.on("SIGTERM", () => {});
  const helper = spawn("sleep", ["600"], { stdio: "ignore" });
  appendFileSync(argument, `${process.pid}\n${helper.pid}\n`);
}

for await (const line of createInterface({ input: process.stdin })) {
  const { turn, state, milliseconds } = JSON.parse(line);
  const reply = (dir, extra = {}) => {
    const actions = Array(state.board.mason).fill({ type: 2, dir });
    console.log(JSON.stringify({ turn, actions, ...extra }));
  };
  const misdeeds = {
    crash: () => {
      console.error("Traceback\nValueError: no moves");
      process.exit(3);
    },
    hang: forEver,
    nonsense: () => console.log("debug: thinking"),
    flood: () => process.stdout.write("x".repeat(200_000)),
    "wrong-turn": () => reply(4, { turn: turn + 2 }),
    "few-actions": () => reply(4, { actions: [] }),
  };

  if (how === "spawn-and-hang") await forEver();
  if (how === "ponder") {
    reply(6, { draft: true });
    await sleep(milliseconds / 2);
  }
  if (how in misdeeds && turn === Number(argument)) await misdeeds[how]();
  else reply(4);
}
