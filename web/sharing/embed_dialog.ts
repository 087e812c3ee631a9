// The snippet for another site, which web/shell/share.ts loads on first use.
import type { App } from "../shell/app.ts";
import { copy, element } from "../shell/dom.ts";
import { choice, field, openDialog, sayIn } from "./dialog.ts";

const SIZES = ["640 × 400", "360 × 240", "480 × 480", "800 × 600", "1024 × 576"];
/** Its text needs room beside the picture. */
const SIZES_FOR_LESSON = ["1024 × 576", "800 × 600", "640 × 400", "480 × 640"];

/** `link` is the study's. */
export function showEmbedDialog(app: App, link: string): void {
  const say = sayIn(app);
  const isLesson = app.session.page.countMoments() > 0;
  const size = choice("embed-size", isLesson ? SIZES_FOR_LESSON : SIZES);
  const autoplay = element("input", { id: "embed-autoplay", type: "checkbox" });
  const snippet = element("textarea", { id: "embed-snippet", readOnly: true, rows: 5 });
  snippet.ariaLabel = say("sharing:snippet");
  const preview = element("a", { target: "_blank", rel: "noopener" }, say("sharing:try_it"));
  const status = element("p", { role: "status", className: "note" });

  const write = (): void => {
    const [width = "", height = ""] = size.value.split(" × ");
    const src = link.replace("#", autoplay.checked ? "?embed&autoplay#" : "?embed#");
    // A frame that is in no document loads nothing, and the browser quotes its attributes.
    const frame = element("iframe", { src, width, height, title: document.title });
    frame.setAttribute("loading", "lazy");
    snippet.value = frame.outerHTML.replace(">", ' style="border:0;max-width:100%">');
    preview.href = src;
    status.textContent = "";
  };
  size.onchange = write;
  autoplay.onchange = write;
  write();

  const copyButton = element("button", { id: "embed-copy", type: "button", className: "primary" });
  copyButton.textContent = say("sharing:copy");
  copyButton.onclick = async () => {
    snippet.select();
    status.textContent = say((await copy(snippet.value)) ? "sharing:copied" : "sharing:by_hand");
  };
  const isLocal = /^(file:|https?:\/\/(localhost|127\.|\[::1\]))/.test(link);
  openDialog(app, "embed", say("sharing:embed_title"), [
    element("p", { className: "note" }, say("sharing:embed_about")),
    element("p", { className: "warning" }, isLocal ? say("sharing:only_here") : ""),
    field(say("sharing:size"), size),
    element("label", { className: "check" }, autoplay, say("sharing:autoplay")),
    snippet,
    element("div", { className: "buttons" }, copyButton, preview, status),
  ]);
  copyButton.focus();
}
