# shellcheck shell=bash
# Sourced. Each test_* is one part of `./run test`, and passes its arguments on to its runner.

BUILDING_PARTS=(format lint layers types native)
# These often wait, for a clock or a child process, and so leave the cores idle.
WAITING_PARTS=(cli language wasm browser firefox manual setup package)
# These are nearly all compiling, which a whole run does ahead in that idle time.
COMPILING_PARTS=(sanitizers fuzz threads gcc macos tidy)
TEST_PARTS=("${BUILDING_PARTS[@]}" "${WAITING_PARTS[@]}" "${COMPILING_PARTS[@]}")

THREADED_TESTS=(planner_tests bots_tests analysis_tests)

# Each runner leaves a JUnit report here, from which the closing line counts the tests.
REPORTS=$PLYGROUND_ROOT/build/reports

project_files() { git ls-files --cached --others --exclude-standard -- "$@"; }

clang_format() {
  need_environment checks
  project_files '*.h' '*.cpp' | while read -r file; do
    if [[ -f $file ]]; then echo "$file"; fi
  done | xargs "$CLANG_FORMAT" "$@"
}

format_code() {
  need_node_modules
  clang_format -i
  biome check --write --linter-enabled=false
}

test_format() {
  need_node_modules
  clang_format --dry-run --Werror
  biome check --linter-enabled=false
}

test_lint() {
  need_node_modules
  need_environment checks
  biome lint --error-on-warnings
  "$PLYGROUND_CACHE/checks/bin/shellcheck" --external-sources run .ci/run scripts/*.sh
}

test_types() {
  build wasm page_module worker_module engine_module stress_module arena_module
  tsc --project web/engine
  tsc --project web/shell
  tsc --project web/worker
  tsc --project web/runner
  tsc --project web/stress/worker
  tsc --project web/arena/worker
  tsc --project scripts
}

test_tidy() {
  need_environment checks
  build native build.ninja
  node scripts/tidy.ts "$@"
}

run_ctest() {
  ctest --preset "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --no-tests=error \
    --output-junit "$REPORTS/$1.xml" "${@:2}"
}

test_native() {
  build native
  run_ctest native "$@"
}

test_sanitizers() {
  build asan
  run_ctest asan "$@"
}

test_fuzz() {
  run_fuzzers 1 "$@"
}

test_threads() {
  build tsan "${THREADED_TESTS[@]}"
  local program
  for program in "${THREADED_TESTS[@]}"; do
    RC_PARAMS=seed=1 "build/tsan/bin/$program" --gtest_filter='*Threads*'
  done
}

test_gcc() {
  build gcc plyground
}

# node_tests FOLDER [NAME]: the tests in a folder, or those in the files whose names start with NAME.
node_tests() {
  local screen=(env)
  [[ $1 != firefox ]] || screen=(xvfb-run --auto-servernum)
  # A test that waits for ever fails by name, and does not hold up the run.
  RC_PARAMS=seed=1 "${screen[@]}" node --test --test-timeout=900000 \
    --test-reporter=spec --test-reporter-destination=stdout \
    --test-reporter=junit --test-reporter-destination="$REPORTS/$1.xml" "tests/$1/${2:-}*.test.mjs"
}

test_macos() {
  need_environment zig
  build macos plyground
}

test_layers() {
  need_node_modules
  node_tests layers "$@"
}

test_cli() {
  [[ ! -d ../shared ]] || need_java
  build_cli
  build_site
  node_tests cli "$@"
}

test_manual() {
  build wasm-draft site # so that the README's ./run is not timed on a first build
  build_site
  build_benchmarks
  node_tests manual "$@"
}

test_language() {
  build_site
  node_tests i18n "$@"
}

test_wasm() {
  build_benchmarks
  build wasm npm_package
  node_tests wasm "$@"
}

test_setup() {
  configure native
  node_tests setup "$@"
}

test_package() {
  build_packages
  node_tests package "$@"
}

test_browser() {
  build_cli
  build_site
  need_chromium
  PLAYWRIGHT_JUNIT_OUTPUT_FILE=$REPORTS/browser.xml \
    playwright test --config tests/browser --reporter=list,junit "$@"
}

test_firefox() {
  build_cli
  build_site
  need_firefox
  node_tests firefox "$@"
}

# A failure here is left for its part to meet again and report.
compile_ahead() {
  build asan || true
  build tsan "${THREADED_TESTS[@]}" || true
  test_gcc || true
  test_macos || true
  node scripts/tidy.ts || true
}

# Starts compile_ahead at the lowest priority, in a process group that ends with this script.
start_compiling_ahead() {
  need_environment zig
  set -m
  (renice -n 19 -p "$BASHPID" && compile_ahead) </dev/null &>build/compile-ahead.log &
  set +m
  trap 'kill -- -$! 2>/dev/null || true' EXIT
}

run_parts() {
  local part
  for part in "$@"; do
    step "Testing: $part (at $SECONDS s)"
    "test_$part"
  done
}

run_tests() {
  [[ ${1:-} == --help ]] && echo "The parts: ${TEST_PARTS[*]}" && return
  rm -rf "$REPORTS"
  mkdir -p "$REPORTS"
  if (($# > 0)); then
    [[ " ${TEST_PARTS[*]} " == *" $1 "* ]] || die "the parts of the tests are: ${TEST_PARTS[*]}"
    "test_$1" "${@:2}"
    return
  fi
  [[ $(uname -s) == Linux ]] || die "the whole run needs Linux; name a part, such as 'native'"
  run_parts "${BUILDING_PARTS[@]}"
  start_compiling_ahead
  run_parts "${WAITING_PARTS[@]}"
  step "Finishing the other builds (at $SECONDS s)"
  wait
  trap - EXIT
  run_parts "${COMPILING_PARTS[@]}"
  step "Every part ran, in $SECONDS s"
  node scripts/tally.ts "$REPORTS"
}
