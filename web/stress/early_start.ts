// Starts a cached toolchain before the editor is there to ask for it. This is part of the first load.
import type { Session } from "../shell/session.ts";
import { browserStore } from "../shell/storage.ts";
import type { Game, Language } from "./report.ts";

const LAST_USE = "toolchain-use";
const LATELY_MS = 7 * 86_400_000;
/** The first screen comes first. */
const AFTER_LOAD_MS = 1000;

const isGame = (name: unknown): name is Game => name === "speed" || name === "invisible";

const isLanguage = (name: unknown): name is Language => name === "cpp" || name === "python";

export function noteUse(game: Game, language: Language): void {
  browserStore.set(LAST_USE, `${game} ${language} ${Date.now()}`);
}

/** Clang takes seconds of a core and hundreds of megabytes, which a phone cannot spare on a guess. */
function canSpare(): boolean {
  const { deviceMemory = 4, connection } = navigator as {
    deviceMemory?: number;
    connection?: { saveData?: boolean };
  };
  return deviceMemory >= 4 && !connection?.saveData && !matchMedia("(pointer: coarse)").matches;
}

/** If it fails, so will a run, which says why. */
function withClient(use: (client: typeof import("./client.ts")) => Promise<void>): void {
  import("./client.ts").then(use).catch(() => undefined);
}

/** When the visitor opens a program, which is then built, and after loading for a visitor who has run one lately. */
export function startToolchainEarly(session: Session): void {
  session.on("source", (_, isMoved) => {
    const [game, { language, text = "" } = {}] = [session.page.game(), session.code];
    // What is moved may have come from a link, and is not to be built.
    if (isMoved || !isGame(game) || !isLanguage(language)) return;
    withClient(({ start }) => start(game, language, text));
  });

  const [game, language, at] = browserStore.get(LAST_USE)?.split(" ") ?? [];
  const isRecent = Date.now() - Number(at) < LATELY_MS;
  if (!isGame(game) || !isLanguage(language) || !isRecent || !canSpare()) return;
  const standBy = (): void => {
    // There the bots need the cores.
    if (session.page.game() !== "territory") withClient((client) => client.standBy(game, language));
  };
  // A tab in the background has no frames.
  requestAnimationFrame(() => setTimeout(standBy, AFTER_LOAD_MS));
}
