#include "plyground/territory/bots/roster.h"

#include "plyground/territory/bots/idle_bots.h"

namespace plyground::territory {
namespace {

struct NamedBot {
  std::string_view name;
  Bot bot;
};

constexpr std::array kBots = std::to_array<NamedBot>({
    {"still", still_bot},
    {"random", random_bot},
});

}  // namespace

Result<Bot> find_bot(std::string_view name) {
  std::string names;
  for (const NamedBot& entry : kBots) {
    if (entry.name == name) return entry.bot;
    if (!names.empty()) names += ", ";
    names += entry.name;
  }
  return fail({"bots:unknown", name, names});
}

}  // namespace plyground::territory
