#include "web/views/territory/play/program_seat.h"

#include "plyground/study/territory/workshop.h"
#include "web/jobs/payload.h"

namespace plyground::web {

void ProgramSeat::ask(const Scene& scene, bool latest_code) {
  stop();
  host_ = &scene.ui.host;
  id_ = host_->new_id();
  const territory::Record& record = scene.record();
  const ProgramQuestion question{study::match_to(scene.analysis(), scene.node()), record.names,
                                 record.id, record.turn_seconds,
                                 study::request_seed(scene.analysis())};
  host_->send({"workshop", id_, latest_code ? "ask" : "ask-same", to_payload(question)});
}

Result<std::optional<ProgramAnswer>> ProgramSeat::poll() {
  if (!is_waiting()) return std::nullopt;
  const std::vector<HostMessage> replies = host_->receive("workshop", id_);
  if (replies.empty()) return std::nullopt;
  host_ = nullptr;
  if (replies.front().name != "answer") return fail("program:not_run");
  return from_payload<ProgramAnswer>(replies.front().body);
}

void ProgramSeat::stop() {
  if (!is_waiting()) return;
  host_->receive("workshop", id_);
  std::exchange(host_, nullptr)->send({"workshop", id_, "cancel"});
}

}  // namespace plyground::web
