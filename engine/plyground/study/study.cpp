#include "plyground/study/study.h"

#include "plyground/invisible/format.h"
#include "plyground/study/code/detect.h"
#include "plyground/study/lesson/lesson_section.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/link/link.h"
#include "plyground/study/territory/operations.h"
#include "plyground/text/json.h"

namespace plyground::study {
namespace {

Result<Study> read_link_on_field(std::string_view link, std::string_view field_csv) {
  PLY_TRY(Study saved, read_link(link));
  if (!field_csv.empty()) PLY_CHECK(supply_field(saved, field_csv));
  return saved;
}

Result<Study> read_case_or_link(std::string_view text, std::string_view field_csv) {
  if (looks_like_link(text)) return read_link_on_field(text, field_csv);
  PLY_TRY(const Game game, detect_game(text));
  if (game == Game::kTerritory) return read_territory(text, field_csv);
  if (!field_csv.empty()) return fail("study:needless_field");
  if (game == Game::kSpeed) return read_speed(text);
  return read_invisible(text);
}

}  // namespace

Result<Study> read_study(std::string_view text, std::string_view field_csv) {
  Result<Study> read = read_case_or_link(text, field_csv);
  if (read || !detect_language(text)) return read;
  PLY_CHECK(check_code_text(text));
  return fail("study:source_code");
}

std::optional<invisible::Decks> decks_in(std::string_view text) {
  if (looks_like_link(text)) {
    const Result<Envelope> link = unseal(text);
    return link && link->game == Game::kInvisible ? unpack_decks(link->sections) : std::nullopt;
  }
  if (detect_game(text) != Game::kInvisible) return std::nullopt;
  Result<invisible::Decks> decks = invisible::read_decks(text, invisible::kMaxCardsExplored);
  return decks ? std::optional(*std::move(decks)) : std::nullopt;
}

const SharedCode& code_of(const Study& study) {
  if (const auto* speed = std::get_if<SpeedStudy>(&study)) return speed->code;
  if (const auto* invisible = std::get_if<InvisibleStudy>(&study)) return invisible->code();
  return std::get<TerritoryStudy>(study).code;
}

Study with_code(Study study, SharedCode code) {
  if (auto* speed = std::get_if<SpeedStudy>(&study)) {
    speed->code = std::move(code);
  } else if (auto* invisible = std::get_if<InvisibleStudy>(&study)) {
    invisible->set_code(std::move(code));
  } else {
    std::get<TerritoryStudy>(study).code = std::move(code);
  }
  return study;
}

void carry_over(const Study& before, Study& edited) {
  std::visit(
      [&]<typename GameStudy>(GameStudy& game) {
        if (const auto* same = std::get_if<GameStudy>(&before)) carry_over(*same, game);
      },
      edited);
  if (game_of(before) == game_of(edited)) edited.lesson = before.lesson;
}

int count_work(const Study& study) {
  return std::visit([](const auto& game) { return count_work(game); }, study) +
         (*code_of(study) ? 1 : 0) + study.lesson->size();
}

std::string input_text(const Study& study) {
  return std::visit([](const auto& game) { return input_text(game); }, study);
}

bool same_input(const Study& a, const Study& b) {
  if (game_of(a) != game_of(b)) return false;
  if (const auto* deals = std::get_if<SpeedStudy>(&a)) {
    const auto& others = std::get<SpeedStudy>(b);
    if (deals->originals == others.originals && deals->edits == others.edits) return true;
    int same = 0;
    const int count = std::min(deals->size(), others.size());
    while (same < count && deals->deal(same) == others.deal(same)) ++same;
    return same == std::max(deals->size(), others.size());
  }
  if (const auto* decks = std::get_if<InvisibleStudy>(&a)) {
    return decks->decks() == std::get<InvisibleStudy>(b).decks();
  }
  return line_record(std::get<TerritoryStudy>(a).analysis()) ==
         line_record(std::get<TerritoryStudy>(b).analysis());
}

std::string answer(const Study& study) {
  return std::visit([](const auto& game) { return answer(game); }, study);
}

std::vector<Message> notes(const Study& study) {
  return std::visit([](const auto& game) { return notes(game); }, study);
}

bool lacks_field(const Study& study) {
  const auto* territory = std::get_if<TerritoryStudy>(&study);
  return territory != nullptr && needs_field(*territory);
}

Result<void> supply_field(Study& study, std::string_view field_csv) {
  auto* territory = std::get_if<TerritoryStudy>(&study);
  if (territory == nullptr) return fail("study:needless_field");
  return supply_field(*territory, field_csv);
}

std::optional<Study> current_case_alone(const Study& study) {
  std::optional<Study> alone;
  const auto* speed = std::get_if<SpeedStudy>(&study);
  if (speed != nullptr && speed->size() > 1) alone = current_deal_alone(*speed);
  const auto* territory = std::get_if<TerritoryStudy>(&study);
  if (territory != nullptr && territory->matches.size() > 1)
    alone = current_match_alone(*territory);
  if (alone) alone->lesson = study.lesson;
  return alone;
}

Json describe(const Study& study) {
  Json data{{"game", name_of(game_of(study))}, {"answer", answer(study)}};
  data.update(std::visit([](const auto& game) { return describe(game); }, study));
  if (const std::optional<Code>& code = *code_of(study)) {
    data["code"] = {{"language", name_of(code->language)},
                    {"text", code->text},
                    {"earlier_failures", code->earlier_failures}};
  }
  if (study.lesson->size() > 0) data["lesson"] = describe(*study.lesson);
  return data;
}

}  // namespace plyground::study
