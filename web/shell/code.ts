/** The names of study/code/code.h. C counts as "cpp". */
export type Language =
  | "cpp"
  | "python"
  | "other"
  | "java"
  | "csharp"
  | "kotlin"
  | "rust"
  | "go"
  | "javascript"
  | "ruby"
  | "haskell";

/** "other" has none. */
export const LANGUAGE_TITLES: Partial<Record<Language, string>> = {
  cpp: "C++",
  python: "Python",
  java: "Java",
  csharp: "C#",
  kotlin: "Kotlin",
  rust: "Rust",
  go: "Go",
  javascript: "JavaScript",
  ruby: "Ruby",
  haskell: "Haskell",
};

/** The games that a program can solve. */
export type CodeGame = "speed" | "invisible";

/** And the one that it can play. */
export type AnyGame = CodeGame | "territory";

export interface Code {
  language: Language;
  text: string;
}

export interface StoredCode extends Code {
  /** Inputs, the newest first. */
  earlierFailures: string[];
}

/** A longer pause between keystrokes starts a new undo step. */
export const RUN_MILLISECONDS = 1500;
const MOST_CHARACTERS_A_KEYSTROKE = 20;

const countLines = (text: string): number => text.split("\n").length;

export const isSameCode = (a: Code | undefined, b: Code | undefined): boolean =>
  a?.language === b?.language && a?.text === b?.text;

/** Whether a change is typing within a line. Anything more is an undo step of its own. */
export function isKeystroke(before: Code | undefined, after: Code | undefined): boolean {
  return (
    before !== undefined &&
    before.language === after?.language &&
    Math.abs(before.text.length - after.text.length) <= MOST_CHARACTERS_A_KEYSTROKE &&
    countLines(before.text) === countLines(after.text)
  );
}
