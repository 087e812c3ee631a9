#include "cli/case_input.h"

#include <unistd.h>

#include "cli/output.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/link/link.h"

namespace plyground::cli {
namespace {

Result<Input> case_in_link(std::string_view link, study::Game game) {
  PLY_TRY(const study::Study saved, study::read_link(link));
  if (game_of(saved) != game)
    return fail({"link:other_game", name_of(game_of(saved)), name_of(game)});
  // Speed's notes are on what its file cannot hold; the others' come again when the file is read.
  if (game == study::Game::kSpeed) {
    for (const Message& note : study::notes(saved)) print_note(note);
  }
  return Input::of(study::input_text(saved));
}

}  // namespace

Result<Input> read_source(const std::string& source) {
  if (access(source.c_str(), F_OK) == 0) return Input::read(source);
  if (study::looks_like_link(source)) return Input::of(source);
  if (source.starts_with('#')) return fail("link:damaged");
  return Input::read(source);
}

Result<Input> read_case(const std::string& source, study::Game game) {
  PLY_TRY(Input input, read_source(source));
  if (!study::looks_like_link(input.text())) return input;
  return input.named(case_in_link(input.text(), game));
}

}  // namespace plyground::cli
