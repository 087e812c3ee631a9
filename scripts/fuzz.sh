# shellcheck shell=bash
# Sourced. Fuzzes each target of tests/fuzz/targets.cpp; a failing input lands in tests/fuzz/found.

FUZZ_TARGETS=(text json printout link lines http)

run_fuzzers() {
  local seconds=${1:-600} target targets=("${@:2}")
  ((${#targets[@]} > 0)) || targets=("${FUZZ_TARGETS[@]}")
  [[ $seconds =~ ^[0-9]+$ ]] || die "fuzz takes a number of seconds first, not '$seconds'"
  for target in "${targets[@]}"; do
    [[ " ${FUZZ_TARGETS[*]} " == *" $target "* ]] || die "the targets are: ${FUZZ_TARGETS[*]}"
  done
  build_cli
  build asan fuzzer
  mkdir -p tests/fuzz/found
  node tests/fuzz/seeds.mjs build/asan/corpus
  for target in "${targets[@]}"; do
    step "Fuzzing $target for $seconds s of CPU time"
    PLYGROUND_FUZZ=$target PLYGROUND_FUZZ_SECONDS=$seconds \
      build/asan/tests/fuzz/fuzzer "build/asan/corpus/$target" \
      -max_len=4096 -timeout=20 -malloc_limit_mb=256 \
      -artifact_prefix="tests/fuzz/found/$target-" -print_final_stats=1 -verbosity=0
  done
}
