import type { Page } from "page-module";
import { utf8 } from "../background/handover.ts";
import { nextTask } from "./throttle.ts";

/** Solves the long decks of a case or a link, a step a task, so that opening it need not. */
export async function solveAhead(page: Page, text: string): Promise<void> {
  if (!page.beginSolving(utf8(text))) return;
  do await nextTask();
  while (page.solveMore());
  await nextTask();
}
