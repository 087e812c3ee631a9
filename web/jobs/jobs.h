// A job runs in a Web Worker, whose module holds the planner and the bots so that the page's does
// not. A view starts one by name with `Job`; requests and replies are payloads of these types:
//
// - plan: api::PlanRequest; api::BestPlans for each horizon, from 1 up.
// - review: api::ReviewRequest; territory::MatchReview as it is refined, and finished.
// - retry: api::RetryRequest; territory::RetryReview.
// - analyse: api::AnalysisRequest; territory::Evaluation, better each time.
// - bot_turn: api::TurnRequest; territory::Decision, unless the bot is unknown.
// - examine_speed: one speed::Claim after another; speed::Findings.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace plyground::web {

/// Runs a job to its end, and sends each reply at once. False if there is no job of that name.
bool run_job(std::string_view name, std::string_view request,
             const std::function<void(std::string payload)>& send);

}  // namespace plyground::web
