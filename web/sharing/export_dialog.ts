// A range of the view as a GIF or a video, which web/shell/share.ts loads on first use.
import { box } from "../editor/widgets.ts";
import type { App, Say } from "../shell/app.ts";
import { download, element } from "../shell/dom.ts";
import { nextTask } from "../shell/throttle.ts";
import { choice, field, openDialog, sayIn } from "./dialog.ts";
import { type Encoder, gifEncoder, videoEncoder } from "./encoders.ts";
import { Recorder, type Track } from "./recorder.ts";

const SIZES = ["960 × 540", "640 × 360", "1280 × 720", "1920 × 1080", "720 × 720"];
/** The file is made in memory. */
const LONGEST_SECONDS = 600;
const STRETCH_SECONDS = 30;
const HOLD_SECONDS = { first: 0.5, last: 1.5 };
/** For the last step's motion to end. */
const MOST_SETTLING_SECONDS = 1;

class ExportDialog {
  readonly #app: App;
  readonly #say: Say;
  readonly #recorder: Recorder;
  readonly #ends = ["from", "to"].map((id) => ({
    slider: element("input", { id: `export-${id}`, type: "range" }),
    number: element("input", { id: `export-${id}-number`, type: "number", min: "0" }),
    label: element("output"),
  }));
  readonly #size = choice("export-size", SIZES);
  readonly #settings = element("fieldset");
  readonly #progress = element("progress", { id: "export-progress", hidden: true });
  readonly #status = element("p", { id: "export-status", role: "status", className: "note" });
  readonly #starters: HTMLButtonElement[];
  readonly #stop: HTMLButtonElement;
  #running = new AbortController();

  constructor(app: App) {
    const say = sayIn(app);
    this.#app = app;
    this.#say = say;
    this.#recorder = new Recorder(app);
    const { canvas, context } = this.#recorder;
    const button = (id: string, kind: string, onclick: () => void): HTMLButtonElement =>
      element("button", { id: `export-${id}`, type: "button", onclick }, say(kind));
    this.#starters = [
      button("gif", "sharing:save_gif", () => this.#export(async () => gifEncoder(context))),
      button("video", "sharing:save_video", () => this.#export(() => videoEncoder(canvas))),
    ];
    for (const starter of this.#starters) starter.className = "primary";
    this.#stop = button("stop", "sharing:stop", () => this.#running.abort());
    this.#stop.hidden = true;
    this.#progress.ariaLabel = say("sharing:progress");
    Object.assign(canvas, { role: "img", ariaLabel: say("sharing:preview") });
    const names = [say("sharing:from"), say("sharing:to")];
    for (const [end, { slider, number, label }] of this.#ends.entries()) {
      number.ariaLabel = say("sharing:as_number", names[end] ?? "");
      this.#settings.append(box("end", field(names[end] ?? "", slider), number, label));
    }
    this.#settings.append(field(say("sharing:size"), this.#size));
    const buttons = element("div", { className: "buttons" }, ...this.#starters, this.#stop);
    const live = document.body.classList.contains("live") ? say("sharing:live_waits") : "";
    const warning = element("p", { className: "warning" }, live);
    const parts = [warning, canvas, this.#settings, this.#progress, this.#status, buttons];
    openDialog(app, "export", say("sharing:export_title"), parts).addEventListener("close", () => {
      this.#running.abort();
      this.#recorder.close();
    });
  }

  /** Starts with the whole track or, if that is too long, with a stretch from where it stands. */
  async begin({ position, length, unitsPerSecond }: Track): Promise<void> {
    const stretch = Math.ceil(STRETCH_SECONDS * unitsPerSecond);
    const from = Math.min(position, length - stretch);
    const range = length > LONGEST_SECONDS * unitsPerSecond ? [from, from + stretch] : [0, length];
    for (const [end, { slider, number }] of this.#ends.entries()) {
      for (const input of [slider, number])
        Object.assign(input, { max: length, value: range[end] });
      slider.oninput = () => this.#preview(end);
      // Not at each keystroke, when half a number would push the other end along.
      number.onchange = () => {
        if (number.value !== "") slider.valueAsNumber = number.valueAsNumber;
        this.#preview(end);
      };
    }
    this.#size.onchange = () => this.#preview(0);
    this.#preview(1);
    await this.#preview(0);
  }

  get #range(): [from: number, to: number] {
    const [from = 0, to = 0] = this.#ends.map(({ slider }) => slider.valueAsNumber);
    return [from, to];
  }

  #restart(): AbortSignal {
    this.#running.abort();
    this.#running = new AbortController();
    return this.#running.signal;
  }

  /** Shows one end of the range, which pushes the other along. */
  async #preview(moved: number): Promise<void> {
    const [width = 0, height = 0] = this.#size.value.split(" × ").map(Number);
    this.#recorder.resize({ width, height });
    const position = this.#range[moved] ?? 0;
    const crossed = this.#range[0] > this.#range[1];
    const name = (): void => {
      for (const [end, { slider, label }] of this.#ends.entries()) {
        if (crossed) slider.valueAsNumber = position;
        if (end !== moved && slider.valueAsNumber !== position) continue;
        label.value = String(this.#recorder.track.label);
        slider.ariaValueText = label.value;
      }
      this.#tellDuration();
    };
    const signal = this.#restart();
    const showing = this.#recorder.show(position, signal);
    name();
    for (const { slider, number } of this.#ends) number.value = slider.value;
    await showing;
    if (!signal.aborted) name();
  }

  #tellDuration(): void {
    const [from, to] = this.#range;
    const seconds = Math.ceil((to - from) / (this.#recorder.track.unitsPerSecond || 1));
    const fits = seconds <= LONGEST_SECONDS;
    for (const starter of this.#starters) starter.disabled = !fits;
    this.#status.textContent = fits
      ? this.#say("sharing:duration", seconds)
      : this.#say("sharing:too_long", seconds, LONGEST_SECONDS);
  }

  async #export(makeEncoder: () => Promise<Encoder | undefined>): Promise<void> {
    const signal = this.#restart();
    this.#setBusy(true);
    let outcome = "";
    try {
      const encoder = await makeEncoder();
      outcome = encoder ? await this.#save(encoder, signal) : this.#say("sharing:no_encoder");
    } catch (error) {
      outcome = this.#say("sharing:failed", String(error));
    }
    this.#setBusy(false);
    this.#status.textContent = outcome;
  }

  async #save(encoder: Encoder, signal: AbortSignal): Promise<string> {
    await this.#record(encoder, signal);
    if (signal.aborted) {
      await encoder.cancel();
      return this.#say("sharing:stopped");
    }
    const name = `${this.#app.session.page.game()}.${encoder.extension}`;
    download(name, await encoder.finish());
    return this.#say("sharing:saved", name);
  }

  async #record(encoder: Encoder, signal: AbortSignal): Promise<void> {
    const recorder = this.#recorder;
    const [from, to] = this.#range;
    const step = 1 / encoder.framesPerSecond;
    await recorder.show(from, signal);
    await encoder.add(HOLD_SECONDS.first);
    if (signal.aborted) return;
    recorder.play(from, to);
    for (let left = MOST_SETTLING_SECONDS; left > 0 && !signal.aborted; ) {
      const moving = recorder.draw(step);
      const { position } = recorder.track;
      if (position >= to) left -= step;
      this.#progress.value = (position - from) / (to - from || 1);
      await encoder.add(step);
      await nextTask();
      if (!moving) break;
    }
    await encoder.add(HOLD_SECONDS.last);
  }

  #setBusy(busy: boolean): void {
    this.#settings.disabled = busy;
    for (const starter of this.#starters) starter.hidden = busy;
    this.#stop.hidden = !busy;
    this.#progress.hidden = !busy;
    this.#progress.value = 0;
    (busy ? this.#stop : this.#starters[0])?.focus();
  }
}

export function showExportDialog(app: App): Promise<void> {
  const track = app.stage.page.track();
  return new ExportDialog(app).begin(track);
}
