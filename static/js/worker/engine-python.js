// A Python of its own, with the engine's wheel installed by micropip from this site.
import { startPython } from "../boot/python.js";

export async function startEnginePython() {
  const here = (path) => new URL(`../${path}`, import.meta.url).href;
  const python = await startPython(here, () => undefined, { "/extra.zip": SITE.extra });
  // These packages begin in the page's archive and go on in the extra one.
  for (const folder of SITE.splitPackages) {
    python.pyimport(folder.replaceAll("/", ".")).__path__.append(`/extra.zip/${folder}`);
  }
  python.pyimport("gc").enable(); // sitecustomize.py turns it off for start-up.
  await python.loadPackage(here(SITE.micropip), { messageCallback() {} });
  await python.pyimport("micropip").install(here(SITE.wheel));
  return python;
}
