#include "plyground/study/link/link.h"

#include "plyground/study/code/code_section.h"
#include "plyground/study/lesson/lesson_section.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/speed/deals_apart.h"

namespace plyground::study {
namespace {

/// Adds the lesson and the code to the game's own sections.
std::string fragment_of(const Study& study, Sections of_game) {
  Envelope envelope{game_of(study), std::move(of_game)};
  if (study.lesson->size() > 0) {
    std::string lesson = pack_lesson(*study.lesson, envelope.sections);
    envelope.sections[kLessonTag] = std::move(lesson);
  }
  if (const std::optional<Code>& code = *code_of(study))
    envelope.sections[kCodeTag] = pack_code(*code);
  return '#' + seal(envelope);
}

/// `unpack` takes the game and its own sections.
template <typename Unpack>
Result<Study> study_in(std::string_view link, Unpack unpack) {
  PLY_TRY(Envelope envelope, unseal(link));
  std::optional<Code> code;
  if (const auto section = envelope.sections.extract(kCodeTag)) {
    PLY_TRY(code, unpack_code(section.mapped()));
  }
  Lesson lesson;
  if (const auto section = envelope.sections.extract(kLessonTag)) {
    PLY_TRY(lesson, unpack_lesson(section.mapped(), envelope.game, envelope.sections));
  }
  PLY_TRY(Study study, unpack(envelope.game, std::move(envelope.sections)));
  study.lesson = std::move(lesson);
  return with_code(std::move(study), std::move(code));
}

}  // namespace

Sections pack_game(const Study& study) {
  return std::visit([](const auto& game) { return pack(game); }, study);
}

Result<Study> unpack_game(Game game, Sections sections) {
  if (game == Game::kSpeed) return unpack_speed(std::move(sections));
  if (game == Game::kInvisible) return unpack_invisible(std::move(sections));
  return unpack_territory(std::move(sections));
}

std::string write_link(const Study& study, std::string_view address) {
  return std::string(address.substr(0, address.find('#'))) + fragment_of(study, pack_game(study));
}

std::string write_link_without(const Study& study, const DealsApart& apart) {
  return fragment_of(study, pack_without(std::get<SpeedStudy>(study), apart));
}

std::optional<Message> link_advice(std::size_t characters) {
  if (characters > kBrowserLinkCharacters) return Message("link:too_long", characters);
  if (characters > kChatLinkCharacters) return Message("link:long", characters);
  return std::nullopt;
}

Result<Study> read_link(std::string_view link) { return study_in(link, unpack_game); }

Result<Study> read_link_with(std::string_view link, DealsApart apart) {
  return study_in(link, [&apart](Game game, Sections sections) -> Result<Study> {
    if (game != Game::kSpeed || apart.originals->empty()) return fail("link:damaged");
    return unpack_speed(std::move(sections), std::move(apart));
  });
}

}  // namespace plyground::study
