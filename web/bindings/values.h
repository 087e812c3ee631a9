// Between JavaScript's values and the engine's, for the modules that hold both catalogues.
#pragma once

#include <string>

#include <emscripten/val.h>

#include "plyground/i18n/catalogue.h"
#include "plyground/text/json.h"

namespace plyground::web {

using emscripten::val;

inline std::string text_of(const val& value) { return value.as<std::string>(); }

inline val value_of(const Json& json) {
  return val::global("JSON").call<val>("parse", write_json(json));
}

inline const Catalogue& catalogue_for(bool japanese) {
  return Catalogue::of(japanese ? Language::kJapanese : Language::kEnglish);
}

/// An object whose `key` has a value in each language.
template <typename Write>
val in_both_languages(const char* key, const Write& write) {
  val texts = val::object();
  texts.set("en", write(Catalogue::of(Language::kEnglish)));
  texts.set("ja", write(Catalogue::of(Language::kJapanese)));
  val reply = val::object();
  reply.set(key, texts);
  return reply;
}

/// `{refusal: {en, ja}}`.
inline val refusal(const Error& error) {
  return in_both_languages("refusal", [&](const Catalogue& say) { return say.describe(error); });
}

/// Reads a `Cause` of web/runner/types.ts. Undefined gives a message of no kind.
inline Message read_cause(const val& cause) {
  Message message;
  if (cause.isUndefined()) return message;
  // A kind is only a view, so it must be the catalogue's own text.
  const Catalogue::Patterns& patterns = Catalogue::of(Language::kEnglish).patterns();
  const auto entry = patterns.find(text_of(cause["kind"]));
  if (entry != patterns.end()) message.kind = entry->first;
  for (const val& value : emscripten::vecFromJSArray<val>(cause["values"])) {
    if (value.isNumber()) {
      message.arguments.emplace_back(static_cast<std::int64_t>(value.as<double>()));
    } else {
      message.arguments.emplace_back(text_of(value));
    }
  }
  return message;
}

}  // namespace plyground::web
