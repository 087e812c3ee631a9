// The lesson in the study, as web/page/lesson_bindings.cpp hands it over.
import type { App } from "../shell/app.ts";
import type { Fault } from "../shell/session.ts";

/** In the order of `study::Question`. */
export const QUESTIONS = ["none", "value", "next_event", "best_move"] as const;
export type Question = (typeof QUESTIONS)[number];

/** In the order of `LessonControl::Text`. */
export const TEXTS = ["title", "note", "explanation"] as const;

export interface Moment {
  note: string;
  question: Question;
  horizon: number;
  explanation: string;
  progress: "unanswered" | "solved" | "shown";
  misses: number;
}

export interface Lesson {
  title: string;
  current: number;
  /** Whether the current moment's question is open. */
  asking: boolean;
  moments: Moment[];
}

/** How far the mover's lead grows in Territory. */
export interface Gains {
  readers: number;
  planners: number;
}

export type Page = App["session"]["page"];

/** What the parts of the bar share. */
export interface Bar {
  app: App;
  say: App["say"];
  /** Does something to the lesson, shows why if it fails, and returns whether it worked. */
  act(perform: (page: Page) => Fault | undefined): boolean;
  /** Says something in the bar's status line until the next action. */
  tell(message: () => string, tone?: "bad"): void;
  go(index: number): void;
  showList(): void;
}

/** What is to be read, which may scroll, and below it what is to be done, which stays in sight. */
export interface Contents {
  text: Node[];
  prompt?: string;
  actions: Node[];
}
