#include "cli/server/serve.h"

#include <csignal>
#include <thread>

#include <unistd.h>

#include "cli/http/contest_api.h"
#include "cli/http/server.h"
#include "cli/output.h"
#include "cli/players/player.h"
#include "cli/process/interrupt.h"
#include "cli/server/background_log.h"
#include "cli/server/record_folder.h"
#include "cli/server/routes.h"
#include "cli/territory/match_report.h"
#include "plyground/territory/validate.h"
#include "plyground/text/utf8.h"

namespace plyground::cli::server {
namespace {

using namespace territory;

/// With `exit_at_end`, how long the clients have to fetch the final board.
constexpr std::chrono::seconds kGracePeriod(2);
constexpr std::chrono::milliseconds kSafetyMargin(100);

struct SeatedBot {
  HostedMatch* match = nullptr;
  Team team = 0;
  std::unique_ptr<Player> player;
};

Result<std::vector<SeatedBot>> start_bots(const Setup& setup, MatchRegistry& registry) {
  std::vector<SeatedBot> seated;
  for (std::size_t index = 0; index < setup.matches.size(); ++index) {
    for (const Team team : kTeams) {
      if (!setup.bots[team] || registry.match(index).look()->phase == Phase::kFinished) continue;
      PLY_TRY(auto player, make_player(*setup.bots[team], Timing::kStrict));
      seated.push_back({&registry.match(index), team, std::move(player)});
    }
  }
  return seated;
}

Result<void> create_files(Setup& setup, MatchRegistry& registry, const std::string& folder) {
  for (std::size_t index = 0; index < setup.matches.size(); ++index) {
    MatchSetup& entry = setup.matches[index];
    if (entry.claim.path.empty()) {
      PLY_TRY(entry.claim, claim_new_record(folder, entry.record.id));
    }
    PLY_CHECK(registry.match(index).save_to(entry.claim.path));
  }
  return save_tokens(tokens_path(setup.matches[0].claim.path), setup.own_tokens);
}

void announce_matches(const Setup& setup) {
  for (const MatchSetup& entry : setup.matches) {
    const Record& record = entry.record;
    const Team first = record.match.start.mover;
    print_status({"server:match", record.id, printable_name(record, first),
                  printable_name(record, other(first)), record.match.field.width,
                  record.match.field.height, record.match.turn_limit, record.turn_seconds,
                  entry.claim.path});
    for (const Message& note : contest_notes(record.match)) print_note(note);
  }
  for (const Message& note : setup.notes) print_note(note);
}

/// Only a person at a terminal is shown them: anywhere else they would end up in a log.
void announce_tokens(const Setup& setup) {
  print_status({"server:tokens", tokens_path(setup.matches[0].claim.path)});
  if (isatty(STDERR_FILENO) == 0) return;
  for (const Team team : kTeams) {
    const std::string& token = setup.own_tokens.teams[team];
    if (!token.empty() && !setup.bots[team]) print_status({"server:team_token", team + 1, token});
  }
  print_status({"server:spectator_token", setup.own_tokens.spectator});
}

void announce_address(const http::Address& address, const Result<http::Site>& site, Pace pace) {
  const std::string url = http::url_of(address);
  if (site) {
    print_status({"server:page", url + "?live"});
  } else {
    print_note(site.error().cause);
  }
  if (pace.wait_for_teams) print_status("server:waiting_for_teams");
  print_status({"server:listening", url});
}

/// A refusal on the contest's routes has no body, so the log is where most people read its reason.
void log_refusal(const http::Request& request, const http::Response& response, BackgroundLog& log) {
  if (!response.headers.contains(contest::kReasonHeader)) return;
  log.add({"server:refused", excerpt(request.method), response.status, *response.reason});
}

/// A worker that plays one side, until the match ends or is stopped.
void play_seat(HostedMatch& match, Team team, Player& player, int seed,
               const std::stop_token& stop) {
  for (int answered = -1;;) {
    const auto needs_answer = [&](const Snapshot& now) {
      return now.phase == Phase::kFinished ||
             (now.phase == Phase::kPlaying && now.turn() > answered &&
              now.progress.position.mover == team);
    };
    const HostedMatch::View view = match.await(needs_answer, Instant::max(), stop);
    if (view->phase == Phase::kFinished || stop.stop_requested()) break;
    answered = view->turn();

    const Duration time = view->next_change - kSafetyMargin - Clock::now();
    const arena::TurnResult result =
        player.think({view->progress, in_ms(time), seed}, {kSafetyMargin / 2, stop});
    if (stop.stop_requested()) break;
    const int id = view->progress.record.id;
    const auto accepted = match.submit(team, {answered + 1, result.orders});
    log_faults(result, id, answered + 1);
    if (!accepted) print_status({"server:bot_refused", id, accepted.error().cause});
  }
  player.finish();
}

/// A worker that logs the turns since `view`, and at the end prints the result and the link. By
/// waiting on the match it also keeps turns being played, and saved, when nobody asks for them.
void report_match(HostedMatch& match, HostedMatch::View view, const std::string& link_base,
                  const std::stop_token& stop) {
  while (view->phase != Phase::kFinished && !stop.stop_requested()) {
    const HostedMatch::View before = view;
    const auto has_changed = [&](const Snapshot& now) {
      return now.turn() != before->turn() || now.phase != before->phase;
    };
    const auto is_news = [&](const Snapshot& now) {
      return has_changed(now) || now.saved.has_value() != before->saved.has_value();
    };
    view = match.await(is_news, Instant::max(), stop);
    if (!view->saved && before->saved) print_error(view->saved.error());
    if (has_changed(*view)) print_status(standing(view->progress));
  }
  print_result(view->progress, link_base);
}

void interrupt_at_end(MatchRegistry& registry, std::size_t matches, const std::stop_token& stop) {
  for (std::size_t index = 0; index < matches; ++index) {
    registry.match(index).await([](const Snapshot& now) { return now.phase == Phase::kFinished; },
                                Instant::max(), stop);
  }
  registry.match(0).await([](const Snapshot&) { return false; }, Clock::now() + kGracePeriod, stop);
  if (!stop.stop_requested()) Interrupt::raise();
}

}  // namespace

Result<void> serve(const ServeOptions& options) {
  PLY_TRY(Setup setup, read_setup(options.setup));
  const Interrupt interrupt;
  std::signal(SIGPIPE, SIG_IGN);  // a match outlasts the reader of its log
  MatchRegistry registry(setup, options.pace);
  PLY_TRY(const std::vector<SeatedBot> bots, start_bots(setup, registry));
  const Result<http::Site> site = http::Site::find();
  BackgroundLog log;
  const auto handler = [&](const http::Request& request) {
    http::Response response = route(request, registry, site);
    log_refusal(request, response, log);
    return response;
  };
  PLY_TRY(const auto server, http::Server::start(options.address, handler));
  const std::size_t matches = setup.matches.size();
  for (std::size_t index = 0; index < matches; ++index) {
    registry.match(index).on_change([&listener = *server] { listener.wake(); });
  }
  PLY_CHECK(create_files(setup, registry, options.setup.folder));
  announce_matches(setup);
  announce_tokens(setup);
  // A thread may first run after some turns, which it would then never report.
  std::vector<HostedMatch::View> unopened(matches);
  for (std::size_t index = 0; index < matches; ++index) {
    unopened[index] = registry.match(index).look();
  }
  registry.open();
  announce_address(server->address(), site, options.pace);

  std::vector<std::jthread> threads;
  threads.reserve(matches + bots.size() + 1);
  for (std::size_t index = 0; index < matches; ++index) {
    threads.emplace_back([&, index](const std::stop_token& stop) {
      report_match(registry.match(index), unopened[index], options.link_base, stop);
    });
  }
  for (const SeatedBot& bot : bots) {
    threads.emplace_back([&](const std::stop_token& stop) {
      play_seat(*bot.match, bot.team, *bot.player, options.setup.seed.value_or(0), stop);
    });
  }
  if (options.exit_at_end) {
    threads.emplace_back(
        [&](const std::stop_token& stop) { interrupt_at_end(registry, matches, stop); });
  }

  interrupt.wait();
  for (std::jthread& thread : threads) thread.request_stop();
  threads.clear();
  for (std::size_t index = 0; index < matches; ++index)
    PLY_CHECK(registry.match(index).look()->saved);
  return {};
}

}  // namespace plyground::cli::server
