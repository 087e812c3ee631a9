// The part of each language's catalogue that the page can show.
import { globSync, readFileSync } from "node:fs";

export const LANGUAGES = ["en", "ja"] as const;

const read = (path: string): string => readFileSync(path, "utf8");

type Language = (typeof LANGUAGES)[number];

/** The editor and the stress test bring these with them, on first use. */
const LATER_FILE =
  /\/(arena_page|code|diagnosis|outputs|clues|lesson_bar|lessons|locate|runner|sharing|workshop)\.json$/;

const OUTSIDE_FIRST_LOAD =
  /^(engine\/plyground\/(arena|stress|api\/(arena|stress))|web\/(arena|runner|stress))/;

const filesOf = (language: Language): string[] =>
  globSync(`assets/translations/${language}/*.json`).sort();

const entriesOf = (path: string): [string, string][] =>
  Object.entries(JSON.parse(read(path)) as Record<string, string>);

/** Leaves out what only the command line and its drivers say. Examples' kinds come from file names. */
export function pageSentences(language: Language): Record<string, string> {
  const source = globSync("{engine,web}/**/*.{h,cpp,ts,html}")
    .filter((path) => !OUTSIDE_FIRST_LOAD.test(path))
    .map(read)
    .join("");
  const used = new Set(source.match(/(?<=")[a-z]+:[a-z0-9_]+(?=")/g));
  const all = filesOf(language)
    .filter((path) => !LATER_FILE.test(path))
    .flatMap(entriesOf);
  return Object.fromEntries(all.filter(([kind]) => used.has(kind) || kind.startsWith("example:")));
}

/** What the header and the first screen show. */
export function firstScreenSentences(language: Language): string[] {
  const sentences = pageSentences(language);
  const [top = ""] = read("web/shell/index.html").split('<section id="input"');
  return [...top.matchAll(/data-say="(.+?)"/g)].map(([, kind = ""]) => sentences[kind] ?? "");
}

/** All that the code panel may say, its reports included. */
export function codePanelSentences(language: Language): string[] {
  return filesOf(language)
    .filter((path) => LATER_FILE.test(path) || path.endsWith("/stress.json"))
    .flatMap(entriesOf)
    .map(([, sentence]) => sentence);
}
