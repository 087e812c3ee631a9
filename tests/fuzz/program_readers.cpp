#include "tests/fuzz/program_readers.h"

#include "cli/client/channel.h"
#include "cli/http/address.h"
#include "cli/http/target.h"
#include "cli/server/routes.h"
#include "plyground/arena/bot_spec.h"
#include "plyground/arena/results.h"
#include "plyground/territory/formats/read.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/validate.h"
#include "tests/fuzz/require.h"

namespace plyground::fuzz {
namespace {

using namespace arena;
using namespace cli;
using territory::Record;

/// The match of seeds.mjs.
const Record& hosted_record() {
  static const Record record{*territory::read_field("a,0,0,1\n0,2,0,0\n1,0,0,b"), 1};
  return record;
}

void bot_request(std::string_view line) {
  const Result<BotRequest> request = read_request(line);
  if (!accepted(request)) return;
  const Result<BotRequest> again = read_request(write_request(*request));
  require(again && again->progress == request->progress, "a request reads back the same");
}

void bot_reply(std::string_view line, int mason_count) {
  const territory::Field field{.width = 11, .height = 11};
  const Result<BotReply> reply = read_reply(line, mason_count, &field);
  if (!accepted(reply)) return;
  const Result<BotReply> again = read_reply(write_reply(*reply, mason_count), mason_count);
  require(again && again->plan == reply->plan && again->draft == reply->draft,
          "a reply reads back the same");
}

void arena_results(std::string_view text) {
  Results results;
  if (!accepted(read_results(without_torn_line(text), results))) return;
  if (results.planned_pairs == 0) return;
  Results again;
  results.tests_differ = false;  // one heading is written for them all
  require(read_results(write_results(results), again) && again == results,
          "results read back the same");
}

void server_request(std::string_view bytes) {
  const std::string token = "first";
  server::MatchRegistry registry({.matches = {{hosted_record(), {token, "second"}}}},
                                 {.fast = true});
  registry.open();
  const auto status_of = [&registry](const http::Request& request) {
    return route(request, registry, fail("http:not_found")).status;
  };
  const std::string text(bytes);
  const int posted = status_of({"POST", "/matches/1", {{"token", token}}, {}, text});
  require(registry.match(0).look()->turn() == (posted == http::kOk ? 1 : 0),
          "a plan is played if and only if it is accepted");
  for (const std::string root : {"/matches", "/watch"}) {
    status_of({"GET", root + text, {{"token", token}}});
  }
  require(text == token || text == "second" ||
              status_of({"GET", "/matches", {{"token", text}}}) == http::kUnauthorized,
          "no other token is let in");
}

void server_replies(std::string_view body) {
  if (const Result<std::vector<Record>> listings = client::read_listings(body);
      accepted(listings)) {
    for (const Record& listing : *listings) {
      require(validate(listing.match).has_value(), "a listed match is valid");
    }
  }
  if (Result<territory::Progress> read = client::read_progress(hosted_record(), body);
      accepted(read)) {
    play(read->record.match.field, read->position, {});
  }
}

}  // namespace

void json_lines(std::string_view bytes) {
  bot_request(bytes);
  for (const int mason_count : {1, territory::kMaxMasons}) bot_reply(bytes, mason_count);
  arena_results(bytes);
}

void http_bodies(std::string_view bytes) {
  server_request(bytes);
  server_replies(bytes);
  accepted(server::read_team_tokens(bytes));
  accepted(read_duration(bytes));
  accepted(http::read_address(bytes));
  accepted(http::read_base_url(bytes));
  if (const Result<BotSpec> spec = read_bot_spec(bytes); accepted(spec)) spec->name();
  const http::Target target{"/" + std::string(bytes), http::read_target(bytes).query};
  require(http::read_target(http::write_target(target)) == target, "a target reads back the same");
}

}  // namespace plyground::fuzz
