// The options that Territory's commands share, and what is said where they leave something open.
#pragma once

#include <optional>

#include "plyground/territory/formats/record.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace plyground::cli {

struct CaseArguments;

/// Adds --bonus WALL,TERRITORY,CASTLE.
CLI::Option* add_bonus_option(CLI::App& command, std::optional<territory::Bonus>& bonus);

/// Adds --field, which it returns, --turns and --bonus.
CLI::Option* add_field_options(CLI::App& command, CaseArguments& arguments);

/// Adds those, FILE and --match.
void add_match_arguments(CLI::App& command, CaseArguments& arguments);

/// Adds --turn.
void add_turn_option(CLI::App& command, CaseArguments& arguments);

/// Adds --budget, for an analysis.
void add_budget_option(CLI::App& command, int& budget);

/// Adds --threads, for work whose result does not depend on it. The default is one for each core.
void add_threads_option(CLI::App& command, int& threads);

/// A reader's note, with the option that settles it if it is on an assumption.
Message with_remedy(const Message& note);

/// A line that holds points, with the coefficients beside it if they are assumed.
Message with_assumed_bonus(Message line, const territory::Record& record);

/// A line that says whose turn it is, with the first mover beside it if that is assumed.
Message with_assumed_mover(Message line, const territory::Record& record);

}  // namespace plyground::cli
