#include "cli/load_study.h"

#include <unistd.h>

#include "cli/input.h"
#include "cli/output.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/link/link.h"

namespace plyground::cli {

Result<study::Study> load_study(const std::string& source, const std::string& field_path) {
  const bool is_file = access(source.c_str(), F_OK) == 0;
  if (!is_file && (study::looks_like_link(source) || source.starts_with('#'))) {
    return study::read_link(source);
  }
  Input field;
  if (!field_path.empty()) {
    PLY_TRY(field, Input::read(field_path));
    PLY_CHECK(field.named(study::read_territory(field.text())));
  }
  PLY_TRY(const Input input, Input::read(source));
  PLY_TRY(study::Study loaded, input.named(study::read_study(input.text(), field.text())));
  for (const Message& note : study::notes(loaded)) print_note(note);
  return loaded;
}

}  // namespace plyground::cli
