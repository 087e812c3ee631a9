#include "web/views/invisible/steps/pseudocode.h"

#include "web/ui/labels.h"
#include "web/views/invisible/steps/details.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

std::vector<CodeLine> table_code(const TableStep& step) {
  using Kind = TableStep::Kind;
  const bool stores = step.kind == Kind::kStore;
  const bool first = step.position.mover == Player::kFirst;
  return {{0, "steps:code_rows", step.kind == Kind::kBegin},
          {1, "steps:code_columns"},
          {2, "steps:code_entries"},
          {3, "steps:code_read_play", step.kind == Kind::kPlay},
          {3, "steps:code_read_pass", step.kind == Kind::kPass},
          {3, "steps:code_store_max", stores && first},
          {3, "steps:code_store_min", stores && !first},
          {0, "steps:code_answer", step.kind == Kind::kAnswer}};
}

std::string key_line(const Ui& ui, KeyParts omitted) {
  std::string parts;
  for (int part = 0; part < std::ssize(kKeyPartNames); ++part) {
    if ((omitted >> part & 1) == 0) parts += (parts.empty() ? "" : ", ") + ui.say(part_name(part));
  }
  return "k = (" + parts + ')';
}

}  // namespace

std::vector<CodeLine> pseudocode_of(const Ui& ui, const Moment& moment) {
  if (moment.table) return table_code(*moment.table);
  const bool memo = moment.is(Algorithm::kMemoised);
  const bool window = moment.is(Algorithm::kAlphaBeta);
  const bool calls = moment.search->kind == SearchStep::Kind::kCall;
  const bool backs_up = moment.search->kind == SearchStep::Kind::kBackUp;
  const bool first = moment.position().mover == Player::kFirst;
  const bool at_start = moment.at.step == 0;

  std::vector<CodeLine> lines;
  const auto add = [&lines](int indent, Message text, bool lit = false) {
    lines.push_back({indent, std::move(text), lit});
  };
  add(0, verbatim(window ? "value(p, α, β):" : "value(p):"), at_start);
  add(1, "steps:code_over", moment.returns(Ending::kGameOver));
  if (memo) {
    add(1, verbatim(key_line(ui, moment.at.omitted)));
    add(1, "steps:code_hit", moment.returns(Ending::kMemoHit));
  }
  add(1, "steps:code_moves");
  add(2, "steps:code_move");
  add(2, verbatim(window ? "v = g + value(q, α − g, β − g)" : "v = g + value(q)"),
      calls && !at_start);
  add(2, {"steps:code_max", window ? "; α = max(α, v)" : ""}, backs_up && first);
  add(2, {"steps:code_min", window ? "; β = min(β, v)" : ""}, backs_up && !first);
  if (window) add(2, "steps:code_cut", moment.returns(Ending::kCutOff));
  if (memo) add(1, verbatim("memo[k] = best"), moment.returns(Ending::kMovesTried));
  add(1, verbatim("return best"),
      moment.returns(Ending::kMovesTried) || moment.returns(Ending::kCutOff));
  return lines;
}

}  // namespace plyground::web::explorer
