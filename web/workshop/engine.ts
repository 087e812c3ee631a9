import type { LineMark } from "../editor/line_marks.ts";
import type { Language } from "../runner/types.ts";
import type { Exchange } from "./bot.ts";

/** What web/arena/worker/workshop.cpp binds. */
export interface WorkshopCalls {
  forgetSeats(): undefined;
  /** `question` is the view's, as it came. Unless the bot `goesOn`, it must be started afresh. */
  beginQuestion(
    question: Uint8Array,
    catchesUp: boolean,
  ): { team: number; turn: number; goesOn: boolean; requests: number; timeMs: number };
  nextRequest(team: number): string;
  /** `fault` is a sentence, or "". `answer` is for the view. */
  judgeExchange(
    team: number,
    exchange: Exchange,
    japanese: boolean,
  ): { fault: string; answer: Uint8Array };
  readLineMarks(language: Language, text: string, errors: string): LineMark[];
}
