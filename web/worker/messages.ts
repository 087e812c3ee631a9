/** From the page to a worker. The module comes compiled, so that a new worker starts quickly. */
export interface Assignment {
  module: WebAssembly.Module;
  /** Without one, the worker only gets ready. Any `parts` go before the request. */
  job?: { name: string; parts?: Blob[]; request: Uint8Array<ArrayBuffer> };
}

/** From a worker to the page. */
export type Report = { kind: "reply"; bytes: Uint8Array } | { kind: "done" | "failed" };
