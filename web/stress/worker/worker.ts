import createModule from "stress-module";
import { serveCalls } from "../../worker/serve_calls.ts";
import type { Calls, Step } from "../messages.ts";

/** A search for this fault has the browser compile the driver, and the driver read its sentences. */
const ALWAYS_ZERO = { status: "succeeded", output: "0\n", errors: "", tookMs: 0 };

/** In characters. Each copy of megabytes would hold up the page's thread, through which all passes. */
const LONGEST_COPIED = 64 << 10;

serveCalls(createModule, (engine): Calls => {
  const driver = new engine.Driver();
  let isSingleRun = false;
  const lightened = (step: Step): Step => {
    const request = step.next?.request;
    if (typeof request?.input === "string" && request.input.length > LONGEST_COPIED) {
      request.input = new Blob([request.input]);
    }
    // The page has that input, and does not show it again.
    if (isSingleRun && step.reports?.en.input) step.reports.en.input = step.reports.ja.input = "";
    return step;
  };
  return {
    warmUp(game) {
      const spare = new engine.Driver();
      let step: Step = spare.start({ game, language: "python", source: "" }, "");
      while (!step.reports) step = spare.resume(ALWAYS_ZERO, 0);
      spare.delete();
    },
    start(settings, address) {
      isSingleRun = settings.input !== undefined;
      return lightened(driver.start(settings, address));
    },
    resume: (result, elapsedMs) => lightened(driver.resume(result, elapsedMs)),
    aimedCases: engine.aimedCases,
    generateCase: engine.generateCase,
    judgeOutputs: engine.judgeOutputs,
  };
});
