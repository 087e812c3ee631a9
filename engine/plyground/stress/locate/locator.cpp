#include "plyground/stress/locate/locator.h"

#include <algorithm>

#include "plyground/stress/locate/candidates.h"
#include "plyground/stress/locate/edits/declarations.h"

namespace plyground::stress::locating {
namespace {

Edit all_of(std::span<const Edit> parts) {
  Edit whole = parts.front();
  for (const Edit& part : parts.subspan(1))
    whole.splices.insert(whole.splices.end(), part.splices.begin(), part.splices.end());
  return whole;
}

Edits take_first(Edits& edits, std::size_t count) {
  const auto end = edits.begin() + static_cast<std::ptrdiff_t>(std::min(count, edits.size()));
  Edits taken(std::make_move_iterator(edits.begin()), std::make_move_iterator(end));
  edits.erase(edits.begin(), end);
  return taken;
}

}  // namespace

Task<Located> Locator::run() {
  const Duration half_way = session_.now + (deadline_ - session_.now) / 2;
  spectrum_ = co_await observe(*trials_, subject_, session_.settings.timeout, half_way);
  leads_ = follow_checks(outline_, spectrum_, subject_.vocabulary.most_cards, evidence_,
                         subject_.traceback);
  // A judge's build passes already, so only the checks can tell whether an edit mends anything.
  if (subject_.verdict == Verdict::kUndefined) leads_.is_undefined = true;
  if (leads_.is_undefined) verifier_.require_clean_checks(leads_.harmless_lines);
  const auto fails_alike = [&](const Observation& each) {
    return each.test == &subject_.failing.front() && each.run.status == Run::Status::kFinished &&
           each.run.failed();
  };
  if (std::ranges::any_of(spectrum_.failing, fails_alike)) verifier_.allow_quick_builds();
  show_suspects();
  if (subject_.repeats && !leads_.is_undefined) evidence_.add_coverage(spectrum_);
  // Any edit would seem to mend a failure that comes and goes.
  if (subject_.repeats) co_await search();

  Located located{evidence_.suspects(), std::move(fix_)};
  if (!located.suspects.empty()) co_return located;
  if (!subject_.repeats) co_return located;
  const char* kind = has_time() ? "locate:no_evidence" : "locate:out_of_time";
  located.remark = edits_tried_ == 0 ? Message("locate:no_trials") : Message(kind, edits_tried_);
  co_return located;
}

void Locator::show_suspects() {
  if (session_.outcome.counterexample)
    session_.outcome.counterexample->suspects = evidence_.suspects();
}

Task<bool> Locator::search() {
  constexpr std::size_t kEditsABuild = 1200;
  constexpr int kMostRounds = 4;
  const bool is_cpp = !outline_.tokens.is_python();
  co_await try_each(leads_.deeper_recursion);
  if (is_cpp) {
    if (!leads_.array_is_small) co_await try_each(std::exchange(leads_.larger_arrays, Edits()));
    co_await try_together(widen_narrow_types(outline_));
    if (subject_.failing.front().cases > 1) co_await try_together(renew_statics(outline_));
  }
  Edits candidates = candidate_edits(outline_, subject_, spectrum_, memos_, evidence_);
  std::ranges::copy_if(candidates, std::back_inserter(longer_keys_), [&](const Edit& edit) {
    return edit.kind == Edit::Kind::kExtendKey && !trials_->can_load(edit);
  });
  std::erase_if(candidates, [&](const Edit& edit) { return !trials_->can_load(edit); });

  for (int round = 0; round < kMostRounds && !fix_; ++round) {
    co_await try_loaded(take_first(candidates, kEditsABuild));
    if (round > 0 || !is_cpp) continue;
    co_await try_each(leads_.larger_arrays);
    co_await try_together(leads_.wider_integers);
    co_await try_together(initialise_variables(outline_));
    co_await try_together(enlarge_arrays(outline_, subject_.vocabulary.most_cards));
    co_await try_together(widen_doubtful_types(outline_));
    co_await try_together(refer_to_originals(outline_));
  }
  co_return fix_.has_value();
}

Task<bool> Locator::try_loaded(Edits candidates) {
  // These trials are judged by their output alone.
  const auto has_failed = [](const Observation& each) { return each.run.failed(); };
  const bool is_right_by_luck = subject_.verdict == Verdict::kUndefined &&
                                std::ranges::none_of(spectrum_.failing, has_failed);
  if (candidates.empty() || spectrum_.failing.empty() || is_right_by_luck || !has_time())
    co_return false;
  const Edits edits = co_await trials_->load(std::move(candidates));
  if (edits.empty()) co_return false;
  Scorer scorer(session_, *trials_, spectrum_);
  const bool fails = co_await scorer.calibrate(deadline_);
  const int count = static_cast<int>(edits.size());
  for (int first = 0; fails && first < count && has_time();) {
    const int end = std::min(count, first + scorer.batch_size());
    std::vector<Score> scores = co_await scorer.score(edits, first, end, deadline_);
    edits_tried_ += has_time() ? end - first : 0;
    co_await weigh(scorer, edits, std::move(scores));
    first = end;
  }
  co_return fix_.has_value();
}

Task<bool> Locator::weigh(Scorer& scorer, const Edits& edits, std::vector<Score> scores) {
  std::vector<Score> perfect;
  bool blames_memo = false;
  for (const Score& score : scores) {
    const Edit& edit = edits[score.edit];
    if (!edit.is_experiment()) {
      if (!leads_.is_undefined) evidence_.add_score(edit, score, false);
      if (score.is_perfect()) perfect.push_back(score);
    } else if (score.is_perfect()) {
      const auto start_of = [](const Memo& memo) { return memo.look_up.begin; };
      evidence_.add_memo_experiment(*std::ranges::find(memos_, edit.token, start_of), edit, score);
      blames_memo = true;
    }
  }
  if (blames_memo) co_await try_each(std::exchange(longer_keys_, Edits()));

  // Screening may overrun a little, so that what has been found is not lost.
  const Duration grace = session_.settings.phase_time / 10;
  perfect = co_await scorer.screen(std::move(perfect), verifier_.refutations(), deadline_ + grace);
  perfect = co_await scorer.screen(std::move(perfect), subject_.screen, deadline_ + grace);
  std::ranges::stable_sort(perfect, {}, [&](const Score& score) { return edits[score.edit].tier; });
  while (!perfect.empty() && !fix_ && verifier_.can_build()) {
    const std::size_t known = verifier_.refutations().size();
    const int rejections = verifier_.rejections();
    const bool fixed = co_await try_as_fix(edits[perfect.front().edit]);
    if (fixed) break;
    const bool refuted = verifier_.rejections() > rejections;
    if (!refuted)
      evidence_.add_score(edits[perfect.front().edit], perfect.front(), !leads_.is_undefined);
    perfect.erase(perfect.begin());
    const auto latest = std::span(verifier_.refutations()).subspan(known);
    perfect = co_await scorer.screen(std::move(perfect), latest, deadline_ + grace);
  }
  for (const Score& score : perfect) evidence_.add_score(edits[score.edit], score, true);
  co_return fix_.has_value();
}

Task<bool> Locator::try_each(Edits edits) {
  for (const Edit& edit : edits) {
    if (fix_) break;
    const bool mends = co_await verifier_.mends(edit);
    if (!mends) continue;
    evidence_.add_mending(edit, static_cast<int>(subject_.failing.size()));
    co_await try_as_fix(edit);
  }
  co_return fix_.has_value();
}

/// Tries them all in one build, and then halves them for as long as one half is enough.
Task<bool> Locator::try_together(Edits parts) {
  if (parts.empty() || fix_) co_return fix_.has_value();
  std::span<const Edit> needed = parts;
  Edit edit = all_of(needed);
  bool mends = co_await verifier_.mends(edit);
  if (!mends) co_return false;
  while (mends && needed.size() > 1) {
    const std::array halves{needed.first(needed.size() / 2), needed.subspan(needed.size() / 2)};
    for (const std::span<const Edit> half : halves) {
      edit = all_of(half);
      mends = co_await verifier_.mends(edit);
      if (mends) needed = half;
      if (mends) break;
    }
  }
  // Of many that are needed together, nothing says which to blame.
  constexpr std::size_t kMostBlamed = 4;
  if (needed.size() > kMostBlamed && edit.kind != Edit::Kind::kWiden) co_return false;
  if (needed.size() == 1)
    evidence_.add_mending(needed.front(), static_cast<int>(subject_.failing.size()));
  for (const Edit& part : needed) {
    const Message reason("locate:mends_together", needed.size());
    if (needed.size() > 1)
      evidence_.add(Weight::kMendsAll, outline_.tokens[part.token].line, reason);
  }
  edit = all_of(needed);
  co_return co_await try_as_fix(edit);
}

Task<bool> Locator::try_as_fix(const Edit& edit) {
  show_suspects();
  const Duration started = session_.now;
  fix_ = co_await verifier_.verify(edit);
  deadline_ += session_.now - started;
  if (!fix_) co_return false;
  evidence_.add_fix(edit, *fix_);
  // An edit elsewhere may do as well, and be the one that the author would choose.
  deadline_ = std::min(deadline_, session_.now + session_.settings.phase_time / 20);
  co_return true;
}

}  // namespace plyground::stress::locating
