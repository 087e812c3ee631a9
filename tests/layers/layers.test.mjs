// Dependencies run one way, as docs/architecture.md draws them.
import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync } from "node:fs";
import { test } from "node:test";

/** Each layer, by the start of its paths, and the layers that it stands directly on. */
const LAYERS = {
  "plyground/base/": [],
  "plyground/text/": ["plyground/base/"],
  "plyground/i18n/": ["plyground/text/"],
  "plyground/speed/": ["plyground/text/"],
  "plyground/invisible/": ["plyground/text/"],
  "plyground/territory/": ["plyground/text/"],
  "plyground/territory/plans/": ["plyground/territory/"],
  "plyground/territory/search/": ["plyground/territory/plans/"],
  "plyground/territory/planner/": ["plyground/territory/search/"],
  "plyground/territory/bots/": ["plyground/territory/planner/"],
  "plyground/territory/analysis/": ["plyground/territory/bots/"],
  "plyground/territory/review/": ["plyground/territory/analysis/"],
  "plyground/stress/": ["plyground/speed/", "plyground/invisible/", "plyground/territory/search/"],
  "plyground/arena/": ["plyground/territory/bots/"],
  "plyground/study/": ["plyground/speed/", "plyground/invisible/", "plyground/territory/search/"],
  "plyground/api/": [
    "plyground/study/",
    "plyground/stress/",
    "plyground/arena/",
    "plyground/territory/analysis/",
    "plyground/territory/review/",
  ],
  "cli/": ["plyground/api/", "plyground/i18n/"],
  "web/": ["plyground/api/", "plyground/i18n/"],
};

const layerOf = (path) => Object.keys(LAYERS).findLast((start) => path.startsWith(start));
const below = (layer) => [layer, ...LAYERS[layer].flatMap(below)];

/** `{from, to, system}` for each include, with paths as an include would write them. */
const includes = globSync("{engine,cli,web}/**/*.{h,cpp}").flatMap((file) =>
  [...readFileSync(file, "utf8").matchAll(/^#include (["<])(.+?)[">]/gm)].map(([, quote, to]) => ({
    from: file.replace(/^engine\//, ""),
    to,
    system: quote === "<",
  })),
);
const own = includes.filter(({ system }) => !system);

test("every include names a real file from one of the two roots", () => {
  assert.ok(own.length > 500);
  assert.deepEqual(
    own.filter(({ to }) => !existsSync(to) && !existsSync(`engine/${to}`)),
    [],
  );
});

test("no layer includes one above or beside it", () => {
  assert.deepEqual(
    own.filter(({ from, to }) => !below(layerOf(from)).includes(layerOf(to))),
    [],
  );
});

test("nothing reaches into another folder's internal/", () => {
  const outside = ({ from, to }) =>
    to.includes("/internal/") && !from.startsWith(to.split("internal/")[0]);
  assert.deepEqual(own.filter(outside), []);
});

test("no view includes another game's", () => {
  const viewOf = (path) => /^web\/views\/(\w+)\//.exec(path)?.[1];
  const across = ({ from, to }) => viewOf(from) && viewOf(to) && viewOf(from) !== viewOf(to);
  assert.deepEqual(own.filter(across), []);
});

test("the engine has no files, sockets, printing, ImGui or Emscripten", () => {
  const host =
    /^(cstdio|iostream|fstream|filesystem|unistd\.h|sys\/|imgui|emscripten|boost\/(asio|beast(?!\/zlib\/)))/;
  assert.deepEqual(
    includes.filter(({ from, to }) => from.startsWith("plyground/") && host.test(to)),
    [],
  );
});
