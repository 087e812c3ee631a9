#include <gtest/gtest.h>

#include "plyground/arena/sandbox_seat.h"
#include "plyground/territory/generate.h"
#include "plyground/text/utf8.h"

namespace plyground::arena {
namespace {

using namespace territory;
using End = Exchange::End;

Record two_masons(int turns) {
  Record record{generate_field(1, {.width = 11, .masons = 2})};
  record.match.turns.resize(turns);
  return record;
}

std::string reply_line(int turn, const std::string& more = "") {
  return R"({"turn":)" + std::to_string(turn) +
         R"(,"actions":[{"type":2,"dir":4},{"type":0,"dir":0}])" + more + "}\n";
}

std::string kind_in_words(const Message& message) { return std::string(message.kind); }

TurnResult first_turn(const Exchange& exchange) {
  SandboxSession session;
  session.ask(MatchRunner(two_masons(0)).request());
  return session.judge(exchange);
}

std::string_view fault_of(const TurnResult& result) {
  return result.fault ? result.fault->kind : "";
}

TEST(SandboxSession, NamesEachFault) {
  const std::string reply = reply_line(1);
  const std::string draft = reply_line(1, R"(,"draft":true)");
  const std::string unended = reply.substr(0, reply.size() - 1);
  const std::vector<std::pair<Exchange, std::string_view>> cases{
      {{"\r\n" + unended + "\r\n"}, ""},
      {{reply, "", End::kTimedOut}, ""},
      {{draft, "", End::kTimedOut}, ""},
      {{unended, "", End::kEnded}, ""},
      {{unended}, "player:no_line_feed"},
      {{""}, "player:reads_on"},
      {{"", "", End::kTimedOut}, "player:out_of_time"},
      {{draft, "", End::kEnded}, "player:ended"},
      {{"thinking\n" + reply}, "player:nonsense"},
      {{reply_line(3)}, "protocol:other_turn"},
      {{std::string(70'000, ' ')}, "player:long_line"},
      {{std::string(70'000, ' ') + reply}, "player:long_line"}};
  for (const auto& [exchange, fault] : cases) {
    const TurnResult result = first_turn(exchange);
    EXPECT_EQ(fault_of(result), fault) << excerpt(exchange.output);
    EXPECT_EQ(result.timed_out, fault == "player:out_of_time");
    EXPECT_EQ(result.orders != Orders{}, fault.empty() || fault == "player:ended");
  }
}

TEST(SandboxSession, LeavesWhatFollowsAReplyForTheNextTurnAsAPipeDoes) {
  SandboxSession session;
  session.ask(MatchRunner(two_masons(0)).request());
  EXPECT_EQ(fault_of(session.judge({reply_line(1) + "done\n"})), "");
  session.ask(MatchRunner(two_masons(2)).request());
  EXPECT_EQ(fault_of(session.judge({reply_line(3)})), "player:nonsense");
  session.ask(MatchRunner(two_masons(4)).request());
  EXPECT_EQ(fault_of(session.judge({reply_line(5)})), "");
}

TEST(BotMarks, AreCellsAndArrows) {
  const TurnResult marked = first_turn(
      {reply_line(1, R"(,"marks":[{"x":10,"y":0},{"x":0,"y":0,"color":"red","text":-12},)"
                     R"({"x":1,"y":2,"to":{"x":3,"y":4},"color":"#00ff7F","text":"a\u0000"}])")});
  const std::vector<BotMark> expected{{{10, 0}, {10, 0}, 0xa347e8},
                                      {{0, 0}, {0, 0}, 0xe5393f, "-12"},
                                      {{1, 2}, {3, 4}, 0x00ff7f, "a\ufffd"}};
  EXPECT_EQ(marked.marks.value(), expected);
}

TEST(BotMarks, ThatCannotBeReadCostNoTurn) {
  for (const std::string marks :
       {"7", R"([{"x":11,"y":0}])", R"([{"x":0}])", R"([{"x":0,"y":0,"to":{"x":0,"y":-1}}])",
        R"([{"x":0,"y":0,"color":"#12345g"}])", R"([{"x":0,"y":0,"text":[]}])", "[[1,2]]"}) {
    const TurnResult result = first_turn({reply_line(1, R"(,"marks":)" + marks)});
    EXPECT_FALSE(result.fault) << marks;
    EXPECT_NE(result.orders, Orders{});
    EXPECT_EQ(output_of(result, 0, kind_in_words).problem, "marks:left_out") << marks;
  }
}

TEST(BotOutput, KeepsTheEndOfALongTextAsWholeCharacters) {
  std::string errors;
  while (errors.size() < 10'000) errors += "城\r\n";
  errors += std::string("\xff\0end\n", 6);
  const std::string kept = output_of({.errors = errors}, 0, kind_in_words).errors;
  EXPECT_TRUE(is_utf8(kept));
  EXPECT_LE(std::ssize(kept), BotOutput::kMaxTextBytes);
  EXPECT_TRUE(kept.starts_with("…") && kept.ends_with("城\n\ufffd\ufffdend")) << kept;
}

TEST(BotOutput, OfAMatchGoesWithItsTurnsAndSeeds) {
  MatchRunner match(two_masons(0), 7);
  match.submit({});
  EXPECT_TRUE(match.outputs(kind_in_words).empty());
  match.submit({.errors = "second\n"});
  match.submit({.fault = "player:reads_on"});
  const std::vector<BotOutput> expected{
      {}, {.errors = "second", .seed = 15}, {.problem = "player:reads_on", .seed = 14}};
  EXPECT_EQ(match.outputs(kind_in_words), expected);
}

/// The turns that the seat asks for, after a 0 if the program had to start afresh.
std::vector<int> turns_asked(SandboxSeat& seat, Record record, int seed = 0,
                             bool catches_up = true) {
  std::vector<int> turns;
  if (!seat.begin(std::move(record), seed, catches_up)) turns.push_back(0);
  while (seat.requests_left() > 0) {
    turns.push_back(read_request(seat.next_request()).value().progress.position.turn + 1);
    EXPECT_FALSE(seat.judge({reply_line(turns.back())}).fault);
  }
  return turns;
}

TEST(SandboxSeat, AsksOnlyTheTurnsThatTheRunningProgramLacks) {
  using Turns = std::vector<int>;
  SandboxSeat seat;
  EXPECT_EQ(turns_asked(seat, two_masons(3)), (Turns{0, 2, 4}));
  EXPECT_EQ(turns_asked(seat, two_masons(5)), (Turns{6}));
  EXPECT_EQ(turns_asked(seat, two_masons(9)), (Turns{8, 10}));
  EXPECT_EQ(turns_asked(seat, two_masons(9), 0, false), (Turns{0, 10}));
  EXPECT_EQ(turns_asked(seat, two_masons(1)), (Turns{0, 2}));
  EXPECT_EQ(turns_asked(seat, two_masons(3), 1), (Turns{0, 2, 4}));

  Record other_line = two_masons(5);
  other_line.match.turns[0][0] = {ActionType::kBuild, Direction::kUp};
  EXPECT_EQ(turns_asked(seat, other_line, 1), (Turns{0, 2, 4, 6}));
}

TEST(SandboxSeat, SendsTheLinesThatTheArenaWould) {
  MatchRunner match(two_masons(0), 7);
  match.submit({});
  const std::string second = write_request(match.request());
  match.submit({{{{ActionType::kBuild, Direction::kUp}}}});
  match.submit({});
  SandboxSeat seat;
  seat.begin(match.record(), 15, true);
  EXPECT_EQ(seat.next_request(), second);
  EXPECT_EQ(seat.next_request(), write_request(match.request()));
}

}  // namespace
}  // namespace plyground::arena
