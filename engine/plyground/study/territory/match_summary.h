#pragma once

#include <vector>

#include "plyground/study/territory/analysis.h"

namespace plyground::study {

/// The team's name in the record, or else "Team 1".
Message shown_name(const territory::Record& record, territory::Team team);

/// Who plays whom, or the file's name if the record names neither.
Message match_title(const Analysis& analysis);

/// What stands in for the match's text: its title, its field, and how far the slider's line goes.
/// It gives no score, and so spoils no replay.
std::vector<Message> match_summary(const Analysis& analysis);

}  // namespace plyground::study
