// What a bot is asked and what it replies, and for programs one JSON object a line each way.
// docs/bot-protocol.md is the reference.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "plyground/territory/bots/bot.h"
#include "plyground/territory/formats/bot_output.h"
#include "plyground/territory/formats/progress.h"

namespace plyground::arena {

inline constexpr int kMaxReplyKib = 64;

/// Asks for the orders of the team that is to move. A request stands alone, so that a bot that has
/// been restarted needs no catching up.
struct BotRequest {
  territory::Progress progress;
  std::chrono::milliseconds time{};
  int seed = 0;
  bool drafts = false;                    // whether a draft would be sent on at once
  territory::ParameterValues parameters;  // from the tuner
};

struct BotReply {
  territory::TurnPlan plan;
  bool draft = false;
  /// Marks that cannot be read are no fault: they must not cost a turn.
  Result<std::vector<territory::BotMark>> marks;
};

/// These two end in a newline. The line shows the bot as team 1.
std::string write_request(const BotRequest& request);
std::string write_reply(const BotReply& reply, int mason_count);

Result<BotRequest> read_request(std::string_view line);
/// Marks are read only if there is a field to put them on.
Result<BotReply> read_reply(std::string_view line, int mason_count,
                            const territory::Field* field = nullptr);

/// The referee's side of the protocol, for one start of one program. The caller carries the lines
/// and keeps the time.
class BotSession {
 public:
  /// The line to send. Replies to earlier requests no longer count.
  std::string ask(const BotRequest& request);

  /// Takes a line that the program has printed since. Gives nothing for one to pass over, and
  /// fails for one that is a fault.
  Result<std::optional<BotReply>> receive(std::string_view line);

  bool has_replied() const { return has_replied_; }

 private:
  int turn_ = 0;
  int mason_count_ = 0;
  territory::Field field_;
  bool has_replied_ = false;
};

/// Puts a request, with its seed and parameters, to a built-in bot. The bot sees itself as team 1,
/// as a program does, so that it plays alike wherever it sits.
territory::Decision ask_built_in(territory::Bot bot, const BotRequest& request,
                                 territory::BotSettings settings = {});

}  // namespace plyground::arena
