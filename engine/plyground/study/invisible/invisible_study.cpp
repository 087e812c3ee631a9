#include "plyground/study/invisible/invisible_study.h"

#include <algorithm>
#include <ranges>
#include <tuple>
#include <utility>

#include "plyground/invisible/format.h"
#include "plyground/invisible/routes.h"
#include "plyground/invisible/stress/diagnosis.h"
#include "plyground/invisible/stress/printout.h"
#include "plyground/study/invisible/solutions.h"
#include "plyground/text/utf8.h"

namespace plyground::study {
namespace {

using invisible::Line;
using invisible::Move;
using invisible::Solution;
using invisible::Tree;

constexpr int kOpeningLevels = 3;
constexpr std::size_t kOpeningMoves = 40;

/// How many moves of a whole game someone chose: best play gives the rest.
int chosen_moves(const Solution& solution, const Line& line) {
  const auto counts = std::views::iota(0, static_cast<int>(line.size()));
  const auto too_few = [&](int count) {
    return solution.completed(std::span(line).first(count)) != line;
  };
  return static_cast<int>(std::ranges::partition_point(counts, too_few) - counts.begin());
}

/// The moves up to the first wrong value that a program printed, or else its first wrong move.
std::optional<Line> to_first_fault(const Solution& solution, const invisible::Printout& printout) {
  if (const auto wrong = first_wrong_value(solution, printout.memo))
    return route_to(wrong->position);
  if (printout.steps.empty()) return std::nullopt;
  const auto divergence = first_divergence(solution, printout.steps);
  return divergence ? std::optional(divergence->agreed) : std::nullopt;
}

}  // namespace

InvisibleStudy::InvisibleStudy()
    : InvisibleStudy(Solution({{invisible::kJammer}, {invisible::kJammer}})) {}

InvisibleStudy::InvisibleStudy(const Solution& solution)
    : decks_(solution.decks()), answer_(solution.answer()), line_(solution.best_line()) {
  Tree opening = tree();
  opening.unfold_levels(Tree::kRoot, kOpeningLevels);
  opening.unfold_line(Moves(*line_).first(std::min(line_->size(), kOpeningMoves)));
  outline_ = opening.outline();
}

void InvisibleStudy::seek(int cursor) {
  cursor_ = std::clamp<int>(cursor, 0, std::ssize(*line_));
  Tree shown = tree();
  if (shown.find(path()) != Tree::kNone) return;
  if (shown.unfold_line(path()) == Tree::kNone) {
    fold_others();  // to make room
  } else {
    outline_ = shown.outline();
  }
}

void InvisibleStudy::select(const Solution& solution, Moves path) {
  const int length = std::ssize(path);
  if (std::ranges::mismatch(path, *line_).in1 != path.end()) line_ = solution.completed(path);
  seek(length);
}

void InvisibleStudy::make_move(const Solution& solution, Move move) {
  if (!may_move()) return;
  Line moves(path().begin(), path().end());
  moves.push_back(move);
  if (playing()) challenge_->moves = moves;
  select(solution, moves);
}

bool InvisibleStudy::unfold_levels(int levels) {
  Tree shown = tree();
  const bool complete = shown.unfold_levels(shown.find(path()), levels);
  outline_ = shown.outline();
  return complete;
}

bool InvisibleStudy::unfold_best_line(const Solution& solution) {
  line_ = solution.completed(path());
  Tree shown = tree();
  const bool complete = shown.unfold_line(*line_) != Tree::kNone;
  outline_ = shown.outline();
  return complete;
}

void InvisibleStudy::show_whole_tree() {
  camera_ = Camera{.whole = true};
  if (playing()) return;
  Tree shown = tree();
  shown.unfold_line(*line_);
  outline_ = shown.outline();
}

void InvisibleStudy::fold() {
  Tree shown = tree();
  shown.fold(shown.find(path()));
  outline_ = shown.outline();
}

void InvisibleStudy::fold_others() {
  Tree shown(*decks_, {});
  shown.unfold_line(path());
  outline_ = shown.outline();
}

void InvisibleStudy::replace_decks(const Solution& solution) {
  if (solution.decks() == *decks_) return;
  const InvisibleStudy old = *this;
  decks_ = solution.decks();
  answer_ = solution.answer();
  expected_.reset();
  if (!claim_decks_ && (!claim_->empty() || stress_summary_ || suspect_)) claim_decks_ = old.decks_;
  if (claim_decks_ == decks_) claim_decks_.reset();
  if (challenge_) challenge_ = on_other_decks(*challenge_, *decks_);
  keep_exploration(solution, old);
  if (old.at_end_of_game()) show_game(solution, std::ssize(*challenge_->moves));
}

void InvisibleStudy::keep_exploration(const Solution& solution, const InvisibleStudy& old) {
  const int legal = std::ssize(replay(*decks_, *old.line_)) - 1;
  const int chosen = std::max(old.cursor_, chosen_moves(*solution_of(*old.decks_), *old.line_));
  line_ = solution.completed(Moves(*old.line_).first(std::min(chosen, legal)));

  const Tree model = old.tree();
  Tree shown(*decks_, {});
  shown.unfold_like(model);
  // A line that showed to its end goes on showing, though best play may now take another way.
  if (!playing() && model.find(*old.line_) != Tree::kNone) shown.unfold_line(*line_);
  outline_ = shown.outline();
  seek(std::min(old.cursor_, legal));
}

bool InvisibleStudy::playing() const {
  return challenge_ && !challenge_->set_aside && !position_of(*challenge_, *decks_).is_over();
}

bool InvisibleStudy::may_move() const {
  return !playing() ||
         (at_end_of_game() && position_of(*challenge_, *decks_).mover == challenge_->side);
}

void InvisibleStudy::start_challenge(const Solution& solution, invisible::Player side) {
  challenge_ = {side, challenge_ && challenge_->hints};
  panel_ = Panel::kPlay;
  camera_.reset();
  outline_ = {};  // what is unfolded would give the best line away
  show_game(solution, 0);
}

bool InvisibleStudy::let_opponent_move(const Solution& solution) {
  if (!playing() || position_of(*challenge_, *decks_).mover == challenge_->side) return false;
  const bool watching = at_end_of_game();
  Line moves = solution.completed(*challenge_->moves);
  moves.resize(challenge_->moves->size() + 1);
  challenge_->moves = moves;
  if (watching) show_game(solution, std::ssize(moves));
  return true;
}

void InvisibleStudy::show_game(const Solution& solution, int moves) {
  if (!challenge_) return;
  line_ = solution.completed(*challenge_->moves);
  seek(moves);
}

bool InvisibleStudy::may_take_back() const {
  return playing() && cursor_ < std::ssize(*challenge_->moves) &&
         std::ranges::equal(path(), Moves(*challenge_->moves).first(cursor_)) &&
         replay(*decks_, path()).back().position.mover == challenge_->side;
}

void InvisibleStudy::take_back() {
  if (may_take_back()) challenge_->moves = Line(path().begin(), path().end());
}

void InvisibleStudy::show_hints(bool hints) {
  if (challenge_) challenge_->hints = hints;
}

void InvisibleStudy::set_game_aside() {
  if (playing()) challenge_->set_aside = true;
}

void InvisibleStudy::resume_game(const Solution& solution) {
  if (!challenge_) return;
  challenge_->set_aside = false;
  show_game(solution, std::ssize(*challenge_->moves));
}

void InvisibleStudy::look_from(std::optional<Camera> camera) {
  if (camera) {
    camera->zoom = std::clamp(camera->zoom, Camera::kMinZoom, Camera::kMaxZoom);
    camera->x = std::clamp(camera->x, -Camera::kMaxOffset, Camera::kMaxOffset);
    camera->y = std::clamp(camera->y, -Camera::kMaxOffset, Camera::kMaxOffset);
  }
  camera_ = camera;
}

Result<void> InvisibleStudy::compare(const Solution& solution, std::string output,
                                     std::optional<invisible::Reading> suspect) {
  if (output.size() > kMaxClaimBytes) return fail({"text:too_large", kMaxClaimBytes >> 20});
  if (!is_utf8(output)) return fail("invisible:claim_not_text");
  const invisible::Printout printout =
      invisible::read_printout(output).value_or(invisible::Printout{});
  if (claim_decks_ || output != *claim_) stress_summary_.reset();
  claim_decks_.reset();
  claim_ = std::move(output);
  suspect_ = has_judge_sizes(*decks_) ? suspect : std::nullopt;
  panel_ = Panel::kCompare;
  set_game_aside();
  camera_.reset();

  const std::optional<Line> printed = suspect_ ? std::nullopt : to_first_fault(solution, printout);
  const Line moment = printed ? *printed : deciding_moment(solution, printout.answer, suspect_);
  line_ = solution.completed(moment);
  seek(std::ssize(moment));
  unfold_levels(1);
  return {};
}

void InvisibleStudy::report(const Solution& solution, std::optional<invisible::Points> answer,
                            StressSummary summary) {
  std::optional<invisible::Reading> suspect;
  if (summary.suspects.size() == 1) suspect = summary.suspects.front();
  // One number is never refused.
  std::ignore = compare(solution, answer ? std::to_string(*answer) : "", suspect);
  stress_summary_ = std::move(summary);
}

void InvisibleStudy::report_steps(const Solution& solution, const std::string& steps) {
  const std::optional<StressSummary> summary = stress_summary_;
  if (compare(solution, steps + *claim_)) stress_summary_ = summary;
}

Result<InvisibleStudy> read_invisible(std::string_view text) {
  PLY_TRY(const invisible::Case read,
          invisible::read_with_sample(text, invisible::kMaxCardsExplored));
  InvisibleStudy study(*solution_of(read.decks));
  study.expect(read.expected);
  return study;
}

int count_work(const InvisibleStudy& study) {
  // Each move counts, so that an edit which cuts the game short is seen to lose something.
  const int moves = study.challenge() ? static_cast<int>(study.challenge()->moves->size()) : 0;
  return moves + (study.claim()->empty() && !study.stress_summary() ? 0 : 1);
}

bool same_work(const InvisibleStudy& a, const InvisibleStudy& b) {
  const auto game = [](const InvisibleStudy& study) {
    return study.challenge().transform([](const InvisibleChallenge& challenge) {
      return std::pair(challenge.side, challenge.moves);
    });
  };
  return a.decks() == b.decks() && game(a) == game(b) && a.claim() == b.claim() &&
         a.claim_decks() == b.claim_decks();
}

std::string input_text(const InvisibleStudy& study) { return write_decks(*study.decks()); }

std::string answer(const InvisibleStudy& study) { return std::to_string(study.answer()); }

std::vector<Message> notes(const InvisibleStudy& study) {
  std::vector<Message> found = beyond_the_judge(*study.decks());
  if (study.expected()) found.push_back(invisible::check_sample(*study.expected(), study.answer()));
  return found;
}

void carry_over(const InvisibleStudy& before, InvisibleStudy& edited) {
  InvisibleStudy carried = before;
  if (edited.decks() != before.decks()) carried.replace_decks(*solution_of(*edited.decks()));
  carried.expect(edited.expected());
  edited = std::move(carried);
}

}  // namespace plyground::study
