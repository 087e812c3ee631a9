export const MIB = 1 << 20;

/** For globals and the heap; for Python, the whole interpreter. */
export const MEMORY_MIB = 1024;

/** For a C++ program's local variables. */
export const STACK_MIB = 256;

export const ERRORS_MIB = 256;

export const COMPILER_MEMORY_MIB = 2048;
export const COMPILER_SECONDS = 120;
export const COMPILER_MESSAGE_BYTES = MIB;

/** Making what the next build will need takes a core, so it comes after most searches have ended. */
export const SPARE_DELAY_MS = 300;

/** For a turn together with a replay of those before it, which a busy machine may slow down. */
export const longestTurnMs = (request: { timeLimitMs: number }, earlierTurns: number): number =>
  Math.min(2 * (earlierTurns + 1) * request.timeLimitMs, 2 ** 30);
