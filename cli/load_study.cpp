#include "cli/load_study.h"

#include "cli/case_input.h"
#include "cli/output.h"
#include "cli/territory/field_option.h"
#include "plyground/study/link/envelope.h"

namespace plyground::cli {
namespace {

Result<study::Study> read_link_on_field(const Input& link, const std::string& field_path) {
  PLY_TRY(study::Study saved, link.named(study::read_study(link.text())));
  PLY_TRY(const Input field, Input::read(field_path));
  PLY_CHECK(field.named(supply_field(saved, field.text())));
  return saved;
}

Result<study::Study> read_on_field(const Input& input, const std::string& field_path) {
  if (study::looks_like_link(input.text())) return read_link_on_field(input, field_path);
  PLY_TRY(const study::Game game, input.named(study::detect_game(input.text())));
  if (game != study::Game::kTerritory) return fail("study:needless_field");
  PLY_TRY(territory::MatchFile file, input.named(territory::read_match_file(input.text())));
  PLY_TRY(file, put_on_field(std::move(file), field_path));
  return study::study_of_file(std::move(file));
}

}  // namespace

Result<study::Study> load_study(const std::string& source, const std::string& field_path) {
  PLY_TRY(const Input input, read_source(source));
  PLY_TRY(study::Study loaded, field_path.empty() ? input.named(study::read_study(input.text()))
                                                  : read_on_field(input, field_path));
  for (const Message& note : study::notes(loaded)) print_note(note);
  return loaded;
}

}  // namespace plyground::cli
