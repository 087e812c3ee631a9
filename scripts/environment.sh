# shellcheck shell=bash
# Sourced. Puts the project's toolchain first on PATH; scripts/setup.sh installs it.

PLYGROUND_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export PLYGROUND_CACHE=${PLYGROUND_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/plyground}

# `emscripten` and `checks` each bring a clang of their own, so `native` must come before them.
if [[ -z ${PLYGROUND_OWN_EMSCRIPTEN:-} ]]; then
  export EM_CACHE=$PLYGROUND_CACHE/em-cache
  export EM_BINARYEN_ROOT=$PLYGROUND_CACHE/binaryen
  PATH=$PLYGROUND_CACHE/emscripten/bin:$PATH
fi
PATH=$PLYGROUND_CACHE/base/bin:$PLYGROUND_CACHE/native/bin:$PLYGROUND_ROOT/node_modules/.bin:$PATH
PATH=$PATH:$PLYGROUND_CACHE/checks/bin:$PLYGROUND_CACHE/java/bin
export CLANG_FORMAT=$PLYGROUND_CACHE/checks/bin/clang-format
export CLANG_TIDY=$PLYGROUND_CACHE/checks/bin/clang-tidy
export CMAKE_PREFIX_PATH=$PLYGROUND_CACHE/base:$PLYGROUND_CACHE/native
export ZIG_GLOBAL_CACHE_DIR=$PLYGROUND_CACHE/zig-cache

# Paths are hashed relative to the checkout, so that a second checkout starts warm.
export CMAKE_CXX_COMPILER_LAUNCHER=ccache
export CCACHE_DIR=$PLYGROUND_CACHE/ccache
export CCACHE_BASEDIR=$PLYGROUND_ROOT
export CCACHE_NOHASHDIR=1
export CCACHE_DEPEND=1
export CCACHE_PCH_EXTSUM=1
export CCACHE_SLOPPINESS=include_file_ctime,include_file_mtime,pch_defines,time_macros
