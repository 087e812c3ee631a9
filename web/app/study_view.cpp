#include "web/app/study_view.h"

#include "web/views/invisible/invisible_view.h"
#include "web/views/speed/speed_view.h"
#include "web/views/territory/territory_view.h"

namespace plyground::web {
namespace {

/// Lets one game's view stand for a view of any study.
template <typename GameStudy>
class Adapter final : public View<study::Study> {
 public:
  explicit Adapter(std::unique_ptr<View<GameStudy>> view) : view_(std::move(view)) {}

  void draw(Ui& ui, study::Study& study) override { view_->draw(ui, std::get<GameStudy>(study)); }
  std::vector<Message> summary(const study::Study& study) override {
    return view_->summary(std::get<GameStudy>(study));
  }
  bool take_paste(study::Study& study, std::string_view text) override {
    return view_->take_paste(std::get<GameStudy>(study), text);
  }
  Result<void> take_output(study::Study& study, std::string_view text) override {
    return view_->take_output(std::get<GameStudy>(study), text);
  }
  void follow_output() override { view_->follow_output(); }
  void interrupt() override { view_->interrupt(); }

 private:
  std::unique_ptr<View<GameStudy>> view_;
};

template <typename GameStudy>
std::unique_ptr<View<study::Study>> adapt(std::unique_ptr<View<GameStudy>> view) {
  return std::make_unique<Adapter<GameStudy>>(std::move(view));
}

}  // namespace

std::unique_ptr<View<study::Study>> make_view(study::Game game) {
  if (game == study::Game::kSpeed) return adapt(make_speed_view());
  if (game == study::Game::kInvisible) return adapt(make_invisible_view());
  return adapt(make_territory_view());
}

}  // namespace plyground::web
