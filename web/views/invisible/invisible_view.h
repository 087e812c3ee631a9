#pragma once

#include <memory>

#include "plyground/study/invisible/invisible_study.h"
#include "web/views/view.h"

namespace plyground::web {

std::unique_ptr<View<study::InvisibleStudy>> make_invisible_view();

}  // namespace plyground::web
