import { chromium } from "@playwright/test";
import { skipPainting } from "../../browser/fixtures.mjs";
import config from "../../browser/playwright.config.mjs";
import { serveSite } from "../../browser/site.mjs";
import { Visitor } from "../../browser/visitor.mjs";
import { heading, median, row } from "../tables.mjs";
import { inputs } from "./inputs.mjs";
import { perform, stageNames } from "./visit.mjs";

const USAGE = `Usage: ./run bench blocking [PREFIX [RUNS]]

Opens each of the largest inputs whose name starts with PREFIX in a fresh tab, visits every tab,
changes a deal and types, starts a lesson, shares and reloads. Prints the longest task of the page's thread in each stage, in
milliseconds, as the median of RUNS runs (1). The inputs: ${inputs.map(({ name }) => name).join(", ")}`;

const [prefix = "", runs = 1] = process.argv.slice(2);
if (prefix === "--help") {
  console.log(USAGE);
  process.exit();
}

const { launchOptions, locale, viewport, permissions } = config.use;
const args = launchOptions.args.filter((flag) => !flag.includes("bounds-checks"));
const browser = await chromium.launch({ ...launchOptions, args });
const site = await serveSite();

/** From Chromium's trace, since the Long Tasks API tells nothing of tasks under 50 ms. */
async function longestTask(page, action) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const pages = traceEvents.filter((event) => event.args?.name === "CrRendererMain").map(threadOf);
  const tasks = traceEvents.filter(
    (each) => each.name === "RunTask" && pages.includes(threadOf(each)),
  );
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
}

async function timeStages(paths, before) {
  const context = await browser.newContext({ locale, viewport, permissions });
  await skipPainting(context);
  const visitor = await new Visitor(await context.newPage(), site.url).open();
  await visitor.settle();
  if (before) await perform("Opening", visitor, before());
  const times = [];
  for (const stage of stageNames) {
    times.push(await longestTask(visitor.page, () => perform(stage, visitor, paths)));
  }
  await context.close();
  if (visitor.errors.length > 0) throw new Error(visitor.errors.join("\n"));
  return times;
}

heading("Case", "Input", ...stageNames);
for (const { name, what, file, before } of inputs.filter((each) => each.name.startsWith(prefix))) {
  const paths = file();
  const all = [];
  while (all.length < runs) all.push(await timeStages(paths, before));
  row(name, what, ...stageNames.map((_, at) => Math.round(median(all.map((run) => run[at])))));
}
await browser.close();
site.close();
