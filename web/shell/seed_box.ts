import type { App } from "./app.ts";
import type { CodeGame } from "./code.ts";
import { byId } from "./dom.ts";

const LARGEST_SEED = 2n ** 64n - 1n;
/** About 16 MB of text, half of what the page reads. */
const MOST_DEALS = 100_000;

/** The number in a field, in any width of digits; undefined if it is blank, and null if it is bad. */
function numberIn(field: HTMLInputElement, least: bigint, most: bigint): bigint | undefined | null {
  const digits = field.value.normalize("NFKC").replaceAll(/[\s,]/g, "");
  if (digits === "" || field.disabled) return undefined;
  const number = /^\d+$/.test(digits) ? BigInt(digits) : -1n;
  return least <= number && number <= most ? number : null;
}

/** Generates the cases that `plyground gen` does. Like an example, one is work once it is changed. */
export function offerSeedBox({ session, preferences, say }: App): void {
  const { page } = session;
  const form = byId<HTMLFormElement>("seed-box");
  const toggle = byId("toggle-seed");
  const seedField = byId<HTMLInputElement>("seed");
  const sizeField = byId<HTMLInputElement>("seed-size");
  const rare = byId<HTMLInputElement>("seed-rare");
  let game = "";
  /** Counts what has happened, so that a case that comes late is dropped. */
  let requests = 0;
  let opening = Promise.resolve();
  let refusal = (): string => "";

  const show = (): void => {
    if (game !== page.game()) sizeField.value = ""; // it counted something else
    game = page.game();
    const isSpeed = game === "speed";
    toggle.hidden = !isSpeed && game !== "invisible";
    form.hidden = toggle.hidden || toggle.ariaExpanded !== "true";
    sizeField.disabled = rare.checked && !isSpeed;
    seedField.placeholder = say("page:any");
    sizeField.placeholder = isSpeed ? "1" : say("page:any");
    byId("seed-size-name").textContent = say(isSpeed ? "page:seed_deals" : "page:seed_cards");
    byId("seed-error").textContent = refusal();
  };
  const report = (command: string, faulty?: HTMLInputElement, cause = (): string => ""): void => {
    requests++;
    refusal = cause;
    byId("seed-command").textContent = command;
    for (const field of [seedField, sizeField]) field.ariaInvalid = String(field === faulty);
    faulty?.focus();
    show();
  };

  const open = async (seed: string, size: number): Promise<void> => {
    const wanted = { game: game as CodeGame, rare: rare.checked };
    const options = [`--seed ${seed}`];
    if (size) options.push(`${game === "speed" ? "--deals" : "--cards"} ${size}`);
    if (wanted.rare) options.push("--rare");
    await opening; // which would count as something that has happened since
    report("…");
    const request = requests;
    const text = await import("../stress/client.ts")
      .then(({ generateCase }) => generateCase(wanted.game, seed, wanted.rare, size))
      .catch(() => undefined);
    if (request !== requests) return;
    if (text === undefined) return report("", undefined, () => say("page:no_generator"));
    opening = session
      .load(text, "example", { name: say("page:seed_title", seed) })
      .then(() => report(`plyground gen ${wanted.game} ${options.join(" ")}`));
  };

  const generate = (): void => {
    const most = game === "speed" ? MOST_DEALS : page.mostCardsExplored();
    const seed = numberIn(seedField, 0n, LARGEST_SEED);
    const size = numberIn(sizeField, 1n, BigInt(most));
    if (seed === null) report("", seedField, () => say("page:bad_seed", String(LARGEST_SEED)));
    else if (size === null) report("", sizeField, () => say("page:bad_size", most));
    else open(String(seed ?? Math.floor(Math.random() * 1e6)), Number(size ?? 0));
  };

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    generate();
  });
  toggle.addEventListener("click", () => {
    toggle.ariaExpanded = String(form.hidden);
    show();
    if (!form.hidden) seedField.focus();
  });
  rare.addEventListener("change", show);
  preferences.addEventListener("change", show);
  session.on("changed", (edited) => edited && report(""));
}
