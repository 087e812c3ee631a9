#pragma once

namespace plyground::web {

/// What the Host remembers the browser's study::FieldLibrary by.
inline constexpr const char* kFieldLibraryKey = "territory-fields";

}  // namespace plyground::web
