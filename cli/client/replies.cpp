#include "cli/client/replies.h"

#include <algorithm>

#include "plyground/territory/formats/decode.h"
#include "plyground/territory/formats/read.h"

namespace plyground::cli::client {

using namespace territory;

Result<std::vector<Record>> read_listings(std::string_view body) {
  PLY_TRY(const JsonDocument document, JsonDocument::parse(body));
  PLY_TRY(const std::vector<JsonView> items, document.root()["matches"].items(kMaxMatchesInFile));
  std::vector<Record> listings;
  for (const JsonView& item : items) {
    PLY_TRY(listings.emplace_back(), decode_listing(item));
    listings.back().turn_seconds = std::max(listings.back().turn_seconds, 1);
  }
  return listings;
}

Result<Progress> read_progress(const Record& listing, std::string_view body) {
  PLY_TRY(const JsonDocument document, JsonDocument::parse(body));
  PLY_TRY(const Field field, decode_field(document.root()["board"]));
  const Field& listed = listing.match.field;
  if (field.ponds != listed.ponds || field.castles != listed.castles) {
    return fail("client:other_field");
  }
  return decode_progress(listing, document.root());
}

}  // namespace plyground::cli::client
