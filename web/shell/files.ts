import type { App, Say } from "./app.ts";
import { isResults } from "./arena_panel.ts";
import { isLong } from "./content.ts";
import { byId, isTextEntry } from "./dom.ts";
import { isPng, linkIn } from "./png_link.ts";
import type { NamedText } from "./session.ts";
import { nextTask } from "./throttle.ts";

/** As much as can be decoded without holding the page up. */
const PIECE_BYTES = 4 << 20;
const BYTES_AT_START = 4096;

/** Opens files that are dropped anywhere on the page or picked, and text dragged from elsewhere. */
export function acceptFiles(app: App): void {
  const picker = byId<HTMLInputElement>("files");
  byId("pick-files").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    openFiles(app, [...(picker.files ?? [])]);
    picker.value = "";
  });

  const zone = byId("drop-zone");
  const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes("Files");
  const isLooseText = (event: DragEvent): boolean =>
    !event.defaultPrevented &&
    !!event.dataTransfer?.types.includes("text/plain") &&
    !event
      .composedPath()
      .some((node) => isTextEntry(node) || (node as HTMLElement).isContentEditable);
  document.addEventListener("dragover", (event) => {
    if (isLooseText(event)) event.preventDefault();
    if (!hasFiles(event)) return;
    event.preventDefault();
    zone.hidden = false;
  });
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) zone.hidden = true;
  });
  const hideZone = (): void => {
    zone.hidden = true;
  };
  document.addEventListener("drop", hideZone, { capture: true }); // even if a field takes the file
  document.addEventListener("drop", (event) => {
    if (hasFiles(event)) {
      event.preventDefault();
      openFiles(app, [...(event.dataTransfer?.files ?? [])]);
    } else if (isLooseText(event)) {
      event.preventDefault();
      const text = event.dataTransfer?.getData("text/plain") ?? "";
      // Words of the page itself are easily dragged by accident.
      if (isResults(text) || app.session.readSource(text) || app.session.mayRead(text))
        app.session.load(text, "paste");
    }
  });
}

/** The text of a file or the link in a picture, or else a function that says why not. */
export async function readText(
  { session, say }: App,
  file: File,
): Promise<string | (() => string)> {
  const refusal =
    (...cause: Parameters<Say>) =>
    (): string =>
      say("file:located", file.name, say(...cause));
  const limitMib = session.page.textLimitMib();
  if (file.size > limitMib * 2 ** 20) return refusal("text:too_large", limitMib);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refusal("page:unreadable");
  const bytes = new Uint8Array(buffer);
  if (isPng(bytes)) return linkIn(bytes) ?? refusal("page:plain_picture");
  return (await decode(bytes)) ?? refusal("text:unknown_encoding");
}

export async function openFiles(app: App, files: File[]): Promise<void> {
  const { session, notify, say } = app;
  const texts: NamedText[] = [];
  const problems: (() => string)[] = [];
  for (const file of files) {
    const text = await readText(app, file);
    if (typeof text === "string") texts.push({ name: file.name, text });
    else problems.push(text);
  }
  const forStudy = session.divert(texts);
  await nextTask(); // the first look at a long text joins its pieces
  const programs = forStudy.filter(({ name, text }) => session.readSource(text, name));
  const cases = forStudy.filter((each) => !programs.includes(each));
  const [only] = cases;
  if (only && cases.length === 1) {
    const refusal = await session.load(only.text, "file", { name: only.name });
    if (refusal && !refusal.isLink && isLong(only.text)) problems.push(() => session.problems());
  } else if (only) {
    await session.loadFiles(cases);
    problems.push(() => session.problems());
  }
  // Last, so that it joins a case that came with it.
  const [program, ...others] = programs;
  if (program) session.load(program.text, "file", { name: program.name });
  for (const { name } of others)
    problems.push(() => say("file:located", name, say("page:one_program")));
  notify(() =>
    problems
      .map((problem) => problem())
      .join("\n")
      .trim(),
  );
}

// Only the choice of encoding is ours. jschardet and encoding-japanese fail on text with a
// terminal's colour codes, and chardet takes seconds over a large file.
async function decode(bytes: Uint8Array): Promise<string | undefined> {
  // Every input has ASCII near its start, which in UTF-16 has zero bytes. A few may be strays.
  const start = bytes.subarray(0, BYTES_AT_START);
  const zerosAt = (parity: number): number =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd, mark] = [zerosAt(0), zerosAt(1), start.subarray(0, 2).join()];
  const wide = mark === "254,255" || (mark !== "255,254" && even > odd) ? "utf-16be" : "utf-16le";
  const isWide = 4 * (even + odd) > start.length;
  const encodings = isWide ? [wide] : ["utf-8", even + odd > 0 ? wide : "shift_jis"];
  for (const encoding of encodings) {
    try {
      const decoder = new TextDecoder(encoding, { fatal: true });
      let text = "";
      for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
        text += decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: true });
        await nextTask();
      }
      return text + decoder.decode();
    } catch {
      // Not this encoding.
    }
  }
  return undefined;
}
