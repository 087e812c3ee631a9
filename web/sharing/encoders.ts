import { applyPalette, GIFEncoder, quantize } from "gifenc";
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  WebMOutputFormat,
} from "mediabunny";
import { nextTask } from "../shell/throttle.ts";

export interface Encoder {
  extension: string;
  framesPerSecond: number;
  /** Takes what the canvas holds now, to be shown for that long. */
  add(seconds: number): Promise<void>;
  finish(): Promise<BlobPart>;
  cancel(): Promise<void>;
}

const TRANSPARENT = 255;
const KEEP_LAST_FRAME = 1;

const FLAT_COLOURS = 32;
const SAMPLING_STRIDE = 13;

/** The commonest colours stay exact, since the quantiser would merge the theme's pale surfaces. */
function reduceColours(pixels: Uint32Array<ArrayBuffer>): {
  palette: number[][];
  colours: Uint8Array;
} {
  const counts = new Map<number, number>();
  for (let at = 0; at < pixels.length; at += SAMPLING_STRIDE) {
    const pixel = pixels[at] ?? 0;
    counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  }
  const flat = [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, FLAT_COLOURS)
    .map(([pixel]) => pixel);
  const bytes = new Uint8Array(pixels.buffer);
  const palette = [
    ...flat.map((pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]),
    ...quantize(bytes, TRANSPARENT - FLAT_COLOURS),
  ];
  const colours = applyPalette(bytes, palette);
  const exact = new Map(flat.map((pixel, index) => [pixel, index]));
  return { palette, colours: colours.map((near, at) => exact.get(pixels[at] ?? 0) ?? near) };
}

/** Each frame holds only the pixels that changed, with a palette of their own. */
export function gifEncoder(context: CanvasRenderingContext2D): Encoder {
  const { width, height } = context.canvas;
  const gif = GIFEncoder();
  let shown = new Uint32Array(width * height);
  let waiting: { indices: Uint8Array; palette: number[][]; delay: number } | undefined;
  const flush = (): void => {
    if (!waiting) return;
    const { indices, palette, delay } = waiting;
    const layering = { transparent: true, transparentIndex: TRANSPARENT, dispose: KEEP_LAST_FRAME };
    gif.writeFrame(indices, width, height, { palette, delay, ...layering });
  };
  return {
    extension: "gif",
    framesPerSecond: 20,
    async add(seconds) {
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      const before = shown;
      const changed = pixels.filter((pixel, at) => pixel !== before[at]);
      shown = pixels;
      if (changed.length > 0) {
        flush();
        await nextTask();
        const { palette, colours } = reduceColours(changed);
        const indices = new Uint8Array(pixels.length).fill(TRANSPARENT);
        for (let at = 0, next = 0; at < pixels.length; at++) {
          if (pixels[at] !== before[at]) indices[at] = colours[next++] ?? 0;
        }
        waiting = { indices, palette, delay: 0 };
      }
      if (waiting) waiting.delay += seconds * 1000;
    },
    async finish() {
      flush();
      gif.finish();
      return gif.bytes();
    },
    cancel: async () => undefined,
  };
}

/** H.264 in MP4 plays in most slide programs, but not every browser can write it. */
export async function videoEncoder(canvas: HTMLCanvasElement): Promise<Encoder | undefined> {
  const { width, height } = canvas;
  const bitrate = QUALITY_VERY_HIGH;
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], {
    width,
    height,
    bitrate,
  });
  if (!codec) return undefined;
  const format = codec === "avc" ? new Mp4OutputFormat() : new WebMOutputFormat();
  const target = new BufferTarget();
  const output = new Output({ format, target });
  const source = new CanvasSource(canvas, { codec, bitrate });
  output.addVideoTrack(source);
  await output.start();
  const framesPerSecond = 30;
  let frames = 0;
  return {
    extension: format.fileExtension.slice(1),
    framesPerSecond,
    async add(seconds) {
      // Some players take no notice of how long a last frame is.
      for (let left = Math.round(seconds * framesPerSecond); left > 0; left--) {
        await source.add(frames++ / framesPerSecond, 1 / framesPerSecond);
      }
    },
    async finish() {
      await output.finalize();
      return target.buffer ?? "";
    },
    cancel: () => output.cancel(),
  };
}
