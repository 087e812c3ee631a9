#include "plyground/study/lesson/questions.h"

#include "plyground/speed/table.h"
#include "plyground/study/invisible/solutions.h"
#include "plyground/study/territory/operations.h"

namespace plyground::study {
namespace {

constexpr std::size_t kEventChoices = 4;

/// What is worth asking about, the most telling first. Landings and returns follow from these.
constexpr std::array kAskedActions{speed::Action::kWin,       speed::Action::kCancel,
                                   speed::Action::kMoveRight, speed::Action::kMoveLeft,
                                   speed::Action::kFlip,      speed::Action::kDraw,
                                   speed::Action::kWait};

int next_instant_ms(const speed::Trace& trace, int cursor_ms) {
  for (const speed::Event& event : trace.events) {
    if (event.time_ms > cursor_ms) return event.time_ms;
  }
  return cursor_ms;
}

int choice_order(const speed::Event& event) {
  const int deed = static_cast<int>(event.robot) * speed::kActions + static_cast<int>(event.action);
  return deed * speed::kPackSize + event.card.strength;
}

bool happens_next(const speed::Trace& trace, int cursor_ms, const speed::Event& event) {
  const int time_ms = next_instant_ms(trace, cursor_ms);
  return std::ranges::any_of(trace.events, [&](const speed::Event& real) {
    return real.time_ms == time_ms && choice_order(real) == choice_order(event);
  });
}

/// What someone who misread a rule might expect of the robots, the likeliest first.
std::vector<speed::Event> expected_events(const speed::Trace& trace, int cursor_ms,
                                          speed::Robot first) {
  using speed::Action;
  const speed::Table now = table_at(trace, cursor_ms);
  const speed::Table then = table_at(trace, next_instant_ms(trace, cursor_ms));
  std::vector<speed::Event> events;
  for (const speed::Robot robot : {other(first), first}) {
    const std::optional<speed::Event>& job = now.seats[robot].job;
    if (!job || !is_move(job->action)) continue;
    const bool last_card = now.seats[robot].unplayed == 1;
    if (last_card) events.push_back({0, robot, Action::kWin, job->card});
    events.push_back({0, robot, Action::kCancel, job->card});
  }
  for (const bool fitting : {true, false}) {
    for (const speed::Robot robot : {first, other(first)}) {
      const speed::Seat& seat = now.seats[robot];
      for (const speed::Card card : seat.held()) {
        for (const Action move : {Action::kMoveRight, Action::kMoveLeft}) {
          const std::vector<speed::Card>& pile = then.piles[target_pile(robot, move)];
          if (fits(card, pile.back()) == fitting) events.push_back({0, robot, move, card});
        }
      }
      if (!fitting || !seat.job) continue;
      events.push_back({0, robot, Action::kWait});
      if (seat.deck.empty()) continue;
      const bool alone = !now.seats[other(robot)].job;
      if (alone) events.push_back({0, robot, Action::kFlip, seat.deck.front()});
      events.push_back({0, robot, Action::kDraw, seat.deck.front()});
    }
  }
  return events;
}

/// How many levels below the selected node are unfolded throughout. Any deeper branch is likely to
/// be the best line.
int whole_levels(const InvisibleStudy& study) {
  int levels = 1;
  for (; levels < InvisibleStudy::kMaxLevels; ++levels) {
    InvisibleStudy deeper = study;
    deeper.unfold_levels(levels + 1);
    if (deeper.outline() != study.outline()) break;
  }
  return levels;
}

int pose(SpeedStudy& study) {
  speed::DealList deal;
  deal.push_back(study.deal(study.current));
  SpeedStudy posed{.originals = std::move(deal), .durations = study.durations};
  posed.cursor_ms = study.cursor_ms;
  study = std::move(posed);
  return study.cursor_ms;
}

int pose(InvisibleStudy& study) {
  const auto solution = solution_of(*study.decks());
  InvisibleStudy posed(*solution);
  posed.select(*solution, study.path());
  posed.fold_others();
  posed.unfold_levels(whole_levels(study));
  study = std::move(posed);
  return study.cursor();
}

int pose(TerritoryStudy& study) {
  territory::Record record = *study.analysis().record;
  record.match = match_to(study.analysis(), cursor_node(study.analysis()));
  record.frames.clear();
  study = study_of(std::move(record));
  return study.analysis().turn;
}

}  // namespace

Result<void> check_question(const Study& study, Question question) {
  if (question == Question::kNone) return {};
  if (!is_asked_in(game_of(study), question)) return fail("lesson:other_game");
  bool over = false;
  if (const auto* deals = std::get_if<SpeedStudy>(&study)) {
    if (deals->duel() != nullptr) return fail("lesson:in_duel");
    over = deals->cursor_ms >= deals->trace().events.back().time_ms;
  } else if (const auto* decks = std::get_if<InvisibleStudy>(&study)) {
    if (decks->panel() == InvisibleStudy::Panel::kSteps) return fail("lesson:in_steps");
    const invisible::Position position = replay(*decks->decks(), decks->path()).back().position;
    over = position.is_over();
    const bool forced = !is_legal(*decks->decks(), position, invisible::Move::kPlay);
    if (!over && forced && question == Question::kBestMove) return fail("lesson:only_move");
  } else {
    over = !can_play(std::get<TerritoryStudy>(study));
  }
  if (over) return fail("lesson:game_over");
  return {};
}

int pose_question(Study& study) {
  return std::visit([](auto& game) { return pose(game); }, study);
}

void show_answer(Study& study, int horizon) {
  if (auto* deals = std::get_if<SpeedStudy>(&study)) {
    deals->cursor_ms = next_instant_ms(deals->trace(), deals->cursor_ms);
    deals->selected_bar.reset();
  } else if (auto* decks = std::get_if<InvisibleStudy>(&study)) {
    decks->set_game_aside();
    decks->unfold_levels(1);
  } else {
    auto& match = std::get<TerritoryStudy>(study);
    clear_orders(match);
    match.tab = TerritoryTab::kPlan;
    match.plan = {.horizon = horizon};
  }
}

bool is_right(const Study& study, Question question, std::int64_t reply) {
  if (const auto* deals = std::get_if<SpeedStudy>(&study)) {
    const speed::Trace trace = deals->trace();
    const std::vector<speed::Event> choices = event_choices(trace, deals->cursor_ms);
    return reply >= 0 && reply < std::ssize(choices) &&
           happens_next(trace, deals->cursor_ms, choices[reply]);
  }
  const NodeValues values = node_values(std::get<InvisibleStudy>(study));
  if (question == Question::kValue) return reply == values.value;
  return reply >= 0 && reply < std::ssize(values.after) && values.after[reply] == values.value;
}

int next_event(const speed::Trace& trace, int cursor_ms) {
  const int time_ms = next_instant_ms(trace, cursor_ms);
  for (const speed::Action action : kAskedActions) {
    for (int index = 0; const speed::Event& event : trace.events) {
      if (event.time_ms == time_ms && event.action == action) return index;
      ++index;
    }
  }
  assert(false);  // a robot that ends a job wins, starts another or waits
  return 0;
}

std::vector<speed::Event> event_choices(const speed::Trace& trace, int cursor_ms) {
  const speed::Event& next = trace.events[next_event(trace, cursor_ms)];
  std::vector<speed::Event> choices{{0, next.robot, next.action, next.card}};
  for (const speed::Event& event : expected_events(trace, cursor_ms, next.robot)) {
    if (choices.size() == kEventChoices) break;
    if (happens_next(trace, cursor_ms, event)) continue;
    auto place = choices.begin();
    while (place != choices.end() && choice_order(*place) < choice_order(event)) ++place;
    choices.insert(place, event);
  }
  return choices;
}

NodeValues node_values(const InvisibleStudy& study) {
  const auto solution = solution_of(*study.decks());
  const invisible::State state = replay(*study.decks(), study.path()).back();
  NodeValues values{solution->outcome(state)};
  for (const invisible::Move move : invisible::kMoves) {
    if (!is_legal(*study.decks(), state.position, move)) continue;
    values.after[static_cast<int>(move)] = solution->outcome_after(state, values.value, move);
  }
  return values;
}

territory::Orders answered_turn(const TerritoryStudy& study, int turn) {
  const Analysis& analysis = study.analysis();
  const bool giving_orders = analysis.turn == turn && study.pending != territory::Orders{};
  if (giving_orders) return study.pending;
  if (last_turn(analysis) <= turn) return {};
  return analysis.tree->turns(analysis.line)[turn];
}

}  // namespace plyground::study
