import { byId, element } from "./dom.ts";
import { type Letter, type Letters, textOf } from "./letters.ts";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** Takes text for the views in a real dialog, where input methods and the clipboard work. */
export function answerPrompts(letters: Letters): void {
  const dialog = byId<HTMLDialogElement>("prompt");

  const ask = (letter: Letter, field: Field): void => {
    byId("prompt-title").textContent = letter.name;
    field.ariaLabel = letter.name;
    byId("prompt-field").replaceChildren(field);
    dialog.onsubmit = ({ submitter }) => {
      if (submitter?.id !== "prompt-accept") return;
      letters.deliver({ topic: "typed", id: letter.id, body: field.value });
    };
    dialog.showModal();
    field.select();
  };

  letters.on("ask-line", (letter) => ask(letter, element("input", { value: textOf(letter) })));
  letters.on("ask-lines", (letter) =>
    ask(letter, element("textarea", { value: textOf(letter), rows: 12, spellcheck: false })),
  );
  letters.on("ask-number", (letter) => {
    const [value, min, max] = textOf(letter).split(" ");
    ask(letter, element("input", { type: "number", required: true, value, min, max }));
  });
}
