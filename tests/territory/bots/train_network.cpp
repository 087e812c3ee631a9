// Trains champion's network by self-play. docs/bots.md says how to use it.
#include <charconv>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "plyground/territory/bots/internal/network/network.h"
#include "plyground/territory/formats/read.h"
#include "tests/territory/bots/training/actor_critic.h"
#include "tests/territory/bots/training/starts.h"

namespace plyground::territory::network {
namespace {

constexpr int kActionsPerUpdate = 10'000;
constexpr int kUpdatesPerSave = 500;
constexpr float kFirstRate = 0.001F;
constexpr float kLastRate = 0.00002F;
constexpr float kFirstExploration = 0.04F;
constexpr float kLastExploration = 0.02F;

std::string contents_of(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

bool save(const Learner& learner, const std::string& path) {
  const std::vector parameters = learner.rounded();
  std::ofstream file(path, std::ios::binary);
  file.write(reinterpret_cast<const char*>(parameters.data()),
             static_cast<std::streamsize>(std::span(parameters).size_bytes()));
  return file.flush().good();
}

int refuse(const std::string& message) {
  std::cerr << message << '\n';
  return 2;
}

int train(std::span<const std::string> arguments) {
  int updates = 0;
  if (arguments.size() >= 2) {
    const char* const end = arguments[1].data() + arguments[1].size();
    if (std::from_chars(arguments[1].data(), end, updates).ptr != end) updates = 0;
  }
  if (updates <= 0) return refuse("Usage: train_network FILE UPDATES [FIELD...]");
  std::vector<Match> fields;
  for (const std::string& path : arguments.subspan(2)) {
    Result<Match> field = read_field(contents_of(path));
    if (!field) return refuse(path + " cannot be read as a field.");
    fields.push_back(std::move(*field));
  }

  const std::string& path = arguments[0];
  Random random(updates);
  Learner learner(random);
  if (std::filesystem::exists(path)) {
    const std::vector parameters = parameters_in(contents_of(path));
    if (parameters.size() != kParameterCount) return refuse(path + " is not this network's.");
    learner = Learner(parameters);
  }
  Starts starts(std::move(fields), random);
  for (int update = 1; update <= updates; ++update) {
    const float progress = static_cast<float>(update) / updates;
    const float exploration = std::lerp(kFirstExploration, kLastExploration, progress);
    for (int actions = 0; actions < kActionsPerUpdate;)
      actions += learn_from_match(learner, starts.next(), exploration, random);
    learner.update(std::lerp(kFirstRate, kLastRate, progress));
    if (update % kUpdatesPerSave != 0 && update != updates) continue;
    if (!save(learner, path)) return refuse(path + " cannot be written.");
    std::cerr << "Saved after " << update << " of " << updates << " updates.\n";
  }
  return 0;
}

}  // namespace
}  // namespace plyground::territory::network

int main(int count, char** arguments) {
  return plyground::territory::network::train(
      std::vector<std::string>(arguments + 1, arguments + count));
}
