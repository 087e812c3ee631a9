// A second copy of the page's module, with no canvas, for work that would hold the page up.
import createModule from "page-module";
import type { Content, Fault, LoadRequest } from "../shell/content.ts";
import { serveCalls } from "../worker/serve_calls.ts";
import { asDocument, feedDeals, loadInto, utf8 } from "./handover.ts";
import type { Calls, Outcome } from "./messages.ts";

const DEALS_NUMBER = 1;

serveCalls(createModule, (module): Calls => {
  const page = new module.Page();

  const restore = (content: Content): void => {
    const { deals, code } = content;
    if (deals) Array.from(feedDeals(page, DEALS_NUMBER, deals));
    if (!page.restore(asDocument(content, deals ? DEALS_NUMBER : 0), code))
      throw new Error("the page's own study was refused");
  };

  const store = (): Content => {
    const text = page.setDealsApart(DEALS_NUMBER);
    const { link, own, source } = page.store() as Content;
    const deals = text ? { text, digest: page.crc32(utf8(text)) } : undefined;
    return { link, own, source, unreadStartsDocument: false, code: page.code(), deals };
  };

  const read = (request: LoadRequest): Outcome => {
    const before = { document: page.document(), revision: page.revision() };
    const only = request.files.length === 1 ? request.files[0] : undefined;
    const refusal = loadInto(page, module.Origin, request);
    return {
      content: refusal || page.revision() === before.revision ? undefined : store(),
      joins: page.document() === before.document,
      isLink: only !== undefined && page.isLink(utf8(only.text)),
      refusal,
      problems: page.problems(),
      fields: page.fields(),
    };
  };

  return {
    start(sentences, { japanese, fields, content }) {
      module.addTranslation(japanese ? "ja" : "en", sentences);
      page.setJapanese(japanese);
      page.setFields(fields);
      if (content) restore(content);
    },
    read,
    change(name, text) {
      const before = page.document();
      const fault: Fault | undefined = page[name](utf8(text));
      return {
        content: fault ? undefined : store(),
        joins: page.document() === before,
        isLink: false,
        refusal: fault && { ...fault, isLink: false },
        problems: fault?.message ?? "",
        fields: page.fields(),
      };
    },
    ask: (name, values) => Reflect.apply(page[name], page, values),
  };
});
