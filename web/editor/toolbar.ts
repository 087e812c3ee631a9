import { ArrowLeftRight, Bug, FileCode, FolderOpen, X } from "lucide-static";
import type { Say } from "../shell/app.ts";
import { LANGUAGE_TITLES, type Language } from "../shell/code.ts";
import { byId, element } from "../shell/dom.ts";
import { isRunnable } from "./program.ts";
import { box, button } from "./widgets.ts";

export interface ToolbarActions {
  chooseLanguage(language: Language): void;
  useStarter(): void;
  /** A bot has neither of these. */
  useFaulty?(): void;
  move?(): void;
  close(): void;
}

/** The row above the code: its language, and other programs to put there. */
export function toolbar(language: Language, say: Say, actions: ToolbarActions): Node[] {
  const offered = new Set<Language>(["cpp", "python", language, "other"]);
  const menu = element(
    "select",
    { id: "code-language", ariaLabel: say("code:language") },
    ...[...offered].map((value) =>
      element("option", { value }, LANGUAGE_TITLES[value] ?? say("code:other_language")),
    ),
  );
  menu.value = language;
  menu.addEventListener("change", () => actions.chooseLanguage(menu.value as Language));

  const tool = (id: string, icon: string, kind: string, onclick: () => void): HTMLElement =>
    button({ id, icon, label: say(kind), title: say(kind), className: "quiet", onclick });
  const { useStarter, useFaulty, move } = actions;
  const samples = [
    tool("use-starter", FileCode, "code:starter", useStarter),
    ...(useFaulty ? [tool("use-faulty", Bug, "code:faulty", useFaulty)] : []),
  ];
  return [
    menu,
    box("samples", ...(isRunnable(language) ? samples : [])),
    ...(move ? [tool("move-program", ArrowLeftRight, "code:move_to_other", move)] : []),
    tool("open-source", FolderOpen, "code:open_file", () => byId("pick-files").click()),
    tool("close-code", X, "code:close", actions.close),
  ];
}
