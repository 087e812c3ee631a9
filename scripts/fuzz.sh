# shellcheck shell=bash
# Sourced. Fuzzes each target of tests/fuzz/targets.cpp; a failing input lands in tests/fuzz/found.

run_fuzzers() {
  local seconds=${1:-600} target targets=("${@:2}")
  ((${#targets[@]} > 0)) || targets=(speed invisible field json printout link)
  build_cli
  build asan fuzzer
  mkdir -p tests/fuzz/found
  node tests/fuzz/seeds.mjs build/asan/corpus
  for target in "${targets[@]}"; do
    step "Fuzzing $target for $seconds s"
    PLYGROUND_FUZZ=$target build/asan/tests/fuzz/fuzzer "build/asan/corpus/$target" \
      -max_total_time="$seconds" -max_len=4096 -timeout=20 -malloc_limit_mb=256 \
      -artifact_prefix="tests/fuzz/found/$target-" -print_final_stats=1 -verbosity=0
  done
}
