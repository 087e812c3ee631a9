# clang-tidy 22 skips system headers, which makes it several times faster than 21.
channels: [conda-forge]
dependencies:
  - clang-tools=22.1.0
  - shellcheck=0.11.0
