#pragma once

#include "plyground/invisible/steps/runs.h"
#include "web/views/invisible/scene.h"

namespace plyground::web::explorer {

/// The step on screen, worked out for one frame.
struct Moment {
  /// For a step that the run has reached.
  Moment(const invisible::Runs& all, const invisible::Stepping& stepping);

  const invisible::Runs& runs;
  invisible::Stepping at;

  /// One of these two.
  std::optional<invisible::SearchStep> search;
  std::optional<invisible::TableStep> table;

  /// At a memo hit, the entry that it reads. Only with a short key is that another position's.
  std::optional<invisible::MemoHit> hit;

  const invisible::Decks& decks() const { return runs.solution().decks(); }
  const invisible::SearchRun& run() const { return runs.search(at); }
  bool is(invisible::Algorithm algorithm) const { return at.algorithm == algorithm; }
  bool collides() const { return hit && hit->stored != hit->asked; }

  const invisible::Position& position() const {
    return search ? search->stack.back().position : table->position;
  }
  bool returns(invisible::Ending ending) const {
    return search && search->kind == invisible::SearchStep::Kind::kReturn &&
           search->result.ending == ending;
  }

  /// How many nodes lie below a position in the game tree.
  invisible::Magnitude nodes_below(const invisible::Position& from) const;
};

/// Goes to a step of the study's algorithm.
void seek_step(const Scene& scene, int step);

/// "13,603", or "2.71e48".
std::string count_text(invisible::Magnitude count);

/// A value with its sign, which may be infinite, or after "≥" or "≤" if it is only a bound.
std::string limit_text(invisible::Points limit);
std::string result_text(const invisible::Returned& result);

/// The five parts of a position, as the arguments of a call.
std::array<std::string, invisible::kKeyPartNames.size()> key_parts(
    const invisible::Position& position);

}  // namespace plyground::web::explorer
