// The page's time to a shrunk case, against that of g++ and the command line.
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { editorOf } from "../../browser/code_panel.mjs";
import { Visitor } from "../../browser/visitor.mjs";
import { readCorpus } from "../../programs/corpus.mjs";
import { duration, heading, median, row, times } from "../tables.mjs";
import { timeNatively } from "./native.mjs";
import { openPage, stressInPage } from "./page.mjs";
import { matching } from "./programs.mjs";

const USAGE = `Usage: ./run bench page-time [PATTERN...] [--families] [--times N] [--open-for S]... [--no-bounds-checks]

Times the search for a shrunk case, natively and in the page by turns, and prints the medians of N
runs (3). The programs are four faulty ones, or those whose names match a regular expression. The
page has its toolchains cached. Its clock runs from the click on Find my bug until it holds the
report of the shrunk case. The button is pressed:

  (a) as soon as it appears, after pasting the program into a page that has just loaded in a new tab
      and has started nothing. The paste starts the toolchain, so its time before the press is given too
  (b) after the same, once the page says that the toolchain is ready
  (c) at once after an edit, made a second after (b) was stopped; the page tries (b)'s case first
  (d) as (a), but the page knows that the language was used lately, and starts the toolchain by itself.
      The paste comes S seconds after the page was asked for: while Clang warms up (2.5), and after (8)

--families times (a) alone, once unless --times is given, for the first fault that the corpus lists
of each C++ program, and ends with the ratio of the totals.

The headless shell checks each access to WebAssembly's memory, which a desktop browser leaves to the
processor. --no-bounds-checks makes it as quick as one, but a stray access then ends the tab.`;

const USUAL_PROGRAMS = [
  "invisible-macros/reads-n-twice",
  "speed-queue/face-table",
  "speed-ticks/two-of-clubs",
  "invisible-cache/bound",
];
const MOMENTS = ["(a) nothing started", "(b) once ready", "(c) after an edit"];
const LAST_USE = "plyground.toolchain-use";
const READING_MS = 1000;

/** A new tab with no saved work, so that it has only the cached files, and `lastUse` if that is given. */
async function pasteIntoNewTab(browser, home, { source }, lastUse, openFor) {
  const page = await browser.newPage();
  const stored = { origin: new URL(home).origin, storageTypes: "indexeddb" };
  await (await browser.newCDPSession(page)).send("Storage.clearDataForOrigin", stored);
  // Clearing this too would race with the last tab, which saves its work as it closes.
  await page.addInitScript(
    (kept) => {
      if (window !== top || location.protocol === "about:") return;
      Object.defineProperty(window, "localStorage", { value: Object.assign(sessionStorage, kept) });
      const note = ({ timeStamp }) => Object.assign(window, { pastedAt: timeStamp });
      addEventListener("paste", note, true);
    },
    lastUse ? { [LAST_USE]: lastUse } : {},
  );
  const visitor = await new Visitor(page, home).open();
  await visitor.settle();
  if ((await visitor.state()).code) throw new Error("the page has kept a program");
  if (lastUse) {
    await page.waitForTimeout(1000 * openFor - (await page.evaluate(() => performance.now())));
  } else if (page.frames().length > 1) {
    throw new Error("the page has started a toolchain");
  }
  await visitor.paste(source);
  return page;
}

/** Runs in the page. Stops the search once its case is shown. */
function timeNextClick() {
  const { promise, resolve, reject } = Promise.withResolvers();
  const watch = ({ timeStamp }) => {
    window.pressedAt = timeStamp;
    const look = (_, observer) => {
      const isShrunk = document.getElementById("search-expected");
      if (!isShrunk && document.querySelector('#code .actions[data-state="running"]')) return;
      observer.disconnect();
      if (isShrunk) resolve((performance.now() - timeStamp) / 1000);
      else reject(new Error(document.getElementById("results").textContent));
      document.getElementById("stop-code").click();
    };
    new MutationObserver(look).observe(document.getElementById("code"), {
      subtree: true,
      childList: true,
    });
  };
  // After the button's own listener, which takes the last report away.
  addEventListener("click", watch, { once: true });
  return { promise };
}

async function press(page) {
  const timing = await page.evaluateHandle(timeNextClick);
  // Not through `page.click`, whose checks would give the page a head start.
  await page.waitForFunction(() => document.getElementById("find-bug"), null, { polling: 10 });
  const { x, y } = await page.evaluate(() =>
    document.getElementById("find-bug").getBoundingClientRect().toJSON(),
  );
  await page.mouse.click(x + 10, y + 10);
  return timing.evaluate(({ promise }) => promise);
}

/** The seconds from the paste to the press in (a), natively, and at each moment. */
async function timeOnce(browser, home, program) {
  const seconds = [await timeNatively(program)];
  const hasty = await pasteIntoNewTab(browser, home, program);
  seconds.push(await press(hasty));
  seconds.unshift(await hasty.evaluate(() => (window.pressedAt - window.pastedAt) / 1000));
  const lastUse = await hasty.evaluate((key) => localStorage[key], LAST_USE);
  await hasty.close();
  if (values.families) return seconds;

  const page = await pasteIntoNewTab(browser, home, program);
  await page.waitForSelector('#toolchain[data-readiness="ready"]', { timeout: 0 });
  seconds.push(await press(page));
  await page.waitForTimeout(READING_MS);
  await editorOf(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(program.language === "cpp" ? "// edited" : "# edited");
  seconds.push(await press(page));
  await page.close();

  for (const openFor of values["open-for"]) {
    const returning = await pasteIntoNewTab(browser, home, program, lastUse, openFor);
    seconds.push(await press(returning));
    await returning.close();
  }
  return seconds;
}

const againstNative = (native, inPage) => [
  duration(native),
  ...inPage.map((seconds) => `${duration(seconds)}, ${times(seconds / native)}`),
];

/** A program's name is that of its family, and then that of its fault. */
function firstOfEachCppFamily(programs) {
  const fit = programs.filter(({ language }) => language === "cpp");
  return [...Map.groupBy(fit, ({ name }) => dirname(name)).values()].map(([first]) => first);
}

async function timePrograms(programs, runs, boundsChecks) {
  const { visitor, close } = await openPage({ boundsChecks });
  try {
    for (const [, [sample]] of Map.groupBy(programs, ({ language }) => language)) {
      await stressInPage(visitor, { ...sample, source: "only to download the toolchain" });
    }
    await visitor.page.goto("about:blank");
    const returns = values["open-for"].map((seconds) => `(d) open for ${seconds} s`);
    const moments = values.families ? MOMENTS.slice(0, 1) : [...MOMENTS, ...returns];
    heading("Program", "Native", ...moments, "Paste to press in (a)");
    const total = { native: 0, inPage: 0 };
    for (const program of programs) {
      const timings = [];
      for (let run = 0; run < runs; run++) {
        timings.push(await timeOnce(visitor.page.context(), visitor.home, program));
      }
      const [lead, native, ...inPage] = timings[0].map((_, at) =>
        median(timings.map((all) => all[at])),
      );
      row(program.name, ...againstNative(native, inPage), duration(lead));
      total.native += native;
      total.inPage += inPage[0];
    }
    if (values.families) row("Total", ...againstNative(total.native, [total.inPage]), "");
  } finally {
    await close();
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  allowNegative: true,
  options: {
    "bounds-checks": { type: "boolean", default: true },
    families: { type: "boolean" },
    times: { type: "string" },
    "open-for": { type: "string", multiple: true, default: ["2.5", "8"] },
    help: { type: "boolean" },
  },
});
const faulty = readCorpus().filter(({ faultyLines }) => faultyLines);
const usual = values.families ? [] : USUAL_PROGRAMS.map((name) => `/${name}$`);
const programs = matching(
  values.families ? firstOfEachCppFamily(faulty) : faulty,
  positionals.length > 0 ? positionals : usual,
);
const runs = Number(values.times ?? (values.families ? 1 : 3));
if (values.help || !(runs >= 1 && values["open-for"].every((seconds) => seconds >= 0)))
  console.log(USAGE);
else await timePrograms(programs, runs, values["bounds-checks"]);
