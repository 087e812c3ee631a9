import createModule from "stress-module";
import { serveCalls } from "../../worker/serve_calls.ts";
import type { Calls } from "../messages.ts";

serveCalls(createModule, (engine): Calls => {
  const driver = new engine.Driver();
  return {
    start: (settings, address) => driver.start(settings, address),
    resume: (result, elapsedMs) => driver.resume(result, elapsedMs),
    aimedCases: engine.aimedCases,
    generateCase: engine.generateCase,
    judgeOutputs: engine.judgeOutputs,
  };
});
