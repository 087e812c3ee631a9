import type { App } from "./app.ts";
import { byId, element } from "./dom.ts";
import { type HostMessage, textOf } from "./host_messages.ts";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** Uses what was typed and gives "", or gives the reason why not. */
type Reader = (text: string) => string | Promise<string>;

/**
 * Takes text in a real dialog, where input methods and the clipboard work. It stays open, with its
 * text, until `read` accepts that. Resolves to false if it is cancelled.
 */
export function ask(title: string, field: Field, read: Reader): Promise<boolean> {
  const dialog = byId<HTMLDialogElement>("prompt");
  const showRefusal = (cause: string): void => {
    byId("prompt-error").textContent = cause;
    field.ariaInvalid = String(cause !== "");
  };
  byId("prompt-title").textContent = title;
  field.ariaLabel = title;
  field.setAttribute("aria-describedby", "prompt-error");
  byId("prompt-field").replaceChildren(field);
  showRefusal("");
  dialog.showModal();
  field.select();
  return new Promise((resolve) => {
    const finish = (accepted: boolean): void => {
      field.value = ""; // it may be a token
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
      field.focus();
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
  // A text area would take seconds to lay it out.
  const takeLongOutput = (event: ClipboardEvent): void => {
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const text = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    if (!session.isLongOutput(text)) return;
    event.preventDefault();
    byId("prompt").dispatchEvent(new Event("cancel"));
    session.load(text, "paste");
  };
  messages.on("ask-lines", (message) => {
    const value = textOf(message);
    const onpaste = takeLongOutput;
    answer(message, element("textarea", { value, onpaste, rows: 12, spellcheck: false }));
  });
  messages.on("ask-number", (message) =>
    answer(message, element("input", { inputMode: "numeric", value: textOf(message) })),
  );
}
