#include "cli/territory/options.h"

#include <algorithm>
#include <array>
#include <thread>

#include "cli/command.h"
#include "cli/load.h"
#include "plyground/territory/analysis/evaluate.h"
#include "plyground/territory/phrases.h"
#include "plyground/territory/validate.h"

namespace plyground::cli {

using namespace territory;

CLI::Option* add_bonus_option(CLI::App& command, std::optional<Bonus>& bonus) {
  using Points = std::array<int, 3>;
  const auto set = [&bonus](const Points& points) { bonus = {points[0], points[1], points[2]}; };
  return command
      .add_option_function<Points>("--bonus", set,
                                   "Points for a wall, a cell of territory and a castle")
      ->type_name("W,T,C")
      ->delimiter(',')
      ->check(CLI::Range(0, kMaxBonus).description(""));
}

CLI::Option* add_field_options(CLI::App& command, CaseArguments& arguments) {
  CLI::Option* field =
      command
          .add_option("--field", arguments.field,
                      "The match's field or configuration, or a folder in which to find its field")
          ->type_name("CSV");
  command
      .add_option("--turns", arguments.settings.turns,
                  "The match's length, which a reply does not give")
      ->type_name("N")
      ->check(CLI::Range(1, kMaxTurns).description(""));
  add_bonus_option(command, arguments.settings.bonus);
  return field;
}

void add_match_arguments(CLI::App& command, CaseArguments& arguments) {
  add_file_argument(command, arguments.source);
  add_field_options(command, arguments);
  command.add_option("--match", arguments.match_id, "Which match of a list; by default the first")
      ->type_name("ID");
}

void add_turn_option(CLI::App& command, CaseArguments& arguments) {
  command.add_option("--turn", arguments.turn, "The position after N turns; by default the last")
      ->type_name("N");
}

void add_budget_option(CLI::App& command, int& budget) {
  command.add_option("--budget", budget, "Percent of the standard work")
      ->check(CLI::Range(1, kMaxAnalysisBudget))
      ->capture_default_str();
}

void add_threads_option(CLI::App& command, int& threads) {
  constexpr int kMostThreads = 256;
  constexpr int kMostThreadsByDefault = 8;  // each has working space of its own
  threads = std::clamp<int>(std::thread::hardware_concurrency(), 1, kMostThreadsByDefault);
  command
      .add_option("--threads", threads,
                  "How many threads to use (default: one a core, up to 8); the result is the same")
      ->check(CLI::Range(1, kMostThreads));
}

Message with_remedy(const Message& note) {
  if (note.kind == "territory:assumed_turns") return {"territory:give_turns", note};
  if (note.kind == "territory:assumed_bonus") return {"territory:give_bonus", note};
  return note;
}

Message with_assumed_bonus(Message line, const Record& record) {
  if (!record.assumed.bonus) return line;
  const Bonus& bonus = record.match.field.bonus;
  return {"territory:if_bonus", std::move(line), bonus.wall, bonus.territory, bonus.castle};
}

Message with_assumed_mover(Message line, const Record& record) {
  if (!record.assumed.first_mover) return line;
  return {"territory:if_first", std::move(line), team_name(record.match.start.mover)};
}

}  // namespace plyground::cli
