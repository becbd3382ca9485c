// Starts Pyodide from our own files, for the page and for the worker.
import { lendDownloads } from "../../pinned/early-downloads.js";

/** Browsers refuse any other type. A right response is kept, as they cache its compiled code. */
function typedAsWasm(response) {
  const headers = { "Content-Type": "application/wasm" };
  return response.headers.get("Content-Type") === headers["Content-Type"]
    ? response
    : new Response(response.body, { status: response.status, headers });
}

/**
 * `here` makes a path absolute, `started` gives the response of a download that is already under
 * way, and `archives` maps a place on Python's path to the zip file that goes there.
 */
export async function startPython(here, started, archives) {
  const runtime = here(`${SITE.pyodide}/`);
  const get = (url) => started(url) ?? fetch(url);
  const contents = Object.entries(archives).map(async ([place, path]) => {
    const response = await get(here(path));
    if (!response.ok) {
      throw new Error(`${path}: ${response.status}`);
    }
    return [place, new Uint8Array(await response.arrayBuffer())];
  });
  // Compiling begins with the first bytes, long before Pyodide's scripts are ready to ask for it.
  const wasm = `${runtime}pyodide.asm.wasm`;
  const compiling = WebAssembly.compileStreaming(get(wasm).then(typedAsWasm));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${runtime}pyodide.mjs.js`),
    import(`${runtime}pyodide.asm.mjs.js`),
  ]);
  const returnDownloads = lendDownloads(started, wasm, compiling);
  try {
    const [python, files] = await Promise.all([
      loadPyodide({
        indexURL: runtime,
        packageBaseUrl: runtime,
        stdLibURL: here(SITE.stdlib),
        lockFileContents: SITE.lock,
        createPyodideModule,
      }),
      Promise.all(contents),
      compiling,
    ]);
    for (const [place, bytes] of files) {
      python.FS.writeFile(place, bytes, { canOwn: true });
    }
    python.pyimport("sys").path.push(...Object.keys(archives));
    return python;
  } finally {
    returnDownloads();
  }
}
