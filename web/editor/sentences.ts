import type { Say } from "../shell/app.ts";
import type { Preferences } from "../shell/preferences.ts";

type Catalogues = Record<"en" | "ja", Record<string, string>>;

function fill(value: string | number, style: string): string {
  if (style.startsWith("|")) return style.split("|")[value === 1 ? 1 : 2] ?? "";
  // The first number that a page groups costs it half of a long task.
  return style === ":plain" || /^\d{1,3}$/.test(`${value}`)
    ? `${value}`
    : value.toLocaleString("en");
}

/** Says what is not in the first load's catalogue. engine/plyground/i18n describes the patterns. */
export function sayFrom(preferences: Preferences, catalogues: Catalogues): Say {
  return (kind, ...values) =>
    (catalogues[preferences.japanese ? "ja" : "en"][kind] ?? kind).replaceAll(
      /\{(\d)([^}]*)\}/g,
      (_, index: string, style: string) => fill(values[Number(index)] ?? "", style),
    );
}
