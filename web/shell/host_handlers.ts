import type { App } from "./app.ts";
import { byId, download, element } from "./dom.ts";
import { textOf } from "./host_messages.ts";
import { withLink } from "./png_link.ts";
import { browserStore } from "./storage.ts";

const MEMORY = "memory.";

/** Does for the views what only the browser can: saving files, picking them, and remembering. */
export function handleHostMessages({ messages, stage, session, notify, say }: App): void {
  messages.on("download", ({ name, body }) => download(name, body));
  messages.on("pick-files", () => byId("files").click());

  // Messages are handled in the task that drew the frame, while WebGL still holds its pixels.
  messages.on("picture", (message) => {
    const [left = 0, top = 0, width, height] = textOf(message).split(" ").map(Number);
    const picture = element("canvas", { width, height });
    picture.getContext("2d")?.drawImage(stage.canvas, -left, -top);
    const link = session.ask("link", "", false, true);
    const crc32 = (bytes: Uint8Array): number => session.page.crc32(bytes);
    picture.toBlob(async (png) => png && download(message.name, withLink(png, await link, crc32)));
  });

  // As one character a byte, since a value need not be text.
  messages.on("memory", ({ name, body }) => {
    const value = Array.from(body, (byte) => String.fromCharCode(byte)).join("");
    if (!browserStore.set(MEMORY + name, value)) notify(() => say("page:cannot_save"));
  });
  const recall = (): void => {
    for (const [name, value] of browserStore.entries(MEMORY)) {
      const body = Uint8Array.from(value, (character) => character.charCodeAt(0));
      messages.deliver({ topic: "memory", name, body });
    }
  };
  recall();
  // Or this tab's next write would undo another's.
  addEventListener("storage", ({ key }) => key?.includes(MEMORY) && recall());
}
