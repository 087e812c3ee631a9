import type { App } from "./app.ts";
import { byId, pageAddress } from "./dom.ts";

const query = new URLSearchParams(location.search);

/** Whether this is the picture and the transport bar alone, for another site's frame. */
export const isEmbedded = query.has("embed");

/** Opens the address's link. Nothing is saved, so there is nothing to warn of. */
export async function openEmbedded(app: App): Promise<void> {
  const { session, stage, preferences } = app;
  const open = async (): Promise<void> => {
    const refusal = await session.load(location.href, "script");
    byId("bad-link").hidden = !refusal;
    byId("bad-link-text").textContent = refusal?.message ?? "";
  };
  await open();
  addEventListener("hashchange", open);

  const fullPage = byId<HTMLAnchorElement>("full-page");
  fullPage.href = location.pathname + location.hash;
  // Only when it may be used, since a large study's link takes a while to write.
  for (const event of ["pointerdown", "focus", "click"]) {
    fullPage.addEventListener(event, () => {
      if (session.isOpen) fullPage.href = session.page.link(pageAddress(), false, true);
    });
  }
  if (!query.has("autoplay") || preferences.reducedMotion) return;

  let due = false;
  const watcher = new IntersectionObserver(([entry]) => {
    if (!entry?.isIntersecting) return;
    watcher.disconnect();
    due = true;
    stage.redraw();
  });
  watcher.observe(stage.element);
  stage.afterFrame(() => {
    if (!due || stage.page.track().length === 0) return;
    due = false;
    const { length, position } = stage.page.track();
    stage.page.playRange(position < length ? position : 0, length);
    stage.redraw();
  });
}
