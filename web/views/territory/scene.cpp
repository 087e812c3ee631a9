#include "web/views/territory/scene.h"

namespace plyground::web {

const LineCache& LineCache::refreshed(const study::Analysis& analysis) {
  if (!source || source->record != analysis.record) {
    divergence = territory::first_divergence(*analysis.record);
  }
  if (!source || source->line != analysis.line || source->tree != analysis.tree ||
      source->record != analysis.record) {
    timeline = study::line_timeline(analysis);
    path = analysis.tree->path(analysis.line);
    turning_points = territory::turning_points(study::field_of(analysis), timeline);
    recorded_turns = study::recorded_turns(analysis);
  }
  // Even if equal: sharing the parts is what makes the next comparison quick.
  source = analysis;
  return *this;
}

const territory::Frame* Scene::diverging_frame() const {
  const LineCache& known = line();
  if (!known.divergence || turn() < known.divergence->turn || turn() > known.recorded_turns)
    return nullptr;
  return &record().frames[turn()];
}

bool Scene::mason_selected() const {
  return study.selected && study::can_play(study) &&
         position().has_mason(position().mover, *study.selected);
}

void Scene::seek(int turn) {
  study::seek(study, turn);
  ui.navigated();
}

bool Scene::attempt(const Result<void>& result) {
  notice_ = result ? std::nullopt : std::optional(result.error().cause);
  return result.has_value();
}

Message listed(std::span<const Message> phrases) {
  Message all = phrases.front();
  for (const Message& phrase : phrases.subspan(1)) all = {"board:list", all, phrase};
  return all;
}

}  // namespace plyground::web
