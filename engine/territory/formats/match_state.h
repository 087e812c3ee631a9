#pragma once

#include "plyground/territory/formats/read.h"
#include "plyground/text/json_reader.h"

namespace plyground::territory {

/// Reads a reply to GET /matches/{id}, which shows neither the start nor who moved first. For each
/// team as first mover it undoes the successful moves, and keeps the reading that replays best.
Result<MatchFile> read_match_state(const JsonView& root);

/// The reading that the field bears out, with the field's settings.
Result<Record> match_state_on_field(MatchFile file, const Match& field);

}  // namespace plyground::territory
