// Pyodide has no option for being handed a response or a module, so it finds ours when it looks.

/**
 * `started` gives the response of a download that is already under way, and `compiling` is the
 * module at the address `wasm`. Returns the function that puts the browser's own functions back.
 */
export function lendDownloads(started, wasm, compiling) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = (url, options) =>
    String(url) === wasm ? compiling : (started(String(url)) ?? fetch(url, options));
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return () => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}
