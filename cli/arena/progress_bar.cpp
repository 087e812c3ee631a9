#include "cli/arena/progress_bar.h"

#include <cstdio>

#include <fmt/format.h>
#include <unistd.h>

#include "cli/output.h"

namespace plyground::cli::arena {
namespace {

using namespace std::chrono_literals;

constexpr int kBarWidth = 20;
constexpr Duration kTerminalInterval = 100ms;
constexpr Duration kLogInterval = 10s;
constexpr const char* kClearLine = "\r\x1b[K";

std::string clock_text(Duration time) {
  return fmt::format("{}:{:02}", time / 1min, time % 1min / 1s);
}

}  // namespace

ProgressBar::ProgressBar(int total_games)
    : total_games_(total_games), on_terminal_(isatty(STDERR_FILENO) != 0) {
  if (on_terminal_ && total_games_ > 0) draw();
}

ProgressBar::~ProgressBar() {
  if (on_terminal_) std::fputs(kClearLine, stderr);
}

void ProgressBar::add(const Game& game) {
  ++games_;
  if (game.winner()) ++wins_[*game.winner()];
  const bool is_due = Clock::now() - drawn_ >= (on_terminal_ ? kTerminalInterval : kLogInterval);
  if (is_due || games_ == total_games_) draw();
}

void ProgressBar::draw() {
  drawn_ = Clock::now();
  const std::string left =
      games_ == 0 ? "-:--" : clock_text((drawn_ - started_) / games_ * (total_games_ - games_));
  std::string line = on_terminal_ ? kClearLine : "";
  for (int cell = 0; cell < kBarWidth; ++cell) {
    line += cell < kBarWidth * games_ / total_games_ ? "█" : "░";
  }
  line += ' ' + say({"arena:progress", games_, total_games_, wins_[kBotA], wins_[kBotB], left});
  if (!on_terminal_) line += '\n';
  std::fputs(line.c_str(), stderr);
}

}  // namespace plyground::cli::arena
