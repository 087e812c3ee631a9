import { Download } from "lucide-static";
import codeEn from "../../../assets/translations/en/code.json";
import en from "../../../assets/translations/en/outputs.json";
import codeJa from "../../../assets/translations/ja/code.json";
import ja from "../../../assets/translations/ja/outputs.json";
import type { App, Say } from "../../shell/app.ts";
import { isSingleFile } from "../../shell/assets.ts";
import { type CodeGame, LANGUAGE_TITLES, type Language } from "../../shell/code.ts";
import { copy, download, element } from "../../shell/dom.ts";
import { readText } from "../../shell/files.ts";
import { TextField } from "../../shell/text_field.ts";
import type { Reports } from "../../stress/report.ts";
import { sayFrom } from "../sentences.ts";
import { icon } from "../widgets.ts";
import {
  casesFile,
  OUTPUTS_FILE,
  type Shell,
  scriptFor,
  TOOLCHAINS,
  usualCommand,
} from "./commands.ts";
import { verdictOf } from "./verdict.ts";

/** Always the same, so that a file of cases is still good on another day. */
const SEED = 1;

const SHELL_TITLES: Record<Shell, string> = { sh: "bash / zsh", powershell: "PowerShell" };

/** Tests a program that the page cannot run: it hands out cases, and judges the outputs. */
export const outputsPanel = (app: App): HTMLElement => new OutputsPanel(app).root;

class OutputsPanel {
  readonly root = element("div", { className: "outputs" });
  readonly #app: App;
  readonly #say: Say;
  /** Each brings one text up to date. */
  readonly #labels: (() => void)[] = [];
  readonly #command = element("input", {
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
  });
  readonly #script = element("pre", { className: "script", tabIndex: 0 });
  readonly #pasted = new TextField(
    element("textarea", { rows: 4, wrap: "off", spellcheck: false }),
  );
  readonly #verdict = element("div", { role: "status" });
  #shell: Shell = navigator.userAgent.includes("Windows") ? "powershell" : "sh";
  #game: CodeGame = "speed";
  #language: Language = "other";
  #text = "";
  #ownCommand = false;
  #copied = "";
  #outcome = (): Node[] => [];
  #judgings = 0;

  constructor(app: App) {
    this.#app = app;
    this.#say = sayFrom(app.preferences, { en: { ...codeEn, ...en }, ja: { ...codeJa, ...ja } });
    this.root.append(
      this.#label(element("p"), () => this.#introduction()),
      element("ol", {}, this.#downloadStep(), this.#runStep(), this.#judgeStep()),
      this.#verdict,
    );
    app.preferences.addEventListener("change", () => {
      this.#show();
      this.#conclude(this.#outcome);
    });
    // Outputs go on to another document only with their program, or to the case that they fail.
    app.session.on("switched", ({ kind }) => {
      if (kind === "failure" || (this.#text && this.#text === app.session.code?.text)) return;
      this.#pasted.show("");
      this.#forget();
    });
    app.session.on("changed", () => this.#follow());
    this.#follow();
    this.#show();
  }

  #introduction(): string {
    if (isSingleFile) return this.#say("outputs:single_file");
    const title = LANGUAGE_TITLES[this.#language];
    return title ? this.#say("outputs:cannot_run", title) : this.#say("outputs:any_language");
  }

  #downloadStep(): HTMLElement {
    const cases = this.#button(
      () => casesFile(this.#game),
      () => this.#downloadCases(),
    );
    cases.className = "primary";
    const file = (): string => TOOLCHAINS[this.#language].file;
    const program = this.#button(file, () => download(file(), this.#app.session.code?.text ?? ""));
    for (const button of [cases, program]) button.prepend(icon(Download));
    this.#labels.push(() => {
      program.hidden = this.#text === "";
    });
    return this.#step(
      () => this.#say("outputs:download"),
      element("div", { className: "buttons" }, cases, program),
    );
  }

  #runStep(): HTMLElement {
    this.#command.oninput = () => {
      this.#ownCommand = true;
      this.#show();
    };
    const shells = (["sh", "powershell"] as const).map((shell) => {
      const button = this.#button(
        () => SHELL_TITLES[shell],
        () => {
          this.#shell = shell;
          this.#show();
        },
      );
      button.className = "quiet";
      this.#labels.push(() => {
        button.ariaPressed = String(this.#shell === shell);
      });
      return button;
    });
    const copyButton = this.#button(
      () =>
        this.#say(this.#copied === this.#script.textContent ? "outputs:copied" : "outputs:copy"),
      () => this.#copyScript(),
    );
    const name = this.#label(element("span", { className: "note" }), () =>
      this.#say("outputs:command"),
    );
    return this.#step(
      () => this.#say("outputs:run"),
      element("label", {}, name, this.#command),
      element("div", { className: "buttons shells" }, ...shells, copyButton),
      this.#script,
    );
  }

  #judgeStep(): HTMLElement {
    const title = (): string => this.#say("outputs:paste", OUTPUTS_FILE);
    const picker = element("input", { type: "file", hidden: true });
    picker.onchange = () => {
      this.#judgeFile(picker.files?.[0]);
      picker.value = "";
    };
    // A file that is dropped here is outputs, and not a case for the page to open.
    this.#pasted.element.ondrop = (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      this.#judgeFile(event.dataTransfer.files[0]);
    };
    // A verdict is about the text that it was given.
    this.#pasted.element.oninput = (event) =>
      (event as InputEvent).inputType === "insertFromPaste" ? this.#judge() : this.#forget();
    this.#labels.push(() => {
      this.#pasted.area.ariaLabel = title();
    });
    const judge = this.#button(
      () => this.#say("outputs:judge"),
      () => this.#judge(),
    );
    judge.className = "primary";
    const pick = this.#button(
      () => this.#say("outputs:pick"),
      () => picker.click(),
    );
    return this.#step(
      title,
      this.#pasted.element,
      element("div", { className: "buttons" }, judge, pick, picker),
    );
  }

  #step(title: () => string, ...parts: HTMLElement[]): HTMLElement {
    return element("li", {}, this.#label(element("h3"), title), ...parts);
  }

  #button(text: () => string, onclick: () => unknown): HTMLButtonElement {
    return element("button", { onclick }, this.#label(element("span"), text));
  }

  #label<T extends HTMLElement>(node: T, text: () => string): T {
    this.#labels.push(() => {
      node.textContent = text();
    });
    return node;
  }

  #follow(): void {
    const { code, page } = this.#app.session;
    const game = page.game();
    if (game !== "speed" && game !== "invisible") return;
    const language = code?.language ?? "other";
    const text = code?.text ?? "";
    if (game === this.#game && language === this.#language && text === this.#text) return;
    if (game !== this.#game || text !== this.#text) this.#forget();
    if (language !== this.#language) this.#ownCommand = false;
    this.#game = game;
    this.#language = language;
    this.#text = text;
    this.#show();
  }

  #show(): void {
    const usual = usualCommand(this.#language, this.#shell);
    if (!this.#ownCommand) this.#command.value = usual;
    const run = this.#command.value.trim() || usual;
    const build = run === usual ? TOOLCHAINS[this.#language].build : undefined;
    this.#script.textContent = scriptFor(this.#game, this.#shell, run, build);
    for (const label of this.#labels) label();
  }

  async #copyScript(): Promise<void> {
    const script = this.#script.textContent;
    if (await copy(`${script}\n`)) this.#copied = script;
    else getSelection()?.selectAllChildren(this.#script);
    this.#show();
  }

  async #downloadCases(): Promise<void> {
    const game = this.#game;
    try {
      const { aimedCases } = await import("../../stress/client.ts");
      download(casesFile(game), (await aimedCases(game, SEED)).text);
    } catch (error) {
      this.#fail(error);
    }
  }

  async #judgeFile(file: File | undefined): Promise<void> {
    if (!file) return;
    const read = await readText(this.#app, file);
    if (typeof read !== "string") return this.#refuse(read);
    this.#pasted.show(read);
    return this.#judge();
  }

  async #judge(): Promise<void> {
    const judging = ++this.#judgings;
    this.#conclude(() => [element("progress", { ariaLabel: this.#say("outputs:judge") })]);
    try {
      const { judgeOutputs } = await import("../../stress/client.ts");
      const reports = await judgeOutputs(this.#game, SEED, this.#pasted.value);
      if (judging === this.#judgings) this.#report(reports);
    } catch (error) {
      if (judging === this.#judgings) this.#fail(error);
    }
  }

  #report(reports: Reports): void {
    const { session, preferences } = this.#app;
    const showCase = (): void => {
      if (reports.en.link) session.openFailure(reports.en.link);
    };
    showCase();
    this.#conclude(() => [
      verdictOf(reports[preferences.japanese ? "ja" : "en"], this.#say, () => {
        showCase();
        this.root.dispatchEvent(new Event("show-case"));
      }),
    ]);
    this.#verdict.scrollIntoView({ block: "nearest" });
  }

  #fail(error: unknown): void {
    const { messages } = error as { messages?: Record<"en" | "ja", string> };
    const { preferences } = this.#app;
    this.#refuse(
      () => messages?.[preferences.japanese ? "ja" : "en"] ?? this.#say("outputs:no_judge"),
    );
  }

  #refuse(cause: () => string): void {
    this.#judgings++;
    this.#conclude(() => [element("p", { className: "warning" }, cause())]);
    this.#verdict.scrollIntoView({ block: "nearest" });
  }

  #forget(): void {
    this.#judgings++;
    this.#conclude(() => []);
  }

  #conclude(outcome: () => Node[]): void {
    this.#outcome = outcome;
    this.#verdict.replaceChildren(...outcome());
  }
}
