#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "plyground/api/open.h"
#include "plyground/api/search.h"
#include "plyground/territory/formats/read.h"
#include "plyground/territory/formats/write.h"

namespace plyground::api {
namespace {

using namespace territory;

constexpr std::string_view kField = "0,0,0,0\n0,a,0,0\n0,0,0,2\n1,0,0,b\n";
constexpr std::string_view kSmallField = "a,0,0\n0,0,0\n0,0,b\n";

/// Team 1 builds a wall, and team 2 stays.
Record two_turns() {
  Record record{.match = read_field(kField).value()};
  record.match.turns = {{Action{ActionType::kBuild, Direction::kUp}}, {}};
  return record;
}

/// As the contest published its records: without their terrain.
std::string without_terrain(const Record& record) {
  std::string text = write_record(record);
  return text.replace(text.find("structures"), 1, "_");
}

TEST(Api, SeeksATurnAlikeInAFileAndInItsLink) {
  const std::string file = write_record(two_turns());
  const std::string link = link_to(open_study({file}).value(), "http://localhost/").value();
  for (const std::string& text : {file, link}) {
    EXPECT_EQ(open_match({text}).value().position.turn, 2);
    EXPECT_EQ(open_match({text}, {}, 0).value().scores[0].total(), 0);
    EXPECT_EQ(open_match({text}, {}, 1).value().scores[0].total(), 10);
    for (const int turn : {-1, 3}) {
      EXPECT_EQ(open_match({text}, {}, turn).error().cause,
                Message("territory:no_such_turn", turn, 2));
    }
  }
}

TEST(Api, AsksForAMissingFieldWithOneError) {
  const std::string file = without_terrain(two_turns());
  const Error error = open_match({file}).error();
  EXPECT_TRUE(asks_for_field(error));
  EXPECT_EQ(link_to(open_study({file}).value(), "").error(), error);
  EXPECT_EQ(open_match({file}, {}, 1, MissingField::kAllow).value().scores[0].total(), 10);
}

TEST(Api, FindsTheOneFieldOfAFolderThatFits) {
  const std::string file = without_terrain(two_turns());
  OpenOptions options{.fields = {{kSmallField, "small"}, {"?", "junk"}}, .folder = "fields"};
  EXPECT_EQ(open_match({file}, options).error().cause,
            Message("territory:no_field_in_folder", "fields"));
  options.fields.push_back({kField, "right"});
  EXPECT_EQ(open_match({file}, options).value().record.match.field, two_turns().match.field);
  options.fields.push_back({"0,0,0,0\n0,a,0,0\n0,0,0,0\n0,0,0,b\n", "bare"});
  EXPECT_EQ(open_study({file}, options).error().cause,
            Message("territory:fields_in_folder", "right", "bare"));
}

TEST(Api, NamesTheFileAtFault) {
  const std::string file = write_record(two_turns());
  const auto blamed = [](const Source& source, const Source& field) {
    return open_match(source, {.fields = {field}}).error().cause.arguments.at(0);
  };
  EXPECT_EQ(blamed({"{", "match"}, {kField, "field"}), Argument("match"));
  EXPECT_EQ(blamed({file, "match"}, {"{", "field"}), Argument("field"));
  EXPECT_EQ(blamed({file, "match"}, {kSmallField, "field"}), Argument("field"));
}

TEST(Api, OpensARecordOnItsFieldAsThePageDoes) {
  const std::string file = without_terrain(two_turns());
  const std::string_view castle_under_wall = "0,2,0,0\n0,a,0,0\n0,0,0,0\n0,0,0,b\n";
  for (const std::string_view field : {kField, castle_under_wall}) {
    const study::Study opened = open_study({file}, {.fields = {{field}}}).value();
    EXPECT_EQ(opened, study::read_study(file, field).value());
    EXPECT_EQ(doubts_field(std::get<study::TerritoryStudy>(opened).analysis()), field != kField);
  }
}

TEST(Api, ReportsEachHorizonUpToTheEndOfTheMatch) {
  const Match match = two_turns().match;
  std::vector<int> horizons;
  const BestPlans best = plan({.field = match.field, .position = match.start, .turn_limit = 5},
                              [&](const BestPlans& each) { horizons.push_back(each.horizon); });
  EXPECT_EQ(horizons, (std::vector{1, 2, 3}));
  EXPECT_EQ(best.horizon, 3);
  EXPECT_EQ(best.plans.at(0).gain, 30);
}

TEST(Api, ReportsAReviewAsItGoes) {
  std::vector<territory::MatchReview> reports;
  const territory::MatchReview result =
      review({two_turns().match, {.budget = 1}},
             [&](const territory::MatchReview& each) { reports.push_back(each); });
  EXPECT_FALSE(reports.at(0).turns.at(1).compared);
  EXPECT_TRUE(result.finished && result.turns.at(1).compared);
}

}  // namespace
}  // namespace plyground::api
