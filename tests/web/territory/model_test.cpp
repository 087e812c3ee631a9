// Looks about the view at random, between a few edits, against a model of what has been made.
#include <functional>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "plyground/base/random.h"
#include "tests/web/territory/board_harness.h"

namespace plyground::web {
namespace {

using namespace territory;
using study::TerritoryStudy;
using test::BoardHarness;

/// What a person has made of a match, and so its results too.
struct Made {
  Shared<Record> record;
  Shared<study::MoveTree> tree;
  study::Paintwork paintwork;

  bool operator==(const Made&) const = default;
};

std::vector<Made> made_in(const TerritoryStudy& study) {
  std::vector<Made> made;
  made.reserve(study.matches.size());
  for (const study::Analysis& match : study.matches) {
    made.push_back({match.record, match.tree, match.set_aside.value_or(study::Paintwork{})});
  }
  made[study.current].paintwork = {study.editor.draft, study.seating.tasks, study.plan.extras};
  return made;
}

class Wanderer {
 public:
  explicit Wanderer(int seed) : random_(seed), harness_(small_record(seed)) {
    EXPECT_TRUE(study::add_match(harness_.study,
                                 test::with_stray_wall(small_record(seed + 50), 3, {0, 0})));
    EXPECT_TRUE(study::add_match(harness_.study, test::without_field(small_record(seed + 99))));
    study::open_match(harness_.study, 0);
    harness_.frame();
  }

  const TerritoryStudy& study() const { return harness_.study; }

  void look() {
    choose({
        [&] { visit(any({"moves", "plan", "review", "play", "edit", "files", "live"})); },
        [&] {
          harness_.key(any({"ArrowLeft", "ArrowRight", "Home", "End", "ArrowUp", "ArrowDown"}));
        },
        [&] { use("score-graph"); },
        [&] {
          visit("files");
          use(any({"matches/0", "matches/1", "matches/2"}));
        },
        [&] {
          visit("files");
          use(any({"export-source/match", "export-source/draft", "export-field", "export-record"}));
        },
        [&] {
          visit("plan");
          use("plan-page/plans");
          harness_.key(".");
        },
        [&] {
          visit("review");
          use("start-review");
          use("findings/0");
          harness_.key(".");
        },
    });
  }

  void edit() {
    choose({
        [&] {
          visit("edit");
          use(any({"cell/1/1", "width/less", "masons/more", "from-blank"}));
        },
        [&] {
          visit("plan");
          use("plan-page/gains");
          use("cell/2/2");
        },
        [&] {
          visit("plan");
          use("plan-page/plans");
          use("adopt");
        },
        [&] {
          visit("moves");
          use("annotate");
          EXPECT_EQ(harness_.type("note " + std::to_string(random_.below(100))), "");
        },
    });
  }

  /// The summary has the score cards' totals and the graph's caption.
  void expect_one_position() {
    const std::vector<Message> summary = harness_.view->summary(study());
    const std::vector<Argument>& totals = summary[0].arguments;
    const auto total = [&](int from_end) {
      return std::get<std::int64_t>(totals[totals.size() - from_end].value());
    };
    EXPECT_TRUE(harness_.shows(grouped(total(1))) && harness_.shows(grouped(total(2))));
    if (const std::int64_t margin = std::abs(total(1) - total(2)); margin != 0) {
      EXPECT_TRUE(harness_.shows("s by " + grouped(margin)));
    }
  }

 private:
  static Record small_record(int seed) {
    return test::random_record(seed, 6, {.width = 6, .masons = 1, .turns = 8});
  }

  std::string any(const std::vector<std::string>& choices) {
    return choices[random_.below(std::ssize(choices))];
  }

  void choose(const std::vector<std::function<void()>>& actions) {
    actions[random_.below(std::ssize(actions))]();
    harness_.run_jobs();
    harness_.settle();
  }

  void use(const std::string& id) {
    if (!harness_.has(id)) return;
    harness_.click(id);
    harness_.run_jobs();
    harness_.frame();
  }

  void visit(const std::string& tab) {
    harness_.open_tab(tab);
    harness_.run_jobs();
    harness_.frame();
  }

  Random random_;
  BoardHarness harness_;
};

TEST(TerritoryModel, LookingChangesNothingMadeAndTheLinkHoldsEveryState) {
  int work = 0;
  for (int seed = 0; seed < 4; ++seed) {
    Wanderer wanderer(seed);
    for (int step = 0; step < 40; ++step) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", step " + std::to_string(step));
      std::vector<Made> model = made_in(wanderer.study());
      if (step % 4 == 0) {
        const int edited = wanderer.study().current;
        wanderer.edit();
        model[edited] = made_in(wanderer.study())[edited];
      } else {
        wanderer.look();
      }
      ASSERT_TRUE(made_in(wanderer.study()) == model);
      ASSERT_TRUE(study::unpack_territory(study::pack(wanderer.study())) == wanderer.study());
      wanderer.expect_one_position();
    }
    work += study::count_work(wanderer.study());
  }
  EXPECT_GT(work, 16) << "the edits must have made something to lose";
}

}  // namespace
}  // namespace plyground::web
