// The built-in bots that the arena offers.
#include <emscripten/bind.h>

#include "plyground/territory/plans/bot_profiles.h"
#include "web/bindings/values.h"

namespace plyground::web {
namespace {

val list_bots() {
  return in_both_languages("bots", [](const Catalogue& say) {
    Json bots = Json::array();
    for (const territory::BotProfile& bot : territory::bot_profiles())
      bots.push_back(
          {{"name", bot.name}, {"title", say(bot.title)}, {"summary", say(bot.summary)}});
    return value_of(bots);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(roster) { emscripten::function("listBots", &list_bots); }

}  // namespace plyground::web
