// window.plyground.stress, against the command line.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { plyground, root } from "../cli/plyground.mjs";
import { expect, test } from "./fixtures.mjs";

const RIGHT = readFileSync(join(root, "tests/cli/stress/invisible.c"), "utf8");
const FAULTY = RIGHT.replace("points[0] - points[1]", "points[0] + points[1]");

function nativeReport(source, base) {
  const folder = mkdtempSync(join(tmpdir(), "plyground-"));
  try {
    writeFileSync(join(folder, "main.cpp"), source);
    const args = ["stress", "invisible", "--source", "main.cpp", "--json", "--base", base];
    const patience = ["--timeout", "100", "--time", "600"];
    return JSON.parse(plyground([...args, ...patience], { cwd: folder }).stdout);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("the page and the command line give the same report, after a test that was stopped", async ({
  visitor: { page },
  site,
}) => {
  test.setTimeout(600_000);
  const { refused, stopped, interim, report } = await page.evaluate(async (source) => {
    const options = { game: "invisible", language: "cpp", timeout: 100, time: 600 };
    const stress = (more) => window.plyground.stress(source, { ...options, ...more });
    const nameOf = (error) => error.name;
    const stop = new AbortController();
    const stopInShrinking = ({ phase }) => phase === "shrinking" && stop.abort();
    const found = [];
    return {
      refused: await stress({ language: "java" }).catch(nameOf),
      stopped: await stress({ signal: stop.signal, onProgress: stopInShrinking }).catch(nameOf),
      report: await stress({ onFound: (each) => found.push(each) }),
      interim: found[0],
    };
  }, FAULTY);
  expect([refused, stopped]).toEqual(["TypeError", "AbortError"]);
  expect(interim).toMatchObject({ input: report.input, suspects: [], fix: null });
  expect(report.fix.changes[0].after).toContain("points[0] - points[1]");
  expect(report).toEqual({ ...nativeReport(FAULTY, site.url), file: null });
});

test("a short array that does no harm in the page is found all the same", async ({
  visitor: { page },
}) => {
  test.setTimeout(600_000);
  const report = await page.evaluate(
    (source) =>
      window.plyground.stress(source, { game: "invisible", language: "cpp", cases: 40, time: 600 }),
    RIGHT.replace("owners[100]", "owners[99], spare"),
  );
  expect(report).toMatchObject({ result: "undefined-behaviour", printed: report.expected });
  expect(report.cause).toContain("uses index 99 of an array of 99");
  expect(report.fix.changes[0].before).toContain("owners[99]");
});
