#include "web/views/speed/phrases.h"

#include "web/ui/icons.h"

namespace plyground::web::speed_view {
namespace {

struct Terms {
  const char* deed;
  const char* icon;
  const char* job = nullptr;
};

/// In the order of `Action`.
constexpr std::array kTerms{
    Terms{"speed:deed_flip", icon::kRotateCw, "speed:job_flip"},
    Terms{"speed:deed_right", icon::kArrowRight, "speed:job_right"},
    Terms{"speed:deed_left", icon::kArrowLeft, "speed:job_left"},
    Terms{"speed:deed_draw", icon::kLayers, "speed:job_draw"},
    Terms{"speed:deed_return", icon::kUndo, "speed:job_return"},
    Terms{"speed:deed_wait", icon::kTimer, "speed:job_wait"},
    Terms{"speed:deed_land", icon::kCheck},
    Terms{"speed:deed_drawn", icon::kHand},
    Terms{"speed:deed_returned", icon::kHand},
    Terms{"speed:deed_cancel", icon::kZap},
    Terms{"speed:deed_win", icon::kTrophy},
};

const Terms& terms_of(Action action) { return kTerms[static_cast<int>(action)]; }

}  // namespace

std::string rank_label(int rank) {
  const char letter = speed::kRankLetters[rank];
  return letter == 'X' ? "10" : std::string(1, letter);
}

std::string card_label(Card card) {
  constexpr std::array kSymbols{"♣", "♦", "♥", "♠"};
  return rank_label(card.rank()) + kSymbols[static_cast<int>(card.suit())];
}

Message milliseconds(int ms) { return {"speed:ms", ms}; }

Message player_name(Robot robot, bool duel) {
  return duel && robot == Robot::kA ? "speed:you" : Message("speed:robot", name(robot));
}

Message job_name(Action job) { return terms_of(job).job; }

Message deed(const speed::Event& event) {
  return {terms_of(event.action).deed, card_label(event.card)};
}

const char* action_icon(Action action) { return terms_of(action).icon; }

Color player_color(const Theme& theme, Robot robot) {
  return theme.player[static_cast<int>(robot)];
}

}  // namespace plyground::web::speed_view
