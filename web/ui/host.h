#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace plyground::web {

/// What passes between the views and the browser. web/shell/host_messages.ts lists the topics.
struct HostMessage {
  std::string topic;
  int id = 0;
  std::string name;
  std::string body;  // any bytes
};

/// The views' only way to the world outside the canvas. It just queues messages, so the same views
/// run in the native tests.
class Host {
 public:
  void download(std::string file_name, std::string contents);
  void pick_files();

  /// Keeps a value in this browser, across visits. `recall` gives "" for an unknown key.
  void remember(const std::string& key, std::string value);
  std::string_view recall(const std::string& key) const;

  void send(HostMessage message);

  /// Takes the messages that have come for a topic and id, oldest first.
  std::vector<HostMessage> receive(std::string_view topic, int id = 0);

  bool has(std::string_view topic) const;
  void discard(std::string_view topic);

  int new_id() { return ++last_id_; }

  // The browser's side.

  /// While a copy of the view draws for an export, it may run jobs. All else is the real view's.
  void allow_only_jobs(bool only) { only_jobs_ = only; }

  void deliver(HostMessage message);
  std::vector<HostMessage> take_outbox();

 private:
  std::vector<HostMessage> outbox_;
  std::vector<HostMessage> inbox_;
  std::map<std::string, std::string> memory_;
  int last_id_ = 0;
  bool only_jobs_ = false;
};

}  // namespace plyground::web
