#pragma once

#include "web/ui/host.h"
#include "web/views/territory/live/live_report.h"

namespace plyground::web {

/// The view's end of its talk with the server. web/shell/live.ts, which holds the token, makes the
/// requests and lists the letters. Each report is asked for when the last has been taken, so a
/// page that draws nothing asks for nothing.
class LiveFeed {
 public:
  enum class Delivery { kNone, kSending, kAccepted, kRefused, kLost };

  /// Reads the letters that have come. Returns whether `report` is new.
  bool update(Host& host);

  /// None unless the page is connected to a server.
  const std::vector<int>& match_ids() const { return match_ids_; }
  const std::optional<LiveReport>& report() const { return report_; }
  bool is_out_of_touch() const { return is_out_of_touch_; }

  void ask_for_token(Host& host) const;
  void watch(Host& host, int match_id);

  /// Sends orders for the turn in play. The next two tell of the last ones, until the turn ends.
  void send(Host& host, const territory::Orders& orders);
  const territory::Orders& sent_orders() const { return sent_orders_; }
  Delivery delivery() const { return delivery_; }

 private:
  bool take_report(Host& host, const Letter& letter);
  void take_receipt(const Letter& letter);
  void ask_for_report(Host& host) const;
  void forget_orders();

  std::vector<int> match_ids_;
  int match_id_ = 0;
  std::optional<LiveReport> report_;
  bool is_out_of_touch_ = false;
  territory::Orders sent_orders_{};
  Delivery delivery_ = Delivery::kNone;
};

}  // namespace plyground::web
