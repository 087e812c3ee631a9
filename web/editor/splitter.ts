import { element } from "../shell/dom.ts";
import { browserStore } from "../shell/storage.ts";

/** Sizes are in percent of the window. */
interface Edge {
  id: string;
  setting: string;
  orientation: "vertical" | "horizontal";
  least: number;
  usual: number;
  most: number;
  keys: Record<string, number>;
  apply(size: number): void;
  /** It may have had to stay smaller than was asked. */
  actual(): number;
  /** What puts the middle of the edge under the pointer. */
  sizeAt(pointer: PointerEvent, edge: HTMLElement): number;
}

/** An edge that the pointer or the arrow keys move, and that this browser remembers. */
function movableEdge(parts: Edge): HTMLElement {
  const { setting, least, usual, most, actual } = parts;
  const edge = element("div", {
    id: parts.id,
    role: "separator",
    tabIndex: 0,
    ariaOrientation: parts.orientation,
    ariaValueMin: String(least),
    ariaValueMax: String(most),
  });
  const resize = (percent: number): number => {
    const size = Math.min(Math.max(percent, least), most);
    edge.ariaValueNow = size.toFixed();
    parts.apply(size);
    return size;
  };
  const settle = (percent: number): void => {
    browserStore.set(setting, String(resize(percent)));
  };
  resize(Number(browserStore.get(setting)) || usual);

  edge.addEventListener("pointerdown", ({ pointerId }) => edge.setPointerCapture(pointerId));
  edge.addEventListener("pointermove", (event) => {
    if (edge.hasPointerCapture(event.pointerId)) resize(parts.sizeAt(event, edge));
  });
  edge.addEventListener("lostpointercapture", () => settle(actual()));
  edge.addEventListener("dblclick", () => settle(usual));
  edge.addEventListener("keydown", (event) => {
    const step = parts.keys[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    settle(actual() + step);
  });
  return edge;
}

/** The panel's right edge. */
export const splitter = (panel: HTMLElement): HTMLElement =>
  movableEdge({
    id: "code-edge",
    setting: "code-width",
    orientation: "vertical",
    least: 25,
    usual: 41,
    most: 70,
    keys: { ArrowLeft: -2, ArrowRight: 2 },
    apply: (size) => panel.style.setProperty("--width", `${size}vw`),
    actual: () => (100 * panel.offsetWidth) / innerWidth,
    sizeAt: ({ clientX }, edge) =>
      (100 * (clientX - edge.offsetWidth / 2 - panel.offsetLeft)) / innerWidth,
  });

/** The top edge of what is at the foot of the panel. */
export const heightSplitter = (foot: HTMLElement): HTMLElement =>
  movableEdge({
    id: "output-edge",
    setting: "output-height",
    orientation: "horizontal",
    least: 8,
    usual: 25,
    most: 65,
    keys: { ArrowDown: -4, ArrowUp: 4 },
    apply: (size) => foot.style.setProperty("--height", `${size}vh`),
    actual: () => (100 * foot.offsetHeight) / innerHeight,
    sizeAt: ({ clientY }) => (100 * (foot.getBoundingClientRect().bottom - clientY)) / innerHeight,
  });
