import type { App } from "./app.ts";
import type { AnyGame } from "./code.ts";
import { byId } from "./dom.ts";

/** Asks which game a program solves, when neither it nor the screen says. */
export function askForGame({ session }: App): void {
  const dialog = byId<HTMLDialogElement>("which-game");
  session.on("sourceWithoutGame", (code) => {
    dialog.onsubmit = ({ submitter }) => {
      const game = (submitter as HTMLButtonElement).value as AnyGame | "";
      dialog.close(); // first, since it takes the focus back
      if (game) session.openSource(code, game);
    };
    dialog.showModal();
  });
}
