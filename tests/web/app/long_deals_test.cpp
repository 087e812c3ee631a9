#include "web/app/long_deals.h"

#include <gtest/gtest.h>

#include "plyground/speed/generate.h"
#include "plyground/study/lesson/moments.h"
#include "plyground/study/link/link.h"
#include "plyground/study/speed/operations.h"
#include "web/app/editor.h"

namespace plyground::web {
namespace {

constexpr int kNumber = 3;

/// An editor of its own, as the page and its copy in a worker each have.
struct Tab {
  Host host;
  Workspace workspace;
  Editor editor{workspace, host};

  void feed(std::string_view text, std::size_t piece) {
    for (std::size_t taken = 1; !text.empty() && taken > 0; text.remove_prefix(taken)) {
      taken = editor.take_deals(kNumber, text.substr(0, piece));
    }
  }
};

class LongDealsTest : public testing::Test {
 protected:
  LongDealsTest() {
    EXPECT_TRUE(reader.editor.open({"", speed::generate_case(1, 40)}, {}, Origin::kPaste));
    text = reader.editor.set_deals_apart(kNumber);
  }

  Tab reader;
  Tab page;
  std::string text;
};

TEST_F(LongDealsTest, AStudyComesBackWholeFromItsLinkAndPiecesOfAnySize) {
  Snapshot edited = *reader.workspace.present();
  auto& deals = std::get<study::SpeedStudy>(edited.study);
  go_to_deal(deals, 31);
  shuffle_deal(deals);
  start_duel(deals);
  reader.workspace.commit(edited);
  const StoredDocument stored = reader.editor.store();
  EXPECT_LT(stored.link.size() * 4, write_link(edited.study, "").size());

  for (const std::size_t piece : {54, 55, 107, 10'000}) {
    page.feed(text, piece);
    ASSERT_TRUE(page.editor.restore(stored));
    EXPECT_EQ(*page.workspace.study(), edited.study);
    EXPECT_EQ(page.editor.deals_number(), kNumber);
  }
}

TEST_F(LongDealsTest, DamagedTextOpensNothing) {
  std::string repeated = text;
  repeated[57] = repeated[58];
  for (const std::string& damaged :
       {text.substr(0, text.size() - 1), text + "#", text + "zz", repeated, std::string()}) {
    page.feed(damaged, 200);
    EXPECT_FALSE(page.editor.restore(reader.editor.store()));
  }
}

TEST_F(LongDealsTest, AdoptingIsOneStepThatKeepsTheCodeIfAsked) {
  const study::SharedCode code = std::optional(study::Code{study::CodeLanguage::kPython, "pass"});
  ASSERT_TRUE(page.editor.open({"", "1 SA 1 H2 0"}, {}, Origin::kPaste));
  page.workspace.type_code(code, false);
  const study::Study before = *page.workspace.study();
  for (const bool keeps_code : {true, false}) {
    page.feed(text, 200);
    ASSERT_TRUE(page.editor.adopt(reader.editor.store(), {.keeps_code = keeps_code}));
    EXPECT_EQ(code_of(*page.workspace.study()) == code, keeps_code);
    page.workspace.undo();
    EXPECT_EQ(*page.workspace.study(), before);
    EXPECT_EQ(page.editor.deals_number(), 0);
  }
}

/// Traces of some deals, which take several pieces, and answers for most.
std::string long_output() {
  std::string output;
  for (int deal = 1; deal <= 39; ++deal) {
    for (int time = 0; time < (deal % 4 == 0 ? 0 : 1500); ++time) {
      output += std::to_string(time) + " B draw SA\n";
    }
    output += "A wins.\n";
  }
  return output;
}

TEST_F(LongDealsTest, AnOutputThatACopyHasReadJoinsTheDealsAndStaysOutOfTheLink) {
  page.feed(text, 200);
  ASSERT_TRUE(page.editor.adopt(reader.editor.store(), {}));
  const Snapshot before = *page.workspace.present();
  EXPECT_EQ(reader.workspace.take_output("A wins.\nC wins.").error().where.line, 2);
  ASSERT_TRUE(reader.workspace.take_output(long_output()));
  text = reader.editor.set_deals_apart(kNumber);
  EXPECT_EQ(std::ranges::count(text, '\n'), 3);

  page.feed(text, 1 << 18);
  ASSERT_TRUE(page.editor.adopt(reader.editor.store(), {.joins = true, .brings_output = true}));
  EXPECT_EQ(*page.workspace.study(), *reader.workspace.study());
  EXPECT_EQ(page.workspace.present()->document, before.document);
  EXPECT_LT(page.editor.store().link.size(), 100);
  page.workspace.undo();
  EXPECT_EQ(*page.workspace.present(), before);

  for (const std::size_t end : {text.size() - 1, text.rfind('!'), text.find('!')}) {
    page.feed(text.substr(0, end), 1 << 18);
    EXPECT_FALSE(page.editor.restore(reader.editor.store()));
  }
}

TEST_F(LongDealsTest, AnOutputStaysOutOfTheLinkWhenACardIsChanged) {
  ASSERT_TRUE(reader.workspace.take_output(long_output()));
  text = reader.editor.set_deals_apart(kNumber);
  Snapshot edited = *reader.workspace.present();
  auto& deals = std::get<study::SpeedStudy>(edited.study);
  go_to_deal(deals, 3);
  shuffle_deal(deals);
  reader.workspace.commit(edited);
  const StoredDocument stored = reader.editor.store();
  EXPECT_LT(stored.link.size(), 200);

  page.feed(text, 1 << 18);
  ASSERT_TRUE(page.editor.restore(stored));
  EXPECT_EQ(*page.workspace.study(), edited.study);
}

TEST_F(LongDealsTest, ALessonAndAChangedOutputComeBackWithTheDealsStillApart) {
  ASSERT_TRUE(reader.workspace.take_output("A wins.\nB wins."));
  text = reader.editor.set_deals_apart(kNumber);
  for (const bool drops : {false, true}) {
    ASSERT_TRUE(reader.workspace.take_output("B wins."));
    Snapshot next = *reader.workspace.present();
    if (drops) drop_printout(std::get<study::SpeedStudy>(next.study));
    study::Lesson lesson = *next.study.lesson;
    ASSERT_TRUE(add_moment(lesson, next.study));
    next.study.lesson = lesson;
    reader.workspace.commit(next);

    page.feed(text, 200);
    ASSERT_TRUE(page.editor.restore(reader.editor.store()));
    EXPECT_EQ(*page.workspace.study(), next.study);
    EXPECT_EQ(page.editor.deals_number(), kNumber);
  }
}

TEST(ListNumbers, FollowTheCardsAndNothingElse) {
  const auto read = [](int seed) { return *study::read_speed(speed::generate_case(seed, 5)); };
  ListNumbers numbers;
  study::SpeedStudy deals = read(1);
  const int first = numbers.of(deals);
  go_to_deal(deals, 3);
  EXPECT_EQ(numbers.of(deals), first);
  shuffle_deal(deals);
  EXPECT_NE(numbers.of(deals), first);
  EXPECT_NE(numbers.of(read(2)), first);
  EXPECT_EQ(numbers.of(read(1)), first);
}

TEST_F(LongDealsTest, OtherDealsInTheSameDocumentAreStoredInTheLink) {
  Snapshot next = *reader.workspace.present();
  next.study = *current_case_alone(next.study);
  reader.workspace.commit(next);
  const StoredDocument stored = reader.editor.store();
  EXPECT_EQ(stored.deals_number, 0);
  EXPECT_EQ(study::read_link(stored.link), next.study);
}

}  // namespace
}  // namespace plyground::web
