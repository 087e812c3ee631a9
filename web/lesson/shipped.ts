// The lessons that come with the page. A moment is a link: open it to see or to change it.
import en from "../../assets/translations/en/lessons.json";
import ja from "../../assets/translations/ja/lessons.json";
import type { Say } from "../shell/app.ts";
import { type Page, QUESTIONS, type Question } from "./engine.ts";

/** Its texts are kinds of the catalogues. */
export interface Shipped {
  game: string;
  title: string;
  summary: string;
  moments: {
    link: string;
    note: string;
    question?: Question;
    explanation?: string;
    horizon?: number;
  }[];
}

export const SHIPPED: Shipped[] = [
  {
    game: "page:speed",
    title: "taught:speed_title",
    summary: "taught:speed_summary",
    moments: [
      {
        link: "#ophCUgEAAQoqZbVxgUQMEigLAgMAIwE",
        note: "taught:speed_choice",
        question: "next_event",
        explanation: "taught:speed_choice_why",
      },
      { link: "#10ixTwEAAQoqZbVxgUQMEigLAgMArAgFAxRYPhQBeA", note: "taught:speed_queue" },
      {
        link: "#OPvjdwEAAQoq5T1ANUNT4wkIAgMAWBw",
        note: "taught:speed_tie",
        question: "next_event",
        explanation: "taught:speed_tie_why",
      },
      { link: "#TpCqGwEAAQoq5T1ANUNT4wkIAgMA6CgECwDrAdYD6AtgC8B6AA", note: "taught:speed_slower" },
      { link: "#CwryOwEAAQoq5T1ANUNT4wkIAgQAsH0AAA", note: "taught:speed_cost" },
    ],
  },
  {
    game: "page:invisible",
    title: "taught:invisible_title",
    summary: "taught:invisible_summary",
    moments: [
      { link: "#K0llSAEBAQPQ-1UCBHYg9wk", note: "taught:tree_read" },
      {
        link: "#n7TjBQEBAQZAQ05_mQICBPCh_z4",
        note: "taught:tree_value",
        question: "value",
        explanation: "taught:tree_value_why",
      },
      {
        link: "#62WVewEBAQZATTB_cQICA1yIJw",
        note: "taught:tree_move",
        question: "best_move",
        explanation: "taught:tree_move_why",
      },
      { link: "#WECv6AEBAQkgJ35mKwGnqwECBpbZDriTAQMBDBQC4wE", note: "taught:tree_calls" },
      { link: "#GKi6NgEBAQkgJ35mKwGnqwECBpbZDriTAQMBDBQDCpABAA", note: "taught:tree_memo" },
      { link: "#ZJJD7AEBAQkgJ35mKwGnqwECBpbZDriTAQMBDBQDYqABAA", note: "taught:tree_key" },
    ],
  },
  {
    game: "page:territory",
    title: "taught:territory_title",
    summary: "taught:territory_summary",
    moments: [
      {
        link: "#J6yhQQECARQJyUAfsUBwAtI4NEKUEJT595-8AA",
        note: "taught:loop_gap",
        question: "best_move",
        explanation: "taught:loop_gap_why",
      },
      { link: "#HWiTsgECARMJueCfoGsejZxiGGGMIPj3_09eAgECKAIiAQ", note: "taught:loop_sums" },
      { link: "#MQmdXAECARMJueCfoGsejZxiGGGMIPj3_09eAgECKAIiAw", note: "taught:loop_groups" },
      { link: "#lbFBJQECARMJueCfoGsejZxiGGGMIPj3_09eAgECKAIiCg", note: "taught:loop_path" },
      {
        link: "#m8khnwECARYLaSC3wHKCxPB49IQQyYTjCGr9_5MXAA",
        note: "taught:loop_team",
        question: "best_move",
        explanation: "taught:loop_team_why",
        horizon: 2,
      },
    ],
  },
];

const CATALOGUES: Record<"en" | "ja", Record<string, string>> = { en, ja };

export const sayOfLessons =
  (japanese: boolean): Say =>
  (kind) =>
    CATALOGUES[japanese ? "ja" : "en"][kind] ?? "";

/** A study holds plain text. Where that is still a shipped lesson's, it follows the reader's language. */
export function inLanguage(text: string, japanese: boolean): string {
  const entry = Object.entries(japanese ? en : ja).find(([, sentence]) => sentence === text);
  return entry ? sayOfLessons(japanese)(entry[0]) : text;
}

export function linkTo({ title, moments }: Shipped, page: Page, say: Say): string {
  return page.composeLesson(
    say(title),
    moments.map(({ link, note, question = "none", explanation = "", horizon = 1 }) => ({
      link,
      note: say(note),
      question: QUESTIONS.indexOf(question),
      explanation: say(explanation),
      horizon,
    })),
  );
}
