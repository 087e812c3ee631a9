#include "cli/server/routes.h"

#include <algorithm>

#include "cli/territory/contest_api.h"
#include "plyground/territory/formats/encode.h"
#include "plyground/territory/formats/write.h"
#include "plyground/text/json.h"
#include "plyground/text/scanner.h"

namespace plyground::cli::server {
namespace {

using namespace http;
using namespace territory;

constexpr std::string_view kContestRoot = "/matches";
constexpr std::string_view kWatchRoot = "/watch";

const char* phase_name(Phase phase) {
  if (is_finished(phase)) return api::kFinished;
  return phase == Phase::kWaiting ? "waiting" : "playing";
}

Response with_phase(Response response, Phase phase) {
  response.headers[api::kPhaseHeader] = phase_name(phase);
  return response;
}

Response out_of_play(Phase phase) {
  return with_phase(text_response(kForbidden, api::kTooEarly), phase);
}

std::string_view token_of(const Request& request) {
  const std::string_view in_query = value_of(request.query, api::kTokenParameter);
  return in_query.empty() ? value_of(request.headers, api::kTokenHeader) : in_query;
}

HostedMatch::View view_for(const Request& request, HostedMatch& match) {
  const auto after = parse_integer(value_of(request.query, api::kAfterParameter));
  if (!after) return match.look();
  return match.await(
      [&](const Snapshot& now) {
        return is_finished(now.phase) || (now.phase == Phase::kPlaying && now.turn() > *after);
      },
      Clock::now() + std::chrono::milliseconds(api::kLongestHoldMs));
}

Response list_matches(const std::vector<Seat>& seats) {
  Json matches = Json::array();
  for (const Seat& seat : seats) {
    matches.push_back(match_listing_json(seat.match->look()->progress.record, *seat.team));
  }
  return json_response(write_json({{"matches", std::move(matches)}}));
}

Response get_match(const Request& request, const Seat& seat) {
  const HostedMatch::View view = view_for(request, *seat.match);
  if (view->phase == Phase::kWaiting || view->phase == Phase::kClosed) {
    return out_of_play(view->phase);
  }
  return with_phase(json_response(view->states[*seat.team]), view->phase);
}

Result<TurnPlan> read_plan(std::string_view body, int mason_count) {
  PLY_TRY(const JsonDocument document, JsonDocument::parse(body));
  return decode_turn_plan(document.root(), mason_count);
}

Response post_plan(const Request& request, const Seat& seat) {
  const HostedMatch::View view = seat.match->look();
  if (view->phase != Phase::kPlaying) return out_of_play(view->phase);
  const Result<TurnPlan> plan = read_plan(request.body, view->progress.position.mason_count);
  if (!plan) {
    const auto& [cause, where] = plan.error();
    if (where.line == 0) return refusal(kBadRequest, cause);
    return refusal(kBadRequest, {"text:located", where.line, where.column, cause});
  }
  const Result<std::int64_t> accepted_at = seat.match->submit(*seat.team, *plan);
  if (!accepted_at) return refusal(kBadRequest, accepted_at.error().cause);
  return json_response(write_json({{"accepted_at", *accepted_at}}));
}

Json summary_json(const Seat& seat, const Snapshot& view) {
  Json teams = Json::array();
  for (const std::string& name : view.progress.record.names) teams.push_back({{"name", name}});
  return {{"id", seat.match_id},
          {"teams", std::move(teams)},
          {"team", seat.team ? Json(*seat.team + 1) : Json()},
          {"phase", phase_name(view.phase)}};
}

Response list_watched(const std::vector<Seat>& seats) {
  Json matches = Json::array();
  for (const Seat& seat : seats) matches.push_back(summary_json(seat, *seat.match->look()));
  return json_response(write_json({{"matches", std::move(matches)}}));
}

Response watch_match(const Request& request, const Seat& seat, bool fast) {
  const HostedMatch::View view = view_for(request, *seat.match);
  const auto& [record, position] = view->progress;
  const bool is_timed = !is_finished(view->phase) && view->next_change != Instant::max();
  const Duration left = std::max(view->next_change - Clock::now(), Duration::zero());
  Json reply = summary_json(seat, *view);
  reply["fast"] = fast;
  reply["milliseconds"] = is_timed ? Json(whole_ms(left)) : Json();
  reply["scores"] = scores_json(scores_of(record.match.field, position));
  reply["match"] = match_listing_json(record, 0);
  reply["state"] = match_state_json(record, 0);
  return json_response(write_json(reply));
}

/// `rest` is what follows the root: nothing, or "/ID".
Response route_api(const Request& request, Hall& hall, bool watching, std::string_view rest) {
  const bool takes_plans = !watching && !rest.empty();
  if (request.method != "GET" && (request.method != "POST" || !takes_plans)) {
    return wrong_method(takes_plans ? "GET, POST" : "GET");
  }
  const std::vector<Seat> seats = hall.admit(token_of(request));
  if (seats.empty()) return refusal(kUnauthorized, "server:unknown_token");
  if (!watching && !seats[0].team) return refusal(kForbidden, "server:only_watching");
  if (rest.empty()) return watching ? list_watched(seats) : list_matches(seats);

  const std::optional<std::int64_t> id = parse_integer(rest.substr(1));
  const auto seat =
      std::ranges::find_if(seats, [&](const Seat& own) { return own.match_id == id; });
  if (seat == seats.end()) return refusal(kNotFound, "server:unknown_match");
  if (watching) return watch_match(request, *seat, hall.is_fast());
  return request.method == "GET" ? get_match(request, *seat) : post_plan(request, *seat);
}

}  // namespace

Response route(const Request& request, Hall& hall, const Result<Site>& site) {
  std::string_view path = request.path;
  if (path.ends_with('/')) path.remove_suffix(1);
  const std::string_view root = path.substr(0, path.find('/', 1));
  if (root != kContestRoot && root != kWatchRoot) {
    return site ? site->serve(request) : refusal(kNotFound, "http:not_found");
  }
  Response response = route_api(request, hall, root == kWatchRoot, path.substr(root.size()));
  response.headers["cache-control"] = "no-store";
  if (hall.is_fast()) response.headers[api::kModeHeader] = api::kFastMode;
  return response;
}

}  // namespace plyground::cli::server
