#pragma once

#include "plyground/territory/formats/record.h"
#include "plyground/text/json_reader.h"

namespace plyground::territory {

/// Reads {"match_id", "turns"}, and the keys that `write_record` adds if they are there.
Result<Record> read_official_record(const JsonView& root);

}  // namespace plyground::territory
