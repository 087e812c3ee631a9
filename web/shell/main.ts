import createModule, { type MainModule, type Page } from "page-module";
import { Address } from "./address.ts";
import { createApi, type Running } from "./api.ts";
import type { App, Say } from "./app.ts";
import { asset } from "./assets.ts";
import { Autosave } from "./autosave.ts";
import { Cases } from "./cases.ts";
import { mirrorControls } from "./controls.ts";
import { byId } from "./dom.ts";
import { runErrands } from "./errands.ts";
import { acceptFiles } from "./files.ts";
import { Fonts } from "./fonts.ts";
import { connectHeader } from "./header.ts";
import { InputPanel } from "./input_panel.ts";
import { Jobs } from "./jobs.ts";
import { connectKeyboard } from "./keyboard.ts";
import { Letters } from "./letters.ts";
import { startLive } from "./live.ts";
import { connectPointer } from "./pointer.ts";
import { Preferences } from "./preferences.ts";
import { offerProbe } from "./probe.ts";
import { answerPrompts } from "./prompt.ts";
import { showResults } from "./results.ts";
import { Session } from "./session.ts";
import { offerSharing } from "./share.ts";
import { Stage } from "./stage.ts";
import { TextBox } from "./text_box.ts";
import { translatePage } from "./translation.ts";

function assemble(page: Page, preferences: Preferences): App {
  const session = new Session(page);
  const stage = new Stage(page, preferences);
  const letters = new Letters(page, () => stage.redraw());
  const say: Say = (kind, ...values) => page.say(kind, values);
  const notify = (message: string): void => {
    byId("notice").hidden = message === "";
    byId("notice-text").textContent = message;
  };
  byId("close-notice").addEventListener("click", () => notify(""));
  session.on("loaded", () => notify(""));
  session.on("loaded", () => stage.redraw());
  session.on("travelled", () => stage.redraw());
  stage.afterFrame(() => {
    letters.dispatch();
    session.notice();
  });
  return { session, stage, letters, preferences, say, notify };
}

function followLanguage(app: App, module: MainModule, fonts: Fonts): void {
  const { stage, preferences, say } = app;
  const fetchJapanese = async (all: boolean): Promise<void> => {
    if (!fonts.wantJapanese(all)) return;
    await fonts.install(module, stage.page).catch(() => app.notify(say("page:no_font")));
    stage.redraw();
  };
  const apply = (): void => {
    translatePage(say);
    if (preferences.japanese) fetchJapanese(false);
  };
  preferences.addEventListener("change", apply);
  stage.afterFrame(({ glyphMissing }) => glyphMissing && !fonts.loading && fetchJapanese(true));
  apply();
}

async function start(): Promise<Running> {
  const preferences = new Preferences();
  const fonts = new Fonts(preferences.japanese);
  const module = await createModule({
    canvas: byId("canvas"),
    wasmBinary: await asset("page.wasm"),
    locateFile: (name: string) => name,
  });
  const page = new module.Page();
  await fonts.install(module, page);

  const app = assemble(page, preferences);
  const { session, stage, letters } = app;
  followLanguage(app, module, fonts);
  const textBox = new TextBox(app, new InputPanel());
  const autosave = new Autosave(app, textBox);
  const cases = new Cases(app, autosave);
  const resume = (): Promise<void> => cases.resume(Autosave.latest());
  const address = new Address(app, () => autosave.flush(), resume);
  const results = showResults(app);
  offerSharing(app, address);
  connectHeader(app);
  connectKeyboard(app);
  connectPointer(stage);
  mirrorControls(stage);
  acceptFiles(app);
  answerPrompts(letters);
  runErrands(app);
  offerProbe(stage, new Jobs(letters));

  stage.start();
  if (!address.openLink()) await resume();
  document.body.classList.remove("starting");
  stage.flush();
  startLive(app);
  const catchUp = (): void => {
    textBox.flush();
    stage.flush();
    results.flush();
  };
  return { session, catchUp };
}

const starting = start();
Object.assign(window, { plyground: createApi(starting) });
starting.catch(() => {
  byId("start-failed").hidden = false;
});
