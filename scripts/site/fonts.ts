// Cuts the fonts down to the glyphs that the interface uses.
import { readdirSync, readFileSync } from "node:fs";
import subsetFont from "subset-font";
import { roundOutlines } from "./outlines.ts";
import { codePanelSentences, firstScreenSentences, LANGUAGES, pageSentences } from "./sentences.ts";

const INTER = "node_modules/@expo-google-fonts/inter";
const NOTO = "node_modules/@expo-google-fonts/noto-sans-jp/400Regular/NotoSansJP_400Regular.ttf";
const LUCIDE = "node_modules/lucide-static/font/lucide.ttf";

const PRINTABLE_ASCII = String.fromCodePoint(...Array.from({ length: 95 }, (_, i) => 32 + i));
const FIRST_JAPANESE = "\u2e80";
/** In each font's units. No point moves a tenth of a CSS pixel, and the files shrink by up to a quarter. */
const GRID = { inter: 8, icons: 4, japanese: 8 };

function textUnder(folder: string, suffix: RegExp): string {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => suffix.test(name))
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"))
    .join("");
}

/** Every character that the interface can show: those of the catalogues and of the views' code. */
export function interfaceCharacters(): string[] {
  const code = textUnder(
    "web",
    /^(?!(arena|editor|lesson|runner|sharing|stress)\/|ui\/text\.).*\.(h|cpp|ts|html)$/,
  )
    .replaceAll(/\/\/.*/g, "")
    .replaceAll(/\\u([0-9a-f]{4})/g, (_, hex) => String.fromCodePoint(Number.parseInt(hex, 16)));
  const sentences = LANGUAGES.flatMap((language) => Object.values(pageSentences(language))).join(
    "",
  );
  const text = `${PRINTABLE_ASCII}\u00a0♠♥♦♣${code}${sentences}`;
  return [...new Set(text)].filter((character) => character >= " ").sort();
}

type Kind = "latin" | "icon" | "symbol" | "japanese";

function kindOf(character: string): Kind {
  if (/\p{Private_Use}/u.test(character)) return "icon";
  if (/[\u2660-\u2667]/.test(character)) return "symbol"; // the suits, which Inter lacks
  return character < FIRST_JAPANESE ? "latin" : "japanese";
}

export async function buildFonts(): Promise<Map<string, Buffer>> {
  const characters = interfaceCharacters();
  const cut = (path: string, kind: Kind, from = characters): Promise<Buffer> =>
    subsetFont(readFileSync(path), from.filter((each) => kindOf(each) === kind).join(""), {
      targetFormat: "truetype",
      dropTables: ["GSUB", "GPOS", "BASE", "STAT", "vhea", "vmtx"], // ImGui applies none
      noHinting: true,
    });
  const ofCodePanel = [...codePanelSentences("ja").join("")].filter(
    (each) => !characters.includes(each),
  );
  const ofFirstScreen = [...firstScreenSentences("ja").join("")];
  const ofViews = characters.filter((each) => !ofFirstScreen.includes(each));
  return new Map([
    [
      "inter.ttf",
      roundOutlines(await cut(`${INTER}/400Regular/Inter_400Regular.ttf`, "latin"), GRID.inter),
    ],
    [
      "inter-bold.ttf",
      roundOutlines(await cut(`${INTER}/600SemiBold/Inter_600SemiBold.ttf`, "latin"), GRID.inter),
    ],
    ["icons.ttf", roundOutlines(await cut(LUCIDE, "icon"), GRID.icons)],
    ["symbols.ttf", await cut(NOTO, "symbol")],
    ["japanese.ttf", roundOutlines(await cut(NOTO, "japanese", ofFirstScreen), GRID.japanese)],
    ["japanese-views.ttf", roundOutlines(await cut(NOTO, "japanese", ofViews), GRID.japanese)],
    ["japanese-code.ttf", await cut(NOTO, "japanese", ofCodePanel)],
    ["japanese-all.ttf", readFileSync(NOTO)],
  ]);
}
