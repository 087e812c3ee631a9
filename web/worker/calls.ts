/** From web/shell/module_worker.ts. Its first message is the compiled module instead. */
export interface Call {
  name: string;
  values: unknown[];
}
