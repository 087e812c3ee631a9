#pragma once

#include <emscripten/bind.h>

#include "web/page/page.h"

namespace plyground::web {

/// What web/lesson calls. Its types are in web/lesson/engine.ts.
void bind_lessons(const emscripten::class_<Page>& page);

}  // namespace plyground::web
