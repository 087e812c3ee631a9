// A pack is read once and then kept in another form: in Firefox, a later reader may find it empty.

/** By streaming, so that it is checked on other threads while it is read. */
export function compilePack(pack: Blob): Promise<WebAssembly.Module> {
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(pack, { headers }));
}
