import type { App } from "./app.ts";
import { asset } from "./assets.ts";
import { byId, download } from "./dom.ts";

const LICENCES = "licenses.txt";

/** Undo, redo, the settings, and the menu that holds the tools on a phone. */
export function connectHeader({ session, stage, preferences }: App): void {
  const undo = byId<HTMLButtonElement>("undo");
  const redo = byId<HTMLButtonElement>("redo");
  const refresh = (): void => {
    undo.disabled = !session.page.canUndo();
    redo.disabled = !session.page.canRedo();
  };
  undo.addEventListener("click", () => session.travel("undo"));
  redo.addEventListener("click", () => session.travel("redo"));
  session.on("changed", refresh);
  stage.afterFrame(refresh);

  // Space and Enter belong to the view, and would press a clicked button again.
  for (const button of [
    ...byId("games").querySelectorAll("button"),
    undo,
    redo,
    byId("toggle-input"),
    byId("show-rules"),
  ]) {
    button.addEventListener("click", ({ detail }) => detail > 0 && button.blur());
  }

  const tools = byId("tools");
  tools.addEventListener(
    "click",
    ({ target }) => {
      const button = (target as Element).closest("button");
      if (button && button !== undo && button !== redo) tools.togglePopover(false);
    },
    { capture: true },
  );
  addEventListener(
    "resize",
    () => byId("open-tools").checkVisibility() || tools.togglePopover(false),
  );

  byId("save-licences").addEventListener("click", async () =>
    download(LICENCES, await asset(LICENCES)),
  );

  for (const setting of ["language", "theme"] as const) {
    const menu = byId<HTMLSelectElement>(setting);
    menu.value = preferences.chosen[setting];
    menu.addEventListener("change", () => preferences.choose(setting, menu.value));
  }
}
