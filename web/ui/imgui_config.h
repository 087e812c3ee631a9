// Dear ImGui's compile-time options. Most leave out what the page does not use, for its size.
#pragma once

#define IMGUI_DEFINE_MATH_OPERATORS
#define IMGUI_USE_WCHAR32
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEFAULT_FONT
#define IMGUI_DISABLE_FILE_FUNCTIONS
#define IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS

// WebGL cannot offset indices, so 16 bits would cap a panel at 65,536 vertices.
#define ImDrawIdx unsigned int
