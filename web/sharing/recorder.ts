import type { Page } from "page-module";
import type { App } from "../shell/app.ts";
import { element } from "../shell/dom.ts";
import { nextTask } from "../shell/throttle.ts";

export type Track = ReturnType<Page["track"]>;

export interface Size {
  width: number;
  height: number;
}

/** In CSS pixels, as is the rest. Larger pictures are the same layout at a higher pixel ratio. */
const LAYOUT_HEIGHT = 540;
const CAPTION_HEIGHT = 26;
const LINE_HEIGHT = 3;
const LONGEST_WAIT_MILLISECONDS = 3000;

/** Draws a copy of the study, with the picture alone, by a clock of its own. */
export class Recorder {
  readonly canvas = element("canvas");
  readonly context: CanvasRenderingContext2D;
  readonly #app: App;
  #ratio = 1;

  constructor(app: App) {
    this.#app = app;
    const context = this.canvas.getContext("2d", { alpha: false, willReadFrequently: true });
    if (!context) throw new Error("no 2D canvas");
    this.context = context;
    app.stage.lend();
  }

  close(): void {
    this.#app.stage.takeBack();
  }

  get track(): Track {
    return this.#app.stage.page.track();
  }

  resize(size: Size): void {
    Object.assign(this.canvas, size);
    this.#ratio = Math.max(1, size.height / LAYOUT_HEIGHT);
  }

  /** Shows a position at rest. A view that goes on thinking is not waited for to the end. */
  async show(position: number, signal: AbortSignal): Promise<void> {
    const deadline = performance.now() + LONGEST_WAIT_MILLISECONDS;
    for (let moving = true; moving && !signal.aborted && performance.now() < deadline; ) {
      this.#app.stage.page.playRange(position, position);
      moving = this.draw(0.5);
      await nextTask();
    }
  }

  play(from: number, to: number): void {
    this.#app.stage.page.playRange(from, to);
  }

  /** Lets that much time pass, and returns whether anything still moves. */
  draw(seconds: number): boolean {
    const { stage, messages } = this.#app;
    const width = this.canvas.width / this.#ratio;
    const height = this.canvas.height / this.#ratio - CAPTION_HEIGHT;
    const moving = stage.drawLent(seconds, { width, height, pixelRatio: this.#ratio });
    this.#drawCaption(width, height);
    this.context.drawImage(stage.canvas, 0, 0);
    messages.dispatch();
    return moving;
  }

  #drawCaption(width: number, top: number): void {
    const { context, track } = this;
    const page = getComputedStyle(document.body);
    context.save();
    context.scale(this.#ratio, this.#ratio);
    context.fillStyle = page.backgroundColor;
    context.fillRect(0, 0, width + 1, top + CAPTION_HEIGHT + 1);
    const middle = top + CAPTION_HEIGHT / 2 - 1;
    context.fillStyle = page.color;
    context.font = `600 13px ${page.fontFamily}`;
    context.textBaseline = "middle";
    context.textAlign = "end";
    context.fillText(String(track.label), width - 10, middle);
    const line = width - 190;
    context.fillRect(10, middle - 2, (line * track.position) / (track.length || 1), LINE_HEIGHT);
    context.globalAlpha = 0.15;
    context.fillRect(10, middle - 2, line, LINE_HEIGHT);
    context.restore();
  }
}
