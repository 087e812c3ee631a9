import type { Address } from "./address.ts";
import type { App } from "./app.ts";
import { byId, copy, download, pageAddress } from "./dom.ts";

const PART_LABELS: Record<string, string> = {
  speed: "page:share_deal",
  territory: "page:share_match",
};

/** Share copies a link, and offers a shorter one or a file where that would travel better. */
export function offerSharing(app: App, address: Address, catchUp: () => void): void {
  const { session, say, notify } = app;
  const { page } = session;
  const menu = byId("sharing");
  const field = byId<HTMLInputElement>("share-link");
  const status = byId("share-status");
  let waitingForField = false;

  let shared = { currentAlone: false, withCode: true };

  const share = async (currentAlone: boolean, withCode = true): Promise<void> => {
    shared = { currentAlone, withCode };
    catchUp();
    if (!session.isOpen) return;
    waitingForField = page.needsField();
    const edits = page.edits();
    const link = waitingForField ? "" : await session.link(currentAlone, withCode);
    if (page.edits() !== edits) return; // while a long link was being written
    const advice = page.linkAdvice(link.length);
    const usable = !waitingForField && page.fitsInBrowser(link.length);

    byId("share-unread").hidden = session.unread === undefined;
    for (const id of ["share-code", "share-no-code"]) byId(id).hidden = !(withCode && session.code);
    field.hidden = !usable;
    field.value = usable ? link : "";
    byId("share-field").hidden = !waitingForField;
    byId("share-part").hidden = currentAlone || waitingForField || !page.hasSeveralCases();
    byId("share-part").textContent = say(PART_LABELS[page.game()] ?? "page:share");
    byId("share-embed").hidden = !usable;
    byId("share-export").hidden = document.body.classList.contains("text-only");
    byId("share-warning").textContent = advice;
    status.textContent = usable ? "" : say(waitingForField ? "page:field_first" : "page:as_file");
    menu.showPopover();
    if (!usable) {
      byId(waitingForField ? "share-field" : "share-file").focus();
      return;
    }
    if (!currentAlone && withCode) address.show(link);
    field.focus();
    field.select();
    status.textContent = say((await copy(link)) ? "page:copied" : "page:copy_by_hand");
  };

  byId("share").addEventListener("click", () => share(false));
  byId("share-part").addEventListener("click", () => share(true, shared.withCode));
  byId("share-no-code").addEventListener("click", () => share(shared.currentAlone, false));
  byId("share-field").addEventListener("click", () => byId("files").click());
  const save = async (withCode: boolean): Promise<void> =>
    download(`${page.game()}.plyground`, `${await session.link(false, withCode)}\n`);
  byId("share-file").addEventListener("click", () => save(shared.withCode));
  byId("save-unsaved").addEventListener("click", () => save(true));
  const unavailable = (): void => notify(() => say("page:share_unavailable"));
  byId("share-embed").addEventListener("click", async () => {
    // A lesson starts afresh, whatever its author has answered.
    const lesson = page.countMoments() > 0 && page.lessonLink(pageAddress());
    const link = lesson || (await session.link(shared.currentAlone, false));
    import("../sharing/embed_dialog.ts").then((it) => it.showEmbedDialog(app, link), unavailable);
  });
  byId("share-export").addEventListener("click", () => {
    import("../sharing/export_dialog.ts").then((it) => it.showExportDialog(app), unavailable);
  });
  session.on("changed", () => {
    if (waitingForField && !page.needsField() && menu.matches(":popover-open")) share(false);
  });
}
