#include "web/app/input_start.h"

#include <gtest/gtest.h>

#include "web/app/examples.h"

namespace plyground::web {
namespace {

TEST(InputStart, IsTheStartOfTheWholeText) {
  for (const Example& example : examples()) {
    const study::Study study = study::read_study(example.text).value();
    const std::string whole = input_text(study);
    for (const std::size_t bytes :
         {std::size_t{0}, std::size_t{9}, whole.size() / 7, whole.size() - 1, whole.size() + 1}) {
      EXPECT_EQ(input_start(study, bytes), whole.substr(0, bytes)) << example.title_kind;
    }
  }
}

TEST(InputStart, TellsInputsApartAsTheirTextsDo) {
  std::vector<std::pair<study::Study, std::string>> inputs;
  for (const Example& example : examples()) {
    const study::Study study = study::read_study(example.text).value();
    inputs.emplace_back(study, input_text(study));
  }
  for (const auto& [a, text_of_a] : inputs) {
    for (const auto& [b, text_of_b] : inputs) EXPECT_EQ(same_input(a, b), text_of_a == text_of_b);
  }
}

}  // namespace
}  // namespace plyground::web
