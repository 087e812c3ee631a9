# The emscripten package depends on binaryen 117, which rejects the flags that -O2 passes.
channels: [conda-forge]
dependencies:
  - binaryen=121
