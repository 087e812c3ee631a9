#pragma once

#include <string>

#include "cli/output.h"
#include "plyground/territory/phrases.h"

namespace plyground::cli {

/// One turn on one line, each action after its mason's number: "1: build up  2: stay".
inline std::string orders_text(const territory::Orders& orders, int mason_count) {
  std::string text;
  for (int mason = 0; mason < mason_count; ++mason) {
    if (mason > 0) text += "   ";
    text += say({"plan:mason_action", mason + 1, territory::action_name(orders[mason])});
  }
  return text;
}

}  // namespace plyground::cli
