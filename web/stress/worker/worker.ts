import createModule from "stress-module";
import { serveCalls } from "../../worker/serve_calls.ts";
import type { Calls, Step } from "../messages.ts";

/** A search for this fault has the browser compile the driver, and the driver read its sentences. */
const ALWAYS_ZERO = { status: "succeeded", output: "0\n", errors: "", tookMs: 0 };

serveCalls(createModule, (engine): Calls => {
  const driver = new engine.Driver();
  return {
    warmUp(game) {
      const spare = new engine.Driver();
      let step: Step = spare.start({ game, language: "python", source: "" }, "");
      while (!step.reports) step = spare.resume(ALWAYS_ZERO, 0);
      spare.delete();
    },
    start: (settings, address) => driver.start(settings, address),
    resume: (result, elapsedMs) => driver.resume(result, elapsedMs),
    aimedCases: engine.aimedCases,
    generateCase: engine.generateCase,
    judgeOutputs: engine.judgeOutputs,
  };
});
