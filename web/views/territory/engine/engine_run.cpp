#include "web/views/territory/engine/engine_run.h"

#include "web/jobs/payload.h"

namespace plyground::web {

using namespace territory;

namespace {

/// Each takes about 5 KB, and 36 bytes for each turn left.
constexpr std::size_t kMostEntries = 400;
constexpr int kTurnsAhead = 4;
/// After this, a rough job for another position gives way to a cursor that has no answer.
constexpr float kSecondsBeforeCancelling = 0.2F;
constexpr float kSecondsBeforeDeepening = 0.45F;

/// While a bot is to move in a game, the engine leaves it the processor beyond a rough answer.
bool bot_is_to_move(const Scene& scene) {
  return scene.study.tab == study::TerritoryTab::kPlay &&
         !scene.study.seating.bots[scene.position().mover].empty();
}

}  // namespace

bool engine_available(const Scene& scene) {
  using study::TerritoryTab;
  const study::TerritoryStudy& study = scene.study;
  const bool retrying = study.tab == TerritoryTab::kReview && study.review.retry;
  return !scene.ui.question && !study::needs_field(study) && !retrying &&
         study.tab != TerritoryTab::kEdit && study.tab != TerritoryTab::kFiles;
}

void EngineRun::update(Scene& scene) {
  study::EngineSettings& settings = scene.study.engine;
  const bool available = engine_available(scene);
  if (available && scene.ui.key("l", "engine:key_switch")) {
    settings.on = !settings.on;
    settings.close_line();
    scene.ui.navigated();
  }
  active_ = available && settings.on;
  pointed_line.reset();
  take_replies();
  const int turn_limit = scene.record().match.turn_limit;
  if (request_.field != scene.field() || request_.turn_limit != turn_limit) {
    job_.cancel();
    entries_.clear();
    request_ = {.field = scene.field(), .turn_limit = turn_limit, .lines = kEngineLines};
  }
  failed_ &= active_;
  if (!active_) return job_.cancel();
  follow_cursor(scene);
  if (!failed_) schedule(scene);
}

const EngineRun::Entry* EngineRun::entry_of(const Position& position) const {
  for (const Entry& entry : entries_) {
    if (entry.position.turn == position.turn && entry.position == position) return &entry;
  }
  return nullptr;
}

const Evaluation* EngineRun::find(const Position& position) const {
  const Entry* const entry = entry_of(position);
  return entry != nullptr ? &entry->evaluation : nullptr;
}

const Evaluation* EngineRun::latest(const Scene& scene) const {
  const Evaluation* const own = find(scene.position());
  return own != nullptr ? own : find(last_shown_);
}

int EngineRun::finished_budget(const Position& position) const {
  const Entry* const entry = entry_of(position);
  return entry != nullptr ? entry->finished_budget : -1;
}

int EngineRun::rounds(const Scene& scene) const {
  const Entry* const entry = entry_of(scene.position());
  return entry != nullptr ? entry->rounds : 0;
}

bool EngineRun::settled(const Scene& scene) const {
  return finished_budget(scene.position()) >= (study::can_play(scene.study) ? budget_ : kRough);
}

bool EngineRun::can_deepen(const Scene& scene) const {
  return settled(scene) && study::can_play(scene.study) &&
         budget_ * kDeepening <= kMaxAnalysisBudget;
}

void EngineRun::follow_cursor(Scene& scene) {
  if (cursor_ == scene.position()) {
    rested_seconds_ += scene.ui.elapsed();
  } else {
    cursor_ = scene.position();
    rested_seconds_ = 0;
    budget_ = std::max(kFirstBudget, finished_budget(cursor_));
  }
  if (find(cursor_) != nullptr) last_shown_ = cursor_;
  if (rested_seconds_ < kSecondsBeforeDeepening) scene.ui.keep_drawing();
}

void EngineRun::take_replies() {
  if (!job_.running()) return;
  const std::vector<std::string> replies = job_.poll();
  failed_ = job_.failed();
  const Entry* const known = entry_of(request_.position);
  if (known == nullptr) {
    if (replies.empty()) return;
    if (entries_.size() == kMostEntries) entries_.erase(entries_.begin());
    entries_.push_back({request_.position});
  }
  Entry& entry = known != nullptr ? entries_[known - entries_.data()] : entries_.back();
  // A deeper job begins by repeating what is known.
  replies_ += static_cast<int>(replies.size());
  if (!replies.empty() && replies_ > entry.rounds) {
    entry.evaluation = from_payload<Evaluation>(replies.back());
    entry.rounds = replies_;
  }
  if (!job_.running() && !failed_) entry.finished_budget = request_.budget;
}

void EngineRun::schedule(const Scene& scene) {
  const bool yields = bot_is_to_move(scene);
  if (job_.running()) {
    const bool elsewhere = request_.position != cursor_;
    const bool awaited = find(cursor_) == nullptr && rested_seconds_ >= kSecondsBeforeCancelling;
    if (request_.budget == kRough ? !(elsewhere && awaited) : !(elsewhere || yields)) return;
    job_.cancel();
  }
  if (start_rough(scene, 0) || yields || start_rough(scene, 1) || start_rough(scene, -1)) return;
  if (rested_seconds_ >= kSecondsBeforeDeepening && !settled(scene)) {
    return start(scene.ui.host, cursor_, budget_);
  }
  for (int offset = 2; offset <= kTurnsAhead; ++offset) {
    if (start_rough(scene, offset)) return;
  }
}

bool EngineRun::start_rough(const Scene& scene, int offset) {
  const Timeline& timeline = scene.line().timeline;
  const int turn = scene.turn() + offset;
  if (turn < 0 || turn >= std::ssize(timeline)) return false;
  if (finished_budget(timeline[turn].position) >= kRough) return false;
  start(scene.ui.host, timeline[turn].position, kRough);
  return true;
}

void EngineRun::start(Host& host, const Position& position, int budget) {
  request_.position = position;
  request_.budget = budget;
  replies_ = 0;
  job_.start(host, "analyse", to_payload(request_));
}

}  // namespace plyground::web
