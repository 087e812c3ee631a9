import { ENDINGS } from "./endings.ts";
import { COMPILER_MESSAGE_BYTES } from "./limits.ts";
import type { Cause, RunResult, TurnRequest } from "./types.ts";

const LONGEST_VALUE = 200;

/** Each kind of cause that may be given, with its status and how many values it has. */
const CAUSES = new Map(
  Object.values(ENDINGS)
    .map((make) => make(0 as never))
    .map(({ status, cause }) => [cause?.kind, { status, count: cause?.values.length }]),
);
const NEED_NO_CAUSE: unknown[] = ["succeeded", "timed-out", "too-much-output", "not-built"];

export const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};

function checkedCause(untrusted: unknown, status: unknown): Cause | undefined {
  const { kind, values } = fieldsOf(untrusted);
  if (typeof kind !== "string" || !Array.isArray(values)) return undefined;
  const known = CAUSES.get(kind);
  if (!known || known.status !== status || known.count !== values.length) return undefined;
  return {
    kind,
    values: Array.from(values, (value) =>
      Number.isSafeInteger(value)
        ? value
        : typeof value === "string"
          ? value.slice(0, LONGEST_VALUE)
          : "",
    ),
  };
}

/** A copy of what the sandbox has sent, if that is a result within the request's limits. */
export function checkedResult(
  untrusted: unknown,
  request: Omit<TurnRequest, "input">,
): RunResult | undefined {
  const { status, cause: given, output, errors, tookMs } = fieldsOf(untrusted);
  const cause = checkedCause(given, status);
  const errorLimit = Math.max(
    request.firstErrors || request.errorLimit,
    2 * COMPILER_MESSAGE_BYTES,
  );
  if (!cause && !NEED_NO_CAUSE.includes(status)) return undefined;
  if (typeof output !== "string" || output.length > request.outputLimit) return undefined;
  if (typeof errors !== "string" || errors.length > errorLimit) return undefined;
  if (typeof tookMs !== "number" || !(tookMs >= 0)) return undefined;
  return {
    status: status as RunResult["status"],
    ...(cause && { cause }),
    output,
    errors,
    tookMs: Math.min(tookMs, request.timeLimitMs),
  };
}
