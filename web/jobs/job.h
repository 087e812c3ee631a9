// A job runs in a Web Worker, whose module holds the planner and the bots so that the page's does
// not. Views start one by name with `Job`, and include only the headers of this folder.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace plyground::web {

/// Sends a result or progress to the page, at once. A job may reply any number of times.
using Reply = std::function<void(std::string bytes)>;

/// Runs a job to its end. Returns false if there is none of that name.
bool run_job(std::string_view name, std::string_view request, const Reply& reply);

}  // namespace plyground::web
