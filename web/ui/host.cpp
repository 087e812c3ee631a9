#include "web/ui/host.h"

#include <algorithm>
#include <utility>

namespace plyground::web {

void Host::download(std::string file_name, std::string contents) {
  send({.topic = "download", .name = std::move(file_name), .body = std::move(contents)});
}

void Host::pick_files() { send({.topic = "pick-files"}); }

void Host::remember(const std::string& key, std::string value) {
  send({.topic = "memory", .name = key, .body = value});
  memory_[key] = std::move(value);
}

std::string_view Host::recall(const std::string& key) const {
  const auto entry = memory_.find(key);
  return entry == memory_.end() ? std::string_view() : entry->second;
}

void Host::send(HostMessage message) {
  if (only_jobs_ && !message.topic.starts_with("job") && message.topic != "cancel") return;
  outbox_.push_back(std::move(message));
}

std::vector<HostMessage> Host::receive(std::string_view topic, int id) {
  std::vector<HostMessage> taken;
  if (only_jobs_ && topic != "job") return taken;
  for (HostMessage& message : std::exchange(inbox_, {})) {
    (message.topic == topic && message.id == id ? taken : inbox_).push_back(std::move(message));
  }
  return taken;
}

bool Host::has(std::string_view topic) const {
  return std::ranges::find(inbox_, topic, &HostMessage::topic) != inbox_.end();
}

void Host::discard(std::string_view topic) {
  std::erase_if(inbox_, [topic](const HostMessage& message) { return message.topic == topic; });
}

void Host::deliver(HostMessage message) {
  if (message.topic == "memory") {
    memory_[message.name] = std::move(message.body);
  } else {
    inbox_.push_back(std::move(message));
  }
}

std::vector<HostMessage> Host::take_outbox() { return std::exchange(outbox_, {}); }

}  // namespace plyground::web
