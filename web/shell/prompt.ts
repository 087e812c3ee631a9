import { byId, element } from "./dom.ts";
import { type Letter, type Letters, textOf } from "./letters.ts";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** Takes text in a real dialog, where input methods and the clipboard work. Undefined if cancelled. */
export function ask(title: string, field: Field): Promise<string | undefined> {
  const dialog = byId<HTMLDialogElement>("prompt");
  byId("prompt-title").textContent = title;
  field.ariaLabel = title;
  byId("prompt-field").replaceChildren(field);
  dialog.showModal();
  field.select();
  return new Promise((resolve) => {
    const finish = (accepted: boolean): void => {
      resolve(accepted ? field.value : undefined);
      field.value = ""; // it may be a token
    };
    dialog.onsubmit = ({ submitter }) => finish(submitter?.id === "prompt-accept");
    dialog.oncancel = () => finish(false);
  });
}

/** Asks for the texts that the views want. */
export function answerPrompts(letters: Letters): void {
  const answer = async ({ id, name }: Letter, field: Field): Promise<void> => {
    const body = await ask(name, field);
    if (body !== undefined) letters.deliver({ topic: "typed", id, body });
  };
  letters.on("ask-line", (letter) => answer(letter, element("input", { value: textOf(letter) })));
  letters.on("ask-lines", (letter) =>
    answer(letter, element("textarea", { value: textOf(letter), rows: 12, spellcheck: false })),
  );
  letters.on("ask-number", (letter) => {
    const [value, min, max] = textOf(letter).split(" ");
    answer(letter, element("input", { type: "number", required: true, value, min, max }));
  });
}
