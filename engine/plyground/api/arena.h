// What a tournament needs of studies and links, and its plan as the page gives it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plyground/arena/tournament.h"

namespace plyground::api {

/// A field's name and checksum, as `Conditions` lists it.
std::string identify_field(const arena::NamedField& field);

/// A file's name without its extension.
std::string field_title(std::string_view file_name);

/// The result of a game that is over, with links to the page at `address`.
arena::GameResult linked_result(const arena::ScheduledGame& game, std::string_view address,
                                const arena::Translate& translate);

struct ArenaPlan {
  arena::Results results;  // with no games
  std::vector<arena::NamedField> fields;
  std::vector<bool> is_program;  // by bot; any other is built in, and known by its name
};

/// Reads the `Plan` of web/arena/messages.ts. Between built-in bots it leads to the same file as
/// the command line's options do.
Result<ArenaPlan> read_arena_plan(std::string_view json);

}  // namespace plyground::api
