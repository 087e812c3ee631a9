# Apart from the rest, so that a user's own Emscripten can stand in.
channels: [conda-forge]
dependencies:
  - emscripten=4.0.9
