import type { App } from "./app.ts";
import { byId, element } from "./dom.ts";
import { type HostMessage, textOf } from "./host_messages.ts";
import { TextField } from "./text_field.ts";

type Field = HTMLInputElement | TextField;

/** Uses what was typed and gives "", or gives the reason why not. */
type Reader = (text: string) => string | Promise<string>;

/**
 * Takes text in a real dialog, where input methods and the clipboard work. It stays open, with its
 * text, until `read` accepts that. Resolves to false if it is cancelled.
 */
export function ask(title: string, field: Field, read: Reader): Promise<boolean> {
  const dialog = byId<HTMLDialogElement>("prompt");
  const [whole, control] =
    field instanceof TextField ? [field.element, field.area] : [field, field];
  const showRefusal = (cause: string): void => {
    byId("prompt-error").textContent = cause;
    control.ariaInvalid = String(cause !== "");
  };
  byId("prompt-title").textContent = title;
  control.ariaLabel = title;
  control.setAttribute("aria-describedby", "prompt-error");
  byId("prompt-field").replaceChildren(whole);
  showRefusal("");
  dialog.showModal();
  control.select();
  return new Promise((resolve) => {
    const finish = (accepted: boolean): void => {
      if (field instanceof TextField) field.show("");
      else field.value = ""; // it may be a token
      dialog.close();
      resolve(accepted);
    };
    dialog.oncancel = () => finish(false);
    dialog.onsubmit = async (event) => {
      event.preventDefault();
      if (event.submitter?.id !== "prompt-accept") return finish(false);
      const cause = await read(field.value);
      if (cause === "") return finish(true);
      showRefusal(cause);
      control.focus();
    };
  });
}

/** Asks for the texts that the views want. A view answers each with a "refusal", perhaps empty. */
export function answerPrompts({ messages, stage, session, say }: App): void {
  let refusal = "";
  messages.on("refusal", ({ name }) => {
    refusal = name;
  });
  const answer = ({ id, name }: HostMessage, field: Field): Promise<boolean> => {
    const asker = session.page.views(); // Back can put another view under the dialog
    return ask(name, field, (body) => {
      refusal = say("page:text_not_taken");
      if (session.page.views() === asker) messages.deliver({ topic: "typed", id, body });
      stage.flush();
      return refusal;
    });
  };
  messages.on("ask-line", (message) =>
    answer(message, element("input", { value: textOf(message) })),
  );
  messages.on("ask-lines", (message) => {
    const field = new TextField(element("textarea", { rows: 12, spellcheck: false }));
    field.show(textOf(message));
    // A long output is read in the background, and so not by the view that asks.
    field.onpaste = (event) => {
      const text = field.withInserted(event.clipboardData?.getData("text/plain") ?? "");
      if (!session.isLongOutput(text)) return;
      event.preventDefault();
      byId("prompt").dispatchEvent(new Event("cancel"));
      session.load(text, "paste");
    };
    answer(message, field);
  });
  messages.on("ask-number", (message) =>
    answer(message, element("input", { inputMode: "numeric", value: textOf(message) })),
  );
}
