#pragma once

#include <memory>

#include "web/views/territory/mode.h"

namespace plyground::web {

/// The list of matches, the remembered fields, and the exports.
std::unique_ptr<Mode> make_files_mode();

}  // namespace plyground::web
