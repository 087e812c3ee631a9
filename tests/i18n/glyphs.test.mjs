import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { interfaceCharacters } from "../../scripts/site/fonts.ts";

/** The characters in the format 4 maps of a TrueType font. */
function charactersOf(name) {
  const font = readFileSync(globSync(`dist/site/${name}.*.ttf`)[0]);
  const word = (at) => font.readUInt16BE(at);
  const cmap = font.readUInt32BE(font.indexOf("cmap") + 8);
  const characters = [];
  for (let index = 0; index < word(cmap + 2); index++) {
    const map = cmap + font.readUInt32BE(cmap + 8 + 8 * index);
    if (word(map) !== 4) continue;
    for (let segment = 0; segment < word(map + 6); segment += 2) {
      const first = word(map + 16 + word(map + 6) + segment);
      for (let code = first; code <= word(map + 14 + segment); code++) {
        characters.push(String.fromCodePoint(code));
      }
    }
  }
  return characters;
}

test("the small fonts have every character of the interface", () => {
  for (const latin of ["inter", "inter-bold"]) {
    const shipped = new Set(
      [latin, "icons", "symbols", "japanese", "japanese-views"].flatMap(charactersOf),
    );
    assert.ok(shipped.has("城"));
    const missing = interfaceCharacters().filter((character) => !shipped.has(character));
    assert.deepEqual(missing, []);
  }
});
