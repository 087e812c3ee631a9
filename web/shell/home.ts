import type { Address } from "./address.ts";
import type { App } from "./app.ts";
import type { Cases } from "./cases.ts";
import { byId } from "./dom.ts";
import { PICTURES } from "./home_pictures.ts";
import type { InputPanel } from "./input_panel.ts";
import type { TextBox } from "./text_box.ts";

/** The first screen's buttons. address.ts decides when it shows, and lessons.ts hears "Learn". */
export function connectHome(
  app: App,
  address: Address,
  cases: Cases,
  input: InputPanel,
  textBox: TextBox,
): void {
  const on = (button: Element, action: () => unknown): void =>
    button.addEventListener("click", action);
  const toPicture = (): void => byId("canvas").focus();
  /** Territory has neither programs to debug nor a text that people type. */
  const openJudgedGame = (): Promise<void> =>
    cases.openGame(app.session.page.game() === "invisible" ? "invisible" : "speed");

  for (const card of byId("home-games").querySelectorAll("button")) {
    const game = card.dataset.open ?? "";
    card.querySelector("svg")?.append(...(PICTURES[game]?.() ?? []));
    on(card, async () => {
      await cases.openGame(game);
      toPicture();
      // An example goes on moving, as its picture did.
      if (!app.preferences.reducedMotion && !app.session.page.isOwn())
        app.stage.page.sendKey(" ", "");
    });
  }
  on(byId("go-home"), () => {
    address.showHome(true);
    byId("home-title").focus();
  });
  on(byId("home-paste"), async () => {
    await openJudgedGame();
    input.showText();
    textBox.selectAll();
  });
  on(byId("home-bug"), async () => {
    await openJudgedGame();
    if (byId("code").hidden) byId("toggle-code").click();
  });
  on(byId("home-play"), () => {
    cases.openExample("example:territory_play_a_bot");
    toPicture();
  });
  on(byId("home-resume"), () => {
    address.showHome(false);
    toPicture();
  });
}
