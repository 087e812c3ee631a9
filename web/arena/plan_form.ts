import { Copy, FilePlus, Play, Plus, Trash2, X } from "lucide-static";
import { box, button, redraw } from "../editor/widgets.ts";
import { element } from "../shell/dom.ts";
import { browserStore } from "../shell/storage.ts";
import { inLanguage } from "./engine.ts";
import type { Field, Limited, Plan } from "./messages.ts";
import type { OwnBots } from "./own_bots.ts";
import { type Choice, iconButton, labelled, note, select, span } from "./widgets.ts";
import type { Words } from "./words.ts";

type Figure = Exclude<Limited, "elo"> | "elo0" | "elo1";

/** The form as a person left it. */
interface Draft {
  /** Each a built-in bot's name, EDITOR, or KEPT and a name. */
  bots: string[];
  randomFields: boolean;
  /** The ids of the fields that are not to be played. */
  fieldsLeftOut: string[];
  tests: boolean;
  figures: Record<Figure, string>;
}

const EDITOR = "/editor";
const KEPT = "/kept/";
const DRAFT_KEY = "arena.form";

const FIRST_DRAFT: Draft = {
  bots: ["casual", "raider", "greedy"],
  randomFields: true,
  fieldsLeftOut: [],
  tests: false,
  figures: {
    size: "11",
    masons: "",
    turns: "",
    seeds: "10",
    firstSeed: "1",
    timeMs: "3000",
    elo0: "0",
    elo1: "50",
  },
};

const LABELS: Record<Figure, string> = {
  size: "league:size",
  masons: "league:masons",
  turns: "league:turns",
  seeds: "league:seeds",
  firstSeed: "league:first_seed",
  timeMs: "league:time",
  elo0: "league:elo0",
  elo1: "league:elo1",
};

const MAY_BE_BLANK: Figure[] = ["size", "masons", "turns"];

export interface FormActions {
  start(plan: Plan): void;
  /** Asks for files of programs or fields. */
  pickFiles(): void;
}

/** Sets up a tournament. */
export class PlanForm {
  readonly element = element("form", { id: "arena-form", className: "card" });
  readonly #words: Words;
  readonly #own: OwnBots;
  readonly #actions: FormActions;
  readonly #draft: Draft;
  readonly #size = element("p", { className: "note", role: "status" });
  #fields: Field[] = [];
  #isBusy = false;
  #showsMore = false;
  /** Until a person has chosen the bots, their own joins as soon as there is one. */
  #isUntouched: boolean;

  constructor(words: Words, own: OwnBots, actions: FormActions) {
    this.#words = words;
    this.#own = own;
    this.#actions = actions;
    const saved = browserStore.objects<Draft>(DRAFT_KEY)[0]?.[1];
    this.#draft = { ...structuredClone(FIRST_DRAFT), ...saved };
    this.#isUntouched = String(this.#draft.bots) === String(FIRST_DRAFT.bots);
    this.element.onsubmit = (event) => {
      event.preventDefault();
      actions.start(this.#plan());
    };
  }

  setFields(fields: Field[], use = false): void {
    this.#fields = fields.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    this.#change({ randomFields: this.#draft.randomFields && !use });
  }

  /** A program that has been kept joins the tournament, as its first bot. */
  enter(name: string): void {
    const others = this.#draft.bots.filter((key) => key !== KEPT + name);
    this.#change({ bots: [KEPT + name, ...others].slice(0, this.#words.roster.limits.bots) });
  }

  setBusy(isBusy: boolean): void {
    this.#isBusy = isBusy;
    this.#showSize();
  }

  draw(): void {
    const { say } = this.#words;
    const { randomFields, tests } = this.#draft;
    const group = (title: string, ...children: (Node | false)[]): HTMLElement =>
      element("fieldset", {}, element("legend", {}, say(title)), box("stack", ...children));
    const figures = (...names: Figure[]): HTMLElement =>
      box("figures", ...names.map((name) => this.#figure(name)));
    const more = element(
      "details",
      { open: this.#showsMore },
      element("summary", { id: "arena-more" }, say("league:more_settings")),
      figures("turns", "firstSeed", "timeMs"),
    );
    more.ontoggle = () => {
      this.#showsMore = more.open;
    };
    more.addEventListener("invalid", () => more.toggleAttribute("open", true), true);
    const start = button({
      id: "arena-start",
      label: say("league:start"),
      icon: Play,
      className: "primary",
      onclick: () => undefined,
    });
    redraw(this.element, [
      element("h3", {}, say("league:new_tournament")),
      group("league:bots", ...this.#botRows()),
      group(
        "league:fields",
        this.#either("randomFields", ["league:own_fields", "league:random_fields"], true),
        ...(randomFields ? [figures("size", "masons")] : this.#fieldRows()),
      ),
      group(
        "league:length",
        this.#either("tests", ["league:fixed_length", "league:sequential_test"], false),
        tests ? figures("elo0", "elo1") : figures("seeds"),
        more,
      ),
      box("start", start, this.#size),
    ]);
    for (const each of this.element.querySelectorAll("button"))
      each.type = each === start ? "submit" : "button";
    this.#showSize();
  }

  #choices(): Map<string, Plan["bots"][number]> {
    const inEditor = this.#own.inEditor(this.#words.say("league:your_bot"));
    const choices = new Map<string, Plan["bots"][number]>(inEditor ? [[EDITOR, inEditor]] : []);
    for (const bot of this.#own.kept) choices.set(KEPT + bot.name, bot);
    for (const { name } of this.#words.roster.bots.en) choices.set(name, { name });
    return choices;
  }

  /** Those of the draft that still exist. */
  #entered(): string[] {
    const choices = this.#choices();
    const { bots } = this.#draft;
    return (this.#isUntouched ? [EDITOR, ...bots] : bots).filter((key) => choices.has(key));
  }

  #plan(): Plan {
    const { randomFields, fieldsLeftOut, tests, figures } = this.#draft;
    const choices = this.#choices();
    const given = (name: Figure): number | undefined =>
      figures[name] === "" ? undefined : Number(figures[name]);
    return {
      bots: this.#entered().flatMap((key) => choices.get(key) ?? []),
      fields: randomFields ? [] : this.#fields.filter(({ id }) => !fieldsLeftOut.includes(id)),
      seeds: Number(figures.seeds),
      firstSeed: Number(figures.firstSeed),
      timeMs: Number(figures.timeMs),
      turns: given("turns"),
      ...(randomFields && { size: given("size"), masons: given("masons") }),
      ...(tests && { test: { elo0: Number(figures.elo0), elo1: Number(figures.elo1) } }),
    };
  }

  #showSize(): void {
    const { say } = this.#words;
    const { bots, fields, seeds, test } = this.#plan();
    const [a = "", b = ""] = this.#words.titles(bots.map(({ name }) => name));
    const games = bots.length * (bots.length - 1) * Math.max(fields.length, 1) * seeds;
    const obstacle =
      (bots.length < 2 && "league:needs_bots") ||
      (!this.#draft.randomFields && fields.length === 0 && "league:needs_fields") ||
      (test && test.elo0 >= test.elo1 && "league:needs_order") ||
      (this.#isBusy && "league:one_at_a_time");
    const size = test ? say("league:test_plan", a, b) : say("league:plan", Math.max(games, 0));
    const text = obstacle ? say(obstacle) : size;
    if (this.#size.textContent !== text) this.#size.textContent = text;
    this.element.querySelector("#arena-start")?.toggleAttribute("disabled", !!obstacle);
  }

  #change(changes: Partial<Draft>, draws = true): void {
    Object.assign(this.#draft, changes);
    if (changes.bots) this.#isUntouched = false;
    browserStore.set(DRAFT_KEY, JSON.stringify(this.#draft));
    if (draws) this.draw();
    else this.#showSize();
  }

  #botRows(): (HTMLElement | false)[] {
    const { say, roster } = this.#words;
    const choices = this.#choices();
    const entered = this.#entered();
    const titles = [...choices].map(([key, { name }]): Choice => [key, this.#words.title(name)]);
    const rows = entered.map((key, index) => {
      const menu = select(`arena-bot-${index}`, titles, key, (chosen) =>
        this.#change({ bots: entered.with(index, chosen) }),
      );
      menu.ariaLabel = say("league:bot_number", index + 1);
      menu.title = inLanguage(roster.bots).find(({ name }) => name === key)?.summary ?? "";
      const remove = iconButton(
        `arena-remove-${index}`,
        say("league:remove_bot", index + 1),
        X,
        () => this.#change({ bots: entered.toSpliced(index, 1) }),
      );
      return box("line", menu, remove);
    });
    const next = [...choices.keys()].findLast((key) => !entered.includes(key)) ?? "champion";
    const add = button({
      id: "arena-add-bot",
      label: say("league:add_bot"),
      icon: Plus,
      onclick: () => this.#change({ bots: [...entered, next] }),
    });
    add.disabled = entered.length >= roster.limits.bots;
    const pick = this.#picker("arena-add-program", "league:add_program");
    return [...rows, box("buttons", add, pick), ...this.#keptRows(entered)];
  }

  #keptRows(entered: string[]): (HTMLElement | false)[] {
    const { say } = this.#words;
    const inEditor = this.#own.inEditor("");
    const keep = button({
      id: "arena-keep",
      label: say("league:keep_copy"),
      title: say("league:keep_copy_why"),
      icon: Copy,
      onclick: async () => {
        const kept = inEditor && (await this.#own.keep(say("league:copy"), inEditor));
        if (!kept || entered.includes(KEPT + kept.name)) return;
        this.#change({ bots: entered.toSpliced(entered.indexOf(EDITOR) + 1, 0, KEPT + kept.name) });
      },
    });
    const spare = this.#own.kept.filter(({ name }) => !entered.includes(KEPT + name));
    return [
      this.#own.unsaved && note(say("league:bots_unsaved")),
      inEditor ? keep : this.#own.kept.length === 0 && note(say("league:no_own_bot")),
      ...spare.map(({ name }, index) =>
        box(
          "line",
          note(say("league:spare_bot", name)),
          iconButton(`arena-forget-${index}`, say("league:forget_bot", name), Trash2, async () => {
            await this.#own.forget(name);
            this.draw();
          }),
        ),
      ),
    ];
  }

  #fieldRows(): HTMLElement[] {
    const { say } = this.#words;
    const { fieldsLeftOut } = this.#draft;
    const boxes = this.#fields.map(({ id, name }, index) => {
      const checked = !fieldsLeftOut.includes(id);
      const others = fieldsLeftOut.filter((each) => each !== id);
      const onchange = (): void =>
        this.#change({ fieldsLeftOut: checked ? [...others, id] : others });
      const input = element("input", {
        type: "checkbox",
        id: `arena-field-${index}`,
        checked,
        onchange,
      });
      return element("label", {}, input, span("", name));
    });
    const noneChosen = this.#plan().fields.length === 0;
    const all = button({
      id: "arena-all-fields",
      label: say(noneChosen ? "league:all_fields" : "league:no_fields"),
      onclick: () =>
        this.#change({ fieldsLeftOut: noneChosen ? [] : this.#fields.map(({ id }) => id) }),
    });
    const pick = this.#picker("arena-add-fields", "league:add_fields");
    return [box("checks", ...boxes), box("buttons", pick, boxes.length > 1 && all)];
  }

  #picker(id: string, label: string): HTMLElement {
    const onclick = (): void => this.#actions.pickFiles();
    return button({ id, label: this.#words.say(label), icon: FilePlus, onclick });
  }

  /** Two radio buttons for a flag. `labels` are for false and true, and `first` says which leads. */
  #either(flag: "randomFields" | "tests", labels: [string, string], first: boolean): HTMLElement {
    const options = [first, !first].map((value) => {
      const input = element("input", {
        type: "radio",
        name: flag,
        id: `arena-${flag}-${value}`,
        checked: this.#draft[flag] === value,
        onchange: () => this.#change({ [flag]: value }),
      });
      return element("label", {}, input, span("", this.#words.say(labels[value ? 1 : 0])));
    });
    return box("either", ...options);
  }

  #figure(name: Figure): HTMLElement {
    const { say, roster } = this.#words;
    const [least, most] = roster.limits[name === "elo0" || name === "elo1" ? "elo" : name];
    const required = !MAY_BE_BLANK.includes(name);
    const input = element("input", {
      id: `arena-${name}`,
      type: "number",
      min: String(least),
      max: String(most),
      required,
      placeholder: required ? "" : say("league:as_contest"),
      value: this.#draft.figures[name],
      oninput: () =>
        this.#change({ figures: { ...this.#draft.figures, [name]: input.value } }, false),
    });
    return labelled(say(LABELS[name]), input);
  }
}
