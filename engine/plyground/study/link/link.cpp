#include "plyground/study/link/link.h"

#include "plyground/study/code/code_section.h"
#include "plyground/study/link/envelope.h"

namespace plyground::study {

std::string write_link(const Study& study, std::string_view address) {
  Envelope envelope{game_of(study), std::visit([](const auto& game) { return pack(game); }, study)};
  if (const std::optional<Code>& code = *code_of(study))
    envelope.sections[kCodeTag] = pack_code(*code);
  return std::string(address.substr(0, address.find('#'))) + '#' + seal(envelope);
}

std::optional<Message> link_advice(std::size_t characters) {
  if (characters > kBrowserLinkCharacters) return Message("link:too_long", characters);
  if (characters > kChatLinkCharacters) return Message("link:long", characters);
  return std::nullopt;
}

Result<Study> read_link(std::string_view link) {
  PLY_TRY(Envelope envelope, unseal(link));
  std::optional<Code> code;
  if (const auto section = envelope.sections.extract(kCodeTag)) {
    PLY_TRY(code, unpack_code(section.mapped()));
  }
  if (envelope.game == Game::kTerritory) {
    PLY_TRY(Study study, unpack_territory(std::move(envelope.sections)));
    return with_code(std::move(study), std::move(code));
  }
  PLY_TRY(Study study, envelope.game == Game::kSpeed
                           ? Result<Study>(unpack_speed(std::move(envelope.sections)))
                           : Result<Study>(unpack_invisible(std::move(envelope.sections))));
  return with_code(std::move(study), std::move(code));
}

}  // namespace plyground::study
