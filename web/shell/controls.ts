import { byId, element } from "./dom.ts";
import type { Stage } from "./stage.ts";

/** A widget on the canvas, as web/ui/frame.h describes it. */
interface Control {
  id: string;
  label: string;
  rect: [left: number, top: number, width: number, height: number];
  role: "button" | "toggle" | "slider";
  enabled: boolean;
  range: [value: number, min: number, max: number];
}

const SLIDER_KEYS = /^(Arrow|Page|Home$|End$)/;

/** Keeps a real, unseen element over each widget, for the keyboard and for screen readers. */
export function mirrorControls(stage: Stage): void {
  const parent = byId("controls");
  let elements = new Map<string, HTMLElement>();

  stage.afterFrame((report) => {
    if (!report.controls) return;
    const previous = elements;
    const hadFocus = parent.contains(document.activeElement);
    const controls = JSON.parse(report.controls) as Control[];
    elements = new Map();
    for (const control of controls) {
      const key = `${control.role} ${control.id}`;
      const node = previous.get(key) ?? create(stage, control);
      update(node, control);
      elements.set(key, node);
    }
    for (const [key, node] of previous) if (!elements.has(key)) node.remove();
    // Only what is out of place moves, since moving an element takes its focus away.
    [...elements.values()].forEach((node, index) => {
      if (parent.children[index] !== node)
        parent.insertBefore(node, parent.children[index] ?? null);
    });
    if (!hadFocus || parent.contains(document.activeElement)) return;
    stage.page.showFocus(""); // an element that is removed need not fire "blur"
    stage.canvas.focus();
  });
}

function create(stage: Stage, { id, role }: Control): HTMLElement {
  const node: HTMLElement =
    role === "slider"
      ? element("div", { role: "slider", tabIndex: 0 })
      : element("button", { type: "button" });
  const send = (key: string): void => {
    stage.page.sendKey(key, id);
    stage.redraw();
  };
  node.dataset.control = id;
  node.addEventListener("focus", () => {
    stage.page.showFocus(node.matches(":focus-visible") ? id : "");
    send("");
  });
  node.addEventListener("blur", () => {
    stage.page.showFocus("");
    stage.redraw();
  });
  // A pointer's click has a count, and has reached the canvas already.
  node.addEventListener("click", (event) => event.detail === 0 && send("Enter"));
  node.addEventListener("keydown", (event) => {
    if (role !== "slider" || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!SLIDER_KEYS.test(event.key)) return;
    event.preventDefault();
    send(event.key);
  });
  return node;
}

function update(node: HTMLElement, { label, rect, role, enabled, range }: Control): void {
  const [left, top, width, height] = rect.map((pixels) => `${pixels}px`);
  Object.assign(node.style, { left, top, width, height });
  node.ariaLabel = label;
  node.ariaDisabled = String(!enabled);
  if (role === "toggle") node.ariaPressed = String(range[0] === 1);
  if (role !== "slider") return;
  node.ariaValueNow = String(range[0]);
  node.ariaValueMin = String(range[1]);
  node.ariaValueMax = String(range[2]);
}
