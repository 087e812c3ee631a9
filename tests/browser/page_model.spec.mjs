// Seeded random visits in two tabs, against a model of what a person has made. Looking changes
// none of it, and in the end all of it is in Recent work. PLYGROUND_SEEDS=N tries N seeds.
import { linkTo, newTab, openRecent, recentRows, travel, typeAfresh } from "./documents.mjs";
import { expect, test } from "./fixtures.mjs";

const SEEDS = Number(process.env.PLYGROUND_SEEDS ?? 1);

const clickAll = async (tab, ...ids) => {
  for (const id of ids) await tab.click(id);
};

const GAMES = {
  speed: {
    // B has nothing to play in the first deal, so a duel waits however slow the machine is.
    text: (n) => `2\nC4 C5\n2\nH9 HK\n1\nS${2 + (n % 8)}\n1\nD${2 + (Math.floor(n / 8) % 8)}\n0\n`,
    made: ({ answer, edits, durations_ms, duels, printout }) => ({
      answer,
      edits,
      durations_ms,
      duels,
      printout,
    }),
    keys: ["Home", "End", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
    tabs: ["why", "what-if", "deals", "play", "check"],
    edit: (tab) => clickAll(tab, "tab/what-if", "shuffle"),
    async play(tab) {
      await tab.click("tab/play");
      await tab.look(); // the controls follow a click only in the next frame
      if (await tab.page.locator('[data-control="start-duel"]').count()) {
        await tab.click("start-duel");
        await tab.click("tab/why");
      }
    },
  },
  invisible: {
    text: (n) => `3 3\n${5 + n} 6 -1\n1 20 3\n`,
    made: ({ answer, decks, played, claim }) => ({ answer, decks, played, claim }),
    keys: ["Home", "End", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "f", "u"],
    tabs: ["table", "map", "play", "compare"],
    async edit(tab, n) {
      await clickAll(tab, "tab/table", "to-start", "deck/1/2");
      await tab.type(String(100 + n));
    },
    async play(tab) {
      await tab.click("tab/play");
      if (!(await tab.state()).challenge) await tab.click("play-as/1");
      await tab.press("c");
    },
  },
  territory: {
    text: (n) =>
      `0,0,0,0,0\n0,a,0,0,0\n0,0,2,0,0\n0,0,0,b,0\n${[0, 1, 2, 3, 4].map((bit) => (n >> bit) & 1)}\n`,
    made: ({ matches, editor }) => ({
      draft: editor.draft,
      matches: matches.map(({ start, nodes }) => ({ start, nodes })),
    }),
    keys: ["Home", "End", "ArrowLeft", "ArrowRight"],
    tabs: ["moves", "play", "edit"],
    async edit(tab, n) {
      await clickAll(tab, "tab/moves", "annotate");
      await tab.type(`note ${n}`);
    },
    async play(tab, n) {
      await tab.click("tab/moves");
      await tab.press("b", "1", "wadx"[n % 4], "Enter");
    },
  },
};

/** Lehmer's generator: `below(n)` and `shuffled(items)`. */
function randomFrom(seed) {
  let state = seed * 7919;
  const below = (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  const shuffled = (items) =>
    items
      .map((item) => [below(1 << 20), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return { below, shuffled };
}

const idOf = ({ page }) => page.evaluate(() => history.state.document);

class Visit {
  /** The last that was seen of each document: `{made, text}`. */
  model = new Map();
  count = 0;

  constructor(game, random) {
    Object.assign(this, { game, random });
  }

  async see(tab) {
    await tab.settle();
    const made = this.game.made(await tab.state());
    return { made, text: await tab.page.inputValue("#text") };
  }

  async remember(tab) {
    this.model.set(await idOf(tab), await this.see(tab));
  }

  /** An action that must leave what was made, and the text, as they are. */
  async changesNothing(tab, action) {
    const before = await this.see(tab);
    await action();
    expect(await this.see(tab)).toEqual(before);
  }

  async startsDocument(tab, action) {
    const text = this.game.text(++this.count);
    await action(text);
    expect((await this.see(tab)).text).toBe(text);
    expect([...this.model.keys()]).not.toContain(await idOf(tab));
  }

  look = (tab) =>
    this.changesNothing(tab, async () => {
      const { keys, tabs } = this.game;
      await tab.click(`tab/${tabs[this.random.below(tabs.length)]}`);
      await tab.press(...this.random.shuffled(keys).slice(0, 4));
    });

  edit = (tab) => this.game.edit(tab, ++this.count);
  play = (tab) => this.game.play(tab, ++this.count);
  reload = (tab) => this.changesNothing(tab, () => tab.page.reload().then(tab.ready));

  undoEdit = async (tab) => {
    const before = await this.see(tab);
    await this.edit(tab);
    const after = await this.see(tab);
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    await tab.page.click("#undo");
    expect(await this.see(tab)).toEqual(before);
    await this.look(tab);
    await tab.page.click("#redo");
    expect(await this.see(tab)).toEqual(after);
  };

  undo = (tab) => tab.press("ControlOrMeta+z");

  type = async (tab, key = " ") => {
    const { made } = await this.see(tab);
    await tab.page.press("#text", "ControlOrMeta+End");
    await tab.press(key);
    await tab.page.focus("#canvas");
    expect((await this.see(tab)).made).toEqual(made);
  };

  mistype = (tab) => this.type(tab, "!");
  paste = (tab) => this.startsDocument(tab, (text) => tab.paste(text));

  retype = async (tab) => {
    this.model.get(await idOf(tab)).text = undefined; // unfinished text is the person's to erase
    await this.startsDocument(tab, (text) => typeAfresh(tab, text));
    await tab.page.focus("#canvas");
  };

  back = async (tab) => {
    if (!(await tab.page.evaluate(() => navigation.canGoBack))) return;
    await travel(tab, -1);
    const known = [...this.model.values()].map(({ made }) => made);
    const { made } = await this.see(tab);
    expect(known).toContainEqual(made);
    expect(made).toEqual(this.model.get(await idOf(tab))?.made ?? made);
  };

  async expectAllInRecentWork(tab) {
    const found = [];
    const rows = await (await recentRows(tab)).count();
    // Opening one moves it to the top, so the last is always one not seen yet.
    for (let row = 0; row < rows; row++) {
      await openRecent(tab, rows - 1);
      found.push(await this.see(tab));
    }
    for (const { made, text } of this.model.values()) {
      expect(found).toContainEqual({ made, text: text ?? expect.any(String) });
    }
  }
}

const ACTIONS = "look look edit play play reload undoEdit undo type mistype paste retype back";

for (const [name, game] of Object.entries(GAMES)) {
  for (let seed = 1; seed <= SEEDS; seed++) {
    test(`a random visit to ${name} loses nothing, seed ${seed}`, async ({ visitor }) => {
      const random = randomFrom(seed);
      const visit = new Visit(game, random);
      const tabs = [await visitor.open(linkTo(game.text(0), visitor.home))];
      await visit.remember(visitor);
      const actions = random.shuffled(`${ACTIONS} ${ACTIONS}`.split(" "));
      for (const [step, action] of actions.entries()) {
        if (step === 6) tabs.push(await newTab(visitor));
        const tab = tabs[random.below(tabs.length)];
        await tab.page.bringToFront();
        await test.step(`${step}: ${action} in tab ${tabs.indexOf(tab)}`, async () => {
          await visit.remember(tab);
          await visit[action](tab);
          await visit.remember(tab);
        });
        const ids = await Promise.all(tabs.map(idOf));
        expect(new Set(ids).size, "each tab has a document of its own").toBe(tabs.length);
      }
      for (const tab of tabs) await tab.page.goto("about:blank");
      await visit.expectAllInRecentWork(await newTab(visitor));
      expect(tabs[1].errors).toEqual([]);
    });
  }
}
