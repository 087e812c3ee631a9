#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "cli/arena/results.h"
#include "cli/players/bot_spec.h"
#include "plyground/territory/match.h"

namespace plyground::cli::arena {

/// The games that some conditions define, any of which can be played by its number alone.
/// Pairs go through all the fields before the next seed, so that any first few are a fair sample.
class Tournament {
 public:
  /// Fills in the conditions' `fields` from files, or folders of CSV files.
  static Result<Tournament> create(Conditions conditions, const std::vector<std::string>& paths,
                                   std::string link_base);

  const Conditions& conditions() const { return conditions_; }
  int pairs_per_seed() const { return std::max(1, static_cast<int>(fields_.size())); }

  /// Fails if a bot's program cannot be started. Thread-safe. Once stopped, the game means nothing.
  Result<Game> play(int number, const std::stop_token& stop) const;

 private:
  struct NamedField {
    std::string name;
    territory::Match match;
  };

  Result<void> add_field(const std::string& path);
  NamedField field_for(int pair, int seed) const;

  Conditions conditions_;
  std::array<BotSpec, 2> bots_;
  std::vector<NamedField> fields_;
  std::string link_base_;
};

}  // namespace plyground::cli::arena
