import createModule, { type MainModule, type Page } from "page-module";
import { startToolchainEarly } from "../stress/early_start.ts";
import { Address } from "./address.ts";
import { createApi, type Running } from "./api.ts";
import type { App, Say } from "./app.ts";
import { ArenaPanel } from "./arena_panel.ts";
import { asset, assetEvents } from "./assets.ts";
import { Cases } from "./cases.ts";
import { CodePanel } from "./code_panel.ts";
import { mirrorControls } from "./controls.ts";
import { DocumentStore } from "./document_store.ts";
import { Documents } from "./documents.ts";
import { byId } from "./dom.ts";
import { migrateDrafts } from "./draft_migration.ts";
import { isEmbedded, openEmbedded } from "./embed.ts";
import { acceptFiles } from "./files.ts";
import { type Face, Fonts } from "./fonts.ts";
import { askForGame } from "./game_question.ts";
import { connectHeader } from "./header.ts";
import { connectHome } from "./home.ts";
import { handleHostMessages } from "./host_handlers.ts";
import { HostMessages } from "./host_messages.ts";
import { InputPanel } from "./input_panel.ts";
import { Jobs } from "./jobs.ts";
import { connectKeyboard } from "./keyboard.ts";
import { offerLessons } from "./lessons.ts";
import { startLive } from "./live.ts";
import { connectPointer } from "./pointer.ts";
import { Preferences } from "./preferences.ts";
import { offerProbe } from "./probe.ts";
import { answerPrompts } from "./prompt.ts";
import { RecentWork } from "./recent_work.ts";
import { showResults } from "./results.ts";
import { guardWork } from "./save_status.ts";
import { offerSeedBox } from "./seed_box.ts";
import { Session } from "./session.ts";
import { offerSharing } from "./share.ts";
import { Stage } from "./stage.ts";
import { paintGlyph } from "./system_glyphs.ts";
import { TextBox } from "./text_box.ts";
import { nextTask } from "./throttle.ts";
import { translatePage } from "./translation.ts";

function assemble(module: MainModule, page: Page, preferences: Preferences): App {
  const session = new Session(module, page, () => preferences.japanese);
  const stage = new Stage(module, page, preferences);
  const messages = new HostMessages(page, () => stage.redraw());
  const say: Say = (kind, ...values) => page.say(kind, values);
  let notice = (): string => "";
  const notify = (message: () => string): void => {
    notice = message;
    byId("notice").hidden = message() === "";
    byId("notice-text").textContent = message();
  };
  byId("close-notice").addEventListener("click", () => notify(() => ""));
  preferences.addEventListener("change", () => notify(notice));
  assetEvents.addEventListener("gone", () => notify(() => say("page:site_changed")));
  const resetNotice = (): void =>
    notify(() => (stage.element.ariaBusy === "true" ? say("page:reading") : ""));
  session.on("switched", resetNotice);
  session.on("reading", (busy) => {
    stage.element.ariaBusy = String(busy);
    resetNotice();
  });
  session.on("refusedLong", () => notify(() => session.problems()));
  session.on("leaving", ({ kind }) => kind !== "typing" && stage.flush());
  session.on("acted", () => stage.redraw());
  stage.afterFrame(() => {
    messages.dispatch();
    session.notice();
  });
  return { session, stage, messages, preferences, say, notify };
}

const languageOf = (japanese: boolean): string => (japanese ? "ja" : "en");

function followLanguage(app: App, module: MainModule, fonts: Fonts): void {
  const { stage, preferences, say } = app;
  const fetchJapanese = async (...faces: Face[]): Promise<void> => {
    if (!fonts.wantOneOf(faces)) return;
    await fonts.install(module, stage.page).catch(() => app.notify(() => say("page:no_font")));
    stage.redraw();
  };
  const apply = (): void => {
    translatePage(say);
    if (preferences.japanese) fetchJapanese("japanese");
  };
  preferences.prepare = async (japanese) => {
    const language = languageOf(japanese);
    const sentences = await asset(`${language}.json`).catch(() => undefined);
    if (sentences) module.addTranslation(language, sentences);
    else app.notify(() => say("page:no_language"));
    return sentences !== undefined;
  };
  preferences.addEventListener("change", apply);
  // The first screen's menus need more glyphs than it does.
  for (const event of ["pointerdown", "keydown"]) {
    addEventListener(event, () => preferences.japanese && fetchJapanese("viewsJapanese"));
  }
  stage.afterFrame(({ glyphMissing }) => {
    if (!glyphMissing || fonts.loading || !byId("home").hidden) return;
    // Names and notes need the whole font, and the interface only its own glyphs.
    if (preferences.japanese) fetchJapanese("viewsJapanese", "allJapanese");
    else fetchJapanese("allJapanese");
  });
  apply();
}

async function loadApp(): Promise<App> {
  const preferences = new Preferences();
  const fonts = new Fonts(preferences.japanese);
  const language = languageOf(preferences.japanese);
  const [wasmBinary, sentences] = await Promise.all([
    asset("page.wasm"),
    asset(`${language}.json`),
  ]);
  const module = await createModule({
    canvas: byId("canvas"),
    wasmBinary,
    locateFile: (name: string) => name,
  });
  await nextTask();
  module.addTranslation(language, sentences);
  const page = new module.Page();
  page.setGlyphPainter(paintGlyph);
  await fonts.install(module, page);
  await nextTask();

  const app = assemble(module, page, preferences);
  followLanguage(app, module, fonts);
  await nextTask();
  return app;
}

function connectCanvas(app: App): void {
  connectKeyboard(app);
  connectPointer(app.stage);
  mirrorControls(app.stage);
  answerPrompts(app);
  handleHostMessages(app);
  offerProbe(app.stage, new Jobs(app.messages));
}

async function startEmbed(): Promise<Running> {
  document.body.classList.add("embedded");
  const app = await loadApp();
  const { session, stage } = app;
  const results = showResults(app);
  const applyInput = (): void => {
    stage.flush();
    results.flush();
  };
  offerLessons(app, applyInput, () => undefined);
  connectCanvas(app);
  await stage.prepare();
  await openEmbedded(app);
  await stage.start();
  return { session, catchUp: async () => applyInput() };
}

async function start(): Promise<Running> {
  const store = new DocumentStore();
  const storeReady = migrateDrafts(store).then(() => store.dropOldExamples());
  const [app] = await Promise.all([loadApp(), storeReady]);
  const { session, stage } = app;
  const panel = new InputPanel(app);
  panel.addEventListener("toggle", () => stage.redraw());
  // In this order each hears of a change before the next needs it to.
  const textBox = new TextBox(app, panel);
  const documents = new Documents(app, store);
  const cases = new Cases(app, documents);
  const address = new Address(app, documents, cases);
  const results = showResults(app);
  const applyInput = (): void => {
    stage.flush();
    textBox.flush();
    stage.flush();
    results.flush();
  };
  new CodePanel(app, panel, applyInput);
  offerLessons(app, applyInput, () => panel.show(false));
  new ArenaPanel(app, address);
  new RecentWork(app, documents, cases);
  guardWork(app, documents, applyInput);
  offerSharing(app, address, applyInput);
  connectHeader(app);
  connectHome(app, address, cases, panel, textBox);
  connectCanvas(app);
  acceptFiles(app);
  askForGame(app);
  offerSeedBox(app);

  await nextTask();
  await stage.prepare();
  await address.arrive();
  await stage.start();
  startLive(app, documents, address);
  startToolchainEarly(session);
  const catchUp = (): Promise<void> =>
    Promise.all([cases.settled, session.settled]).then(applyInput);
  return { session, catchUp };
}

const starting = isEmbedded ? startEmbed() : start();
Object.assign(window, { plyground: createApi(starting) });
starting.catch(() => {
  byId("start-failed").hidden = false;
});
