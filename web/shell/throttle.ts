export interface Throttled {
  /** Runs the action soon, once for any number of requests. */
  request(): void;
  /** Runs a requested action now. */
  flush(): void;
  cancel(): void;
}

export function throttle(milliseconds: number, action: () => void): Throttled {
  let timer: number | undefined;
  const cancel = (): void => {
    clearTimeout(timer);
    timer = undefined;
  };
  const flush = (): void => {
    if (timer === undefined) return;
    cancel();
    action();
  };
  const request = (): void => {
    timer ??= setTimeout(flush, milliseconds);
  };
  return { request, flush, cancel };
}
