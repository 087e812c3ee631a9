#include "web/views/invisible/steps/narration.h"

#include "plyground/invisible/explain.h"
#include "web/views/invisible/glyphs.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

Message then(Message first, Message second) {
  return {"steps:then", std::move(first), std::move(second)};
}

Message tell_worth(const Decks& decks, const Position& from, Move move, Points gain, Points rest) {
  const Message phrase = move_phrase(decks, from, move);
  if (gain == 0) return {"steps:worth", phrase, signed_text(rest)};
  return {"steps:worth_with_gain", phrase, signed_text(gain + rest), signed_text(gain),
          signed_text(rest)};
}

Message tell_choice(Player mover, Points best) {
  return {mover == Player::kFirst ? "steps:keeps_higher" : "steps:keeps_lower", signed_text(best)};
}

Message tell_call(const Moment& moment) {
  const std::vector<Frame>& stack = moment.search->stack;
  constexpr std::array kOpenings{"steps:begin_minimax", "steps:begin_memoised",
                                 "steps:begin_alpha_beta"};
  if (stack.size() == 1) return kOpenings[static_cast<int>(moment.at.algorithm)];
  return then(explain_move(moment.decks(), stack[stack.size() - 2].position, stack.back().move),
              "steps:descends");
}

Message tell_back_up(const Moment& moment) {
  const Frame& frame = moment.search->stack.back();
  const Move move = moment.search->place.path.back();
  const Points gain = transition(moment.decks(), frame.position, move).gain;
  Message text = then("steps:backs_up", tell_worth(moment.decks(), frame.position, move, gain,
                                                   moment.search->result.value));
  if (frame.tried.front() && frame.tried.back()) {
    return then(text, tell_choice(frame.position.mover, *frame.best));
  }
  if (move == Move::kPass) return then(text, "steps:no_card");
  if (!moment.is(Algorithm::kAlphaBeta)) return text;
  return then(text,
              {"steps:window_now", limit_text(frame.window.alpha), limit_text(frame.window.beta)});
}

Message tell_return(const Moment& moment) {
  const Frame& frame = moment.search->stack.back();
  const Returned& result = moment.search->result;
  const std::string value = signed_text(result.value);
  if (result.ending == Ending::kGameOver) return "steps:game_over";
  if (moment.collides()) {
    const Points truth = moment.hit->true_value;
    if (truth == result.value) return {"steps:harmless_hit", moment.hit->stored_step, value};
    return {"steps:wrong_hit", moment.hit->stored_step, value, signed_text(truth)};
  }
  if (moment.hit) {
    return {"steps:hit", moment.hit->stored_step, value,
            count_text(moment.nodes_below(frame.position))};
  }
  if (result.ending == Ending::kCutOff) {
    const Position passed = transition(moment.decks(), frame.position, Move::kPass).to;
    return {"steps:cut_off", limit_text(frame.window.alpha), limit_text(frame.window.beta),
            number_of(opponent(frame.position.mover)),
            count_text(moment.runs.subtrees().of(passed))};
  }
  if (result.bound != Returned::Bound::kExact)
    return {"steps:returns_bound", value, result_text(result)};
  return {moment.is(Algorithm::kMemoised) ? "steps:stores" : "steps:returns", value};
}

Message tell_table_step(const Moment& moment) {
  const TableStep& step = *moment.table;
  if (step.kind == TableStep::Kind::kBegin) return "steps:begin_table";
  if (step.kind == TableStep::Kind::kStore) {
    const Message stored("steps:entry_stored", step.filled, signed_text(step.value));
    return step.play ? then(tell_choice(step.position.mover, step.value), stored) : stored;
  }
  const auto tell = [&](Move move, const TableStep::Lookup& read) {
    return then(read.move.to.is_over() ? "steps:reads_nothing" : "steps:reads",
                tell_worth(moment.decks(), step.position, move, read.move.gain, read.entry));
  };
  if (step.kind == TableStep::Kind::kPass) return tell(Move::kPass, step.pass);
  return then(tell_position(step.position),
              step.play ? tell(Move::kPlay, *step.play) : "steps:no_card");
}

}  // namespace

Message tell_position(const Position& position) {
  return {"steps:position",      position.used.first,       position.used.second,
          position.stack_height, number_of(position.mover), position.empty_passes};
}

Message tell_answer(const Moment& moment) {
  const std::optional<Points> answer = moment.runs.answer(moment.at);
  const Points truth = moment.runs.solution().answer();
  if (!answer) return {"steps:stopped", kMaxCalls};
  if (*answer == truth) return {"steps:answer_right", signed_text(truth)};
  return {"steps:answer_wrong", signed_text(*answer), signed_text(truth)};
}

Message tell_step(const Moment& moment) {
  if (moment.runs.done(moment.at) && moment.at.step == moment.runs.last_step(moment.at)) {
    return tell_answer(moment);
  }
  if (moment.table) return tell_table_step(moment);
  if (moment.search->kind == SearchStep::Kind::kCall) return tell_call(moment);
  return moment.search->kind == SearchStep::Kind::kBackUp ? tell_back_up(moment)
                                                          : tell_return(moment);
}

}  // namespace plyground::web::explorer
