#include "web/app/programs.h"

#include <algorithm>

#include "plyground/study/link/link.h"
#include "web/app/examples.h"

namespace plyground::web {
namespace {

study::Study first_example(study::Game game) {
  const std::vector<Example> all = examples();
  return *study::read_study(std::ranges::find(all, name_of(game), &Example::game)->text);
}

/// Whether the study holds nothing of the person's but its code.
bool is_example_with_code(Workspace& workspace) {
  const study::Study bare = with_code(*workspace.study(), {});
  return std::ranges::any_of(examples(), [&](const Example& example) {
    if (example.game != name_of(game_of(bare))) return false;
    const study::Study original = *study::read_study(example.text);
    return count_work(bare) <= count_work(original) && workspace.has_input(input_text(original));
  });
}

bool has_played_game(const study::Study& study) {
  if (const auto* speed = std::get_if<study::SpeedStudy>(&study)) return !speed->duels.empty();
  return std::get<study::InvisibleStudy>(study).challenge().has_value();
}

bool has_unread_words(const Snapshot& snapshot) {
  return *snapshot.unread && (*snapshot.unread)->error;
}

}  // namespace

Result<void> open_code(Workspace& workspace, study::Code code, study::Game game,
                       Workspace::Change change) {
  PLY_CHECK(study::check_code_text(code.text));
  const Snapshot* present = workspace.present();
  if (present == nullptr || game_of(present->study) != game) {
    workspace.commit({workspace.new_document(), true,
                      with_code(first_example(game), std::optional(std::move(code)))},
                     change);
    return {};
  }
  Snapshot next = *present;
  next.own = true;
  if (!has_unread_words(next)) next.unread = {};  // the box was emptied to make room for this paste
  const study::Code old = code_of(present->study)->value_or(study::Code());
  const bool loses_work = !old.text.empty() && old.text != code.text;
  code.earlier_failures = old.earlier_failures;
  next.study = with_code(next.study, std::optional(std::move(code)));
  if (loses_work) {
    workspace.fork(std::move(next), change);
  } else {
    workspace.commit(std::move(next), change);
  }
  return {};
}

void withdraw_code(Workspace& workspace) {
  workspace.type_code({}, false);
  if (!is_example_with_code(workspace)) return;
  Snapshot next = *workspace.present();
  next.own = false;
  workspace.commit(std::move(next), Workspace::Change::kFollowUp);
}

Result<void> open_failure(Workspace& workspace, std::string_view link) {
  PLY_TRY(const study::Study failure, study::read_link(link));
  const Snapshot* present = workspace.present();
  if (present == nullptr || game_of(present->study) != game_of(failure) ||
      game_of(failure) == study::Game::kTerritory) {
    workspace.commit({workspace.new_document(), true, failure});
    return {};
  }

  std::optional<study::Code> code = *code_of(present->study);
  const std::string input = input_text(failure);
  const bool same_case = workspace.has_input(input);
  const bool found_case = workspace.has_input(*present->found_input);
  const bool own_case = !found_case && present->own && !is_example_with_code(workspace);
  const bool loses_work = has_unread_words(*present) ||
                          (same_case || found_case ? has_played_game(present->study) : own_case);
  // The test gives a case first as it is shrunk, and again with its diagnosis.
  const bool again = same_case && code && !code->earlier_failures.empty() &&
                     code->earlier_failures.front() == input;

  if (code) remember_failure(*code, input);
  Snapshot next{present->document, true, with_code(failure, std::move(code))};
  next.study.lesson =
      present->study.lesson.with([](study::Lesson& kept) { kept.asked_at.reset(); });
  if (same_case && own_case) {
    next.source = present->source;
  } else {
    next.found_input = input;
  }
  if (loses_work) {
    workspace.fork(std::move(next));
  } else {
    workspace.commit(std::move(next),
                     again ? Workspace::Change::kFollowUp : Workspace::Change::kEdit);
  }
  return {};
}

}  // namespace plyground::web
