// Share's iframe, GIF and video.
import { readFileSync } from "node:fs";
import { GAMES, INVISIBLE, openGame, position } from "./cases.mjs";
import { expect, test } from "./fixtures.mjs";

async function openDialog({ page }, name) {
  await page.click("#share");
  await page.click(`#share-${name}`);
  await page.waitForSelector(`dialog#${name}`);
}

test("an embed of each game fits 360 × 240, plays by itself, and stores nothing", async ({
  visitor,
  newVisitor,
}) => {
  const reader = await newVisitor({ reducedMotion: "no-preference" });
  await reader.page.addInitScript(() => {
    window.plygroundProbe = true;
  });
  for (const game of GAMES) {
    await openGame(visitor, game);
    await visitor.press("Home");
    await openDialog(visitor, "embed");
    await visitor.page.selectOption("#embed-size", "360 × 240");
    await visitor.page.check("#embed-autoplay");
    const snippet = await visitor.page.inputValue("#embed-snippet");
    await visitor.press("Escape");

    await reader.page.route("**/article.html", (route) =>
      route.fulfill({ contentType: "text/html", body: snippet }),
    );
    await reader.page.goto(`${reader.home}article.html`);
    const frame = reader.page.frameLocator("iframe");
    const scrub = frame.locator('[data-control="scrub"]');
    await expect(scrub).toHaveAttribute("aria-valuenow", /^[1-9]/);
    await expect(frame.locator("header")).toBeHidden();
    await expect(frame.locator('[data-control^="tab/"]')).toHaveCount(0);
    for (const part of [scrub, frame.locator("#full-page")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await frame.locator("#full-page").focus();
    const [full] = (await frame.locator("#full-page").getAttribute("href")).split("#");
    expect(full).toBe(reader.home);
  }
  const stored = async () => [
    localStorage.length,
    sessionStorage.length,
    await indexedDB.databases(),
  ];
  expect(await reader.page.evaluate(stored)).toEqual([0, 0, []]);
});

test("a range is saved as a GIF and as a video, and the study stays as it was", async ({
  visitor,
}) => {
  const { page } = visitor;
  await visitor.load(INVISIBLE.text);
  await visitor.paint();
  await visitor.click("step-forward");
  const link = await visitor.link();
  await openDialog(visitor, "export");
  await page.selectOption("#export-size", "640 × 360");
  await page.focus("#export-to");
  await visitor.press("Home", "ArrowRight", "ArrowRight");
  await expect(page.locator("#export-status")).toContainText("About 2 seconds");
  const save = async (kind) => {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.click(`#export-${kind}`),
    ]);
    return [...readFileSync(await file.path())];
  };

  const gif = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = decoder.tracks.selectedTrack.frameCount;
      const { image } = await decoder.decode({ frameIndex: frames - 1 });
      return {
        frames,
        width: image.displayWidth,
        seconds: (image.timestamp + image.duration) / 1e6,
      };
    },
    await save("gif"),
  );
  expect(gif.width).toBe(640);
  expect(gif.frames).toBeGreaterThan(2);
  expect(gif.seconds).toBeGreaterThan(3.5);
  expect(gif.seconds).toBeLessThan(5);

  const player = await page.context().newPage(); // the page's own policy allows no media
  const video = await player.evaluate(
    async (bytes) => {
      const element = document.createElement("video");
      element.src = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
      await new Promise((loaded) => element.addEventListener("loadeddata", loaded));
      return { height: element.videoHeight, seconds: element.duration };
    },
    await save("video"),
  );
  expect(video.height).toBe(360);
  expect(video.seconds).toBeCloseTo(gif.seconds, 0);

  await visitor.press("Escape");
  expect(await position(visitor)).toBe(1);
  expect(await visitor.link()).toBe(link);
});

test("a long track is offered from where it stands, and its ends can be typed", async ({
  visitor,
}) => {
  const { page } = visitor;
  await openGame(visitor, "invisible");
  await visitor.click("tab/steps");
  await visitor.click("algorithm/minimax");
  await visitor.settle();
  await visitor.press("Home", "ArrowRight", "ArrowRight", "ArrowRight");
  await openDialog(visitor, "export");
  await expect(page.locator("#export-from")).toHaveValue("3");
  await expect(page.locator("#export-gif")).toBeEnabled();
  await page.fill("#export-from-number", "20000");
  await visitor.press("Tab", "Tab");
  await page.keyboard.type("20004\n");
  await expect(page.locator("#export output")).toHaveText([/^Step 20,000 /, /^Step 20,004 /]);
  await expect(page.locator("#export-gif")).toBeEnabled();
});
