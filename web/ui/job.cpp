#include "web/ui/job.h"

namespace plyground::web {

void Job::start(Host& host, std::string name, std::string request) {
  cancel();
  finish(host, std::move(name), std::move(request));
}

void Job::send_part(Host& host, std::string part) {
  open(host);
  host.send({"job-part", id_, "", std::move(part)});
}

void Job::finish(Host& host, std::string name, std::string last_part) {
  open(host);
  host.send({"job", id_, std::move(name), std::move(last_part)});
}

void Job::open(Host& host) {
  if (running()) return;
  host_ = &host;
  id_ = host.new_id();
  failed_ = false;
}

void Job::cancel() {
  if (!running()) return;
  host_->receive("job", id_);
  host_->send({"cancel", id_});
  host_ = nullptr;
}

std::vector<std::string> Job::poll() {
  std::vector<std::string> replies;
  if (!running()) return replies;
  for (HostMessage& message : host_->receive("job", id_)) {
    if (message.name == "reply") {
      replies.push_back(std::move(message.body));
    } else {
      failed_ = message.name == "failed";
      host_ = nullptr;
    }
  }
  return replies;
}

}  // namespace plyground::web
