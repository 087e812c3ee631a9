import type { MainModule, Page } from "page-module";
import { asset } from "./assets.ts";

export type Face = keyof MainModule["Face"];

const FILES: Record<Face, string> = {
  regular: "inter.ttf",
  bold: "inter-bold.ttf",
  icons: "icons.ttf",
  symbols: "symbols.ttf",
  japanese: "japanese.ttf",
  viewsJapanese: "japanese-views.ttf",
  allJapanese: "japanese-all.ttf",
};

const CSS_FACES: Partial<Record<Face, [family: string, weight: string]>> = {
  regular: ["Plyground Inter", "400"],
  bold: ["Plyground Inter", "600"],
  symbols: ["Plyground Symbols", "400"],
  japanese: ["Plyground JP", "400"],
  viewsJapanese: ["Plyground JP", "400"],
  allJapanese: ["Plyground JP", "400"],
};

/** Fetches each font once, for the canvas and for the HTML, and no sooner than it is needed. */
export class Fonts {
  readonly #files = new Map<Face, Promise<Uint8Array<ArrayBuffer>>>();
  readonly #pending = new Set<Face>();

  /** Starts on the files that the first frame needs. */
  constructor(japanese: boolean) {
    for (const face of ["regular", "bold", "icons", "symbols"] as const) this.#fetch(face);
    if (japanese) this.#fetch("japanese");
  }

  get loading(): boolean {
    return this.#pending.size > 0;
  }

  /** Asks for the first of these that has not been asked for, and returns whether there was one. */
  wantOneOf(faces: Face[]): boolean {
    const face = faces.find((each) => !this.#files.has(each));
    if (face) this.#fetch(face);
    return face !== undefined;
  }

  /** Gives the page every font that has been asked for. One that fails holds up no later one. */
  async install(module: MainModule, page: Page): Promise<void> {
    for (const [face, file] of this.#files) {
      if (!this.#pending.has(face)) continue;
      const bytes = await file.catch((error: unknown) => {
        this.#pending.delete(face);
        throw error;
      });
      if (!this.#pending.delete(face)) continue;
      page.setFont(module.Face[face], bytes);
      const [family, weight] = CSS_FACES[face] ?? [];
      if (family) document.fonts.add(new FontFace(family, bytes, { weight }));
    }
  }

  #fetch(face: Face): void {
    this.#pending.add(face);
    this.#files.set(face, asset(FILES[face]));
  }
}
