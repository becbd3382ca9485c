// Starts Pyodide from our own files, for the page and for the worker.

/**
 * `here` makes a path absolute, `started` gives the response of a download that is already under
 * way, and `archives` maps a place on Python's path to the zip file that goes there.
 */
export async function startPython(here, started, archives) {
  const runtime = here(`${SITE.pyodide}/`);
  const ownFetch = globalThis.fetch;
  const get = (url, options) => started(String(url)) ?? ownFetch(url, options);
  const contents = Object.entries(archives).map(async ([place, path]) => {
    const response = await get(here(path));
    if (!response.ok) {
      throw new Error(`${path}: ${response.status}`);
    }
    return [place, new Uint8Array(await response.arrayBuffer())];
  });
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${runtime}pyodide.mjs`),
    import(`${runtime}pyodide.asm.mjs`),
  ]);
  // Pyodide has no option for being handed a response, so it finds ours when it fetches.
  globalThis.fetch = get;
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
    ]);
    for (const [place, bytes] of files) {
      python.FS.writeFile(place, bytes, { canOwn: true });
    }
    // PyScript writes its source to the working folder. With that last, our compiled copy wins.
    const places = JSON.stringify(Object.keys(archives));
    python.runPython(`import sys; sys.path[:] = [*sys.path[1:], *${places}, ""]`);
    return python;
  } finally {
    globalThis.fetch = ownFetch;
  }
}
