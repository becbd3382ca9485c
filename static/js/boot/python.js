// Starts Pyodide from our own files, for the page and for the worker.
import { lendDownloads } from "../../pinned/early-downloads.js";

/** Browsers refuse any other type. A right response is kept, as they cache its compiled code. */
function typedAsWasm(response) {
  const headers = { "Content-Type": "application/wasm" };
  return response.headers.get("Content-Type") === headers["Content-Type"]
    ? response
    : new Response(response.body, { status: response.status, headers });
}

/** The zip file inside one of our archives. */
async function unpacked(download) {
  const response = await download;
  if (!response.ok) {
    throw new Error(`${response.url}: ${response.status}`);
  }
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
}

/**
 * `here` makes a path absolute, `started` gives the response of a download that is already under
 * way, and `archives` maps a place on Python's path to the archive that goes there.
 */
export async function startPython(here, started, archives) {
  const runtime = here(`${SITE.pyodide}/`);
  const get = (url) => started(url) ?? fetch(url);
  const library = here(SITE.stdlib);
  const unpacking = unpacked(get(library));
  const contents = Object.entries(archives).map(async ([place, path]) => {
    const response = await unpacked(get(here(path)));
    return [place, new Uint8Array(await response.arrayBuffer())];
  });
  // Compiling begins with the first bytes, long before Pyodide's scripts are ready to ask for it.
  const wasm = `${runtime}pyodide.asm.wasm`;
  const compiling = WebAssembly.compileStreaming(get(wasm).then(typedAsWasm));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${runtime}pyodide.mjs.js`),
    import(`${runtime}pyodide.asm.mjs.js`),
  ]);
  const returnDownloads = lendDownloads(
    (url) => (url === library ? unpacking : undefined),
    wasm,
    compiling,
  );
  try {
    const [python, files] = await Promise.all([
      loadPyodide({
        indexURL: runtime,
        packageBaseUrl: runtime,
        stdLibURL: library,
        lockFileContents: SITE.lock,
        createPyodideModule,
      }),
      Promise.all(contents),
      compiling,
      unpacking,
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
