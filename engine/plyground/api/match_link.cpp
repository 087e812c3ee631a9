#include "plyground/api/match_link.h"

#include "plyground/study/link/link.h"

namespace plyground::api {

std::string match_link(const territory::Record& record,
                       std::span<const territory::BotOutput> outputs, std::string_view address) {
  study::TerritoryStudy opened = study::study_of(record);
  study::MoveTree tree = *opened.analysis().tree;
  for (int turn = 1; turn <= std::ssize(outputs); ++turn) {
    if (!outputs[turn - 1].says_nothing()) tree.set_output(turn, outputs[turn - 1]);
  }
  opened.analysis().tree = std::move(tree);
  return study::write_link(opened, address);
}

}  // namespace plyground::api
