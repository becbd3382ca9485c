// A Python of its own, with the engine's wheel installed by micropip from this site.
import { startPython } from "../boot/python.js";

export async function startEnginePython() {
  const here = (path) => new URL(`../${path}`, import.meta.url).href;
  const python = await startPython(here, () => undefined, { "/extra.zip": SITE.extra });
  // These packages begin in the page's archive and go on in the extra one.
  python.runPython(`
    for name in ("html", "importlib", "pyodide"):
        __import__(name).__path__.append("/extra.zip/" + name)`);
  python.pyimport("gc").enable();
  await python.loadPackage(here(SITE.micropip), { messageCallback() {} });
  await python.pyimport("micropip").install(here(SITE.wheel));
  return python;
}
