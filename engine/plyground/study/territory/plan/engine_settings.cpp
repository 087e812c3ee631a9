#include "plyground/study/territory/plan/engine_settings.h"

#include "plyground/study/territory/link/board_codes.h"
#include "plyground/territory/match.h"
#include "plyground/territory/plans/plan_json.h"
#include "plyground/text/json.h"

namespace plyground::study {

using namespace territory;

namespace {

constexpr Tag kEngineTag = 51;

}  // namespace

Json describe(const EngineSettings& settings, int mason_count) {
  Json data;
  data["on"] = settings.on;
  data["shows_land"] = settings.shows_land;
  data["line"] = turns_json(settings.line, mason_count);
  data["played"] = settings.played;
  return data;
}

void pack_engine_settings(const EngineSettings& settings, int mason_count, Sections& sections) {
  if (settings == EngineSettings{}) return;
  write_section(sections, kEngineTag, [&](BitWriter& out) {
    out.flag(settings.on);
    out.flag(settings.shows_land);
    out.number(std::ssize(settings.line));
    for (const Orders& orders : settings.line) write_orders(out, orders, mason_count);
    out.number(settings.played);
  });
}

EngineSettings unpack_engine_settings(SectionReader& link, int mason_count) {
  EngineSettings settings;
  link.optional(kEngineTag, [&](BitReader& in) {
    settings.on = in.flag();
    settings.shows_land = in.flag();
    settings.line.resize(in.count(kMaxTurns));
    in.require(settings.on || settings.line.empty());
    for (Orders& orders : settings.line) orders = read_orders(in, mason_count);
    settings.played = static_cast<int>(in.number(std::ssize(settings.line)));
  });
  return settings;
}

}  // namespace plyground::study
