# The native compiler, the libraries and the build tools.
channels: [conda-forge]
dependencies:
  - benchmark=1.9.5
  - ccache=4.13.6
  - clangxx=21.1.8
  - cli11=2.7.2
  - cmake>=3.25
  - compiler-rt=21.1.8
  - cpp-httplib=0.43.2
  - fmt=12.2.0
  - gtest=1.17.0
  - gmock=1.17.0
  # The library of g++ 12, so that what builds here also builds on Debian 12.
  - libstdcxx-devel_linux-64=12.4.0
  - libgcc-devel_linux-64=12.4.0
  - lld=21.1.8
  - ninja>=1.11
  - nlohmann_json=3.12.0
  - nodejs>=24
  - python>=3.11
  - rapidcheck=2023.4.13
