import type { App } from "./app.ts";
import type { Documents } from "./documents.ts";
import { byId } from "./dom.ts";

/** Saves before the page goes, and says so for as long as some work could not be saved. */
export function guardWork(app: App, documents: Documents, catchUp: () => void): void {
  const { store } = documents;
  const saveNow = (): boolean => {
    catchUp();
    documents.flush();
    return store.park();
  };
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", () => {
    app.stage.redraw(); // so that a game's clock sees that the tab is hidden
    saveNow();
  });
  addEventListener("beforeunload", (event) => saveNow() || event.preventDefault());

  const show = (): void => {
    byId("unsaved").hidden = !store.failing;
  };
  store.addEventListener("status", show);
  show();
}
