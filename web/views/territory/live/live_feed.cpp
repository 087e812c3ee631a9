#include "web/views/territory/live/live_feed.h"

namespace plyground::web {
namespace {

constexpr const char* kTopic = "live";

}  // namespace

bool LiveFeed::update(Host& host) {
  bool is_new = false;
  for (const Letter& letter : host.receive(kTopic)) {
    if (letter.name == "matches") {
      match_ids_ = read_match_ids(letter.body).value_or(std::vector<int>());
      report_.reset();
      if (!match_ids_.empty()) watch(host, match_ids_.front());
    } else if (letter.name == "report" || letter.name == "no-report") {
      is_new = take_report(host, letter) || is_new;
    } else {
      take_receipt(letter);
    }
  }
  return is_new && report_;
}

void LiveFeed::ask_for_token(Host& host) const { host.send({kTopic, 0, "token"}); }

void LiveFeed::watch(Host& host, int match_id) {
  match_id_ = match_id;
  report_.reset();
  forget_orders();
  ask_for_report(host);
}

void LiveFeed::send(Host& host, const territory::Orders& orders) {
  const territory::Position& position = report_->progress.position;
  sent_orders_ = orders;
  delivery_ = Delivery::kSending;
  host.send({kTopic, match_id_, "plan",
             territory::write_turn_plan({position.turn + 1, orders}, position.mason_count)});
}

bool LiveFeed::take_report(Host& host, const Letter& letter) {
  Result<LiveReport> report = read_live_report(letter.body);
  if (report && report->progress.record.id != match_id_) return false;
  is_out_of_touch_ = !report;
  if (report) {
    if (!report_ || report_->progress.position != report->progress.position) forget_orders();
    report_ = *std::move(report);
  }
  if (!report_ || report_->phase != LivePhase::kFinished) ask_for_report(host);
  return !is_out_of_touch_;
}

void LiveFeed::take_receipt(const Letter& letter) {
  if (delivery_ != Delivery::kSending) return;  // its turn is over
  if (letter.name == "accepted") delivery_ = Delivery::kAccepted;
  if (letter.name == "refused") delivery_ = Delivery::kRefused;
  if (letter.name == "lost") delivery_ = Delivery::kLost;
}

void LiveFeed::ask_for_report(Host& host) const {
  std::string query;
  if (report_) {
    const bool has_begun = report_->phase != LivePhase::kWaiting;
    query = "after=" + std::to_string(has_begun ? report_->progress.position.turn : -1);
  }
  host.send({kTopic, match_id_, "watch", query});
}

void LiveFeed::forget_orders() {
  sent_orders_ = {};
  delivery_ = Delivery::kNone;
}

}  // namespace plyground::web
