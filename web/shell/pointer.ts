import { isEmbedded } from "./embed.ts";
import type { Stage } from "./stage.ts";

interface Point {
  x: number;
  y: number;
}

const PIXELS_PER_WHEEL_LINE = 32;
/** A trackpad's pinch arrives as a wheel event with Ctrl. */
const PINCH_PIXELS_PER_DOUBLING = 70;

/** Feeds the mouse, the wheel and up to two fingers to the canvas. */
export function connectPointer(stage: Stage): void {
  const { element, canvas, page } = stage;
  const down = new Map<number, Point>();
  let pinching = false;

  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const moveTo = (event: PointerEvent): void => {
    const { x, y } = pointOf(event);
    page.movePointer(x, y, event.pointerType === "touch");
  };
  const listen = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void => {
    const listener = (event: HTMLElementEventMap[Name]): void => {
      handle(event);
      stage.redraw();
    };
    element.addEventListener(name, listener, { passive: false });
  };

  listen("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    canvas.classList.add("pointed");
    canvas.focus({ preventScroll: true });
    down.set(event.pointerId, pointOf(event));
    if (down.size === 1) {
      pinching = false;
      moveTo(event);
      page.press(true);
    } else if (!pinching) {
      pinching = true;
      page.cancelPress();
    }
  });

  listen("pointermove", (event) => {
    const from = down.get(event.pointerId);
    if (!pinching || !from) return moveTo(event);
    const to = pointOf(event);
    down.set(event.pointerId, to);
    const pivot = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (!pivot) return;
    const reach = (point: Point): number => Math.hypot(point.x - pivot.x, point.y - pivot.y) || 1;
    page.movePointer((to.x + pivot.x) / 2, (to.y + pivot.y) / 2, true);
    page.pinch(reach(to) / reach(from), (to.x - from.x) / 2, (to.y - from.y) / 2);
  });

  listen("pointerup", (event) => {
    if (down.delete(event.pointerId) && !pinching) page.press(false);
  });
  listen("pointercancel", (event) => {
    if (down.delete(event.pointerId)) page.cancelPress();
  });
  // A finger's last place stays, and with it the sentence about what it tapped, until the next tap.
  listen("pointerleave", (event) => {
    if (event.pointerType !== "touch") page.leave();
  });

  document.addEventListener("pointerdown", (event) => {
    if (event.composedPath().includes(element)) return;
    page.leave();
    stage.redraw();
  });

  listen("wheel", (event) => {
    if (isEmbedded && !event.ctrlKey) return; // the reader is scrolling the page around it
    event.preventDefault();
    const { x, y } = pointOf(event);
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
    page.movePointer(x, y, false);
    if (event.ctrlKey) page.pinch(2 ** (-event.deltaY / PINCH_PIXELS_PER_DOUBLING), 0, 0);
    else page.wheel(event.deltaX * scale, event.deltaY * scale);
  });

  // The focus stays on the canvas rather than going to the stand-in under the pointer.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  canvas.addEventListener("blur", () => canvas.classList.remove("pointed"));
}
