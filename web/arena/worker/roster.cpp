// What a tournament can be made of. web/arena/messages.ts has the types of what passes.
#include <emscripten/bind.h>

#include "plyground/api/arena.h"
#include "plyground/api/open.h"
#include "plyground/study/territory/field_library.h"
#include "plyground/territory/formats/read.h"
#include "plyground/territory/plans/bot_profiles.h"
#include "plyground/text/utf8.h"
#include "web/bindings/values.h"

namespace plyground::web {
namespace {

val read_roster() {
  using namespace territory;
  val roster = in_both_languages("bots", [](const Catalogue& say) {
    Json bots = Json::array();
    for (const BotProfile& bot : bot_profiles()) {
      bots.push_back(
          {{"name", bot.name}, {"title", say(bot.title)}, {"summary", say(bot.summary)}});
    }
    return value_of(bots);
  });
  roster.set("limits", value_of({{"bots", arena::kMaxBots},
                                 {"size", {kMinSide, kMaxSide}},
                                 {"masons", {1, kMaxMasons}},
                                 {"turns", {1, kMaxTurns}},
                                 {"seeds", {1, arena::kDefaultTestPairs}},
                                 {"firstSeed", {0, study::kMaxFieldSeed}},
                                 {"timeMs", {1, kMaxTurnSeconds * 1000}},
                                 {"elo", {-arena::kMaxElo, arena::kMaxElo}}}));
  return roster;
}

val list_fields(const std::string& library_text) {
  const study::FieldLibrary library(library_text);
  Json fields = Json::array();
  for (const auto& [name, start] : library.fields()) {
    const std::string size =
        std::to_string(start.field.width) + 'x' + std::to_string(start.field.height);
    const arena::NamedField field{name.empty() ? size : api::field_title(name), start};
    fields.push_back({{"id", api::identify_field(field)},
                      {"name", field.name},
                      {"text", input_text(study::study_of({start}))}});
  }
  return value_of(fields);
}

val remember_field(const std::string& library_text, const std::string& name,
                   const std::string& text) {
  constexpr int kMaxNameCharacters = 48;
  const Result<territory::Match> start = territory::read_field(text);
  if (!start) return refusal(api::in_file(name, start.error()));
  study::FieldLibrary library(library_text);
  library.remember({excerpt(name, kMaxNameCharacters), *start});
  return value_of({{"value", library.text()}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(roster) {
  emscripten::function("readRoster", &read_roster);
  emscripten::function("listFields", &list_fields);
  emscripten::function("rememberField", &remember_field);
}

}  // namespace plyground::web
