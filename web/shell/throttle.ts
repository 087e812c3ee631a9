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

/** Lets the browser handle input and draw. A timer would be slowed down in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((done) => {
    port1.onmessage = done;
  });
}
