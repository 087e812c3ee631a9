import type { Jobs } from "./jobs.ts";
import type { Stage } from "./stage.ts";

/** Lets browser tests see into the canvas, if they set `window.plygroundProbe` before the start. */
export function offerProbe(stage: Stage, jobs: Jobs): void {
  if (!("plygroundProbe" in window)) return;
  stage.page.startProbing();
  Object.assign(window, {
    plygroundProbe: {
      framesDrawn: (): number => stage.framesDrawn,
      look(): unknown {
        stage.flush();
        return { ...JSON.parse(stage.page.probe()), animating: stage.animating, busy: jobs.busy };
      },
    },
  });
}
