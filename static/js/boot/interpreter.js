// What PyScript loads in place of Pyodide. By then start.js has had Python starting for a while.
import { skipSourceWriting } from "../../pinned/source-writing.js";

export const version = SITE.version;

export async function loadPyodide() {
  const python = await window.patience.python;
  skipSourceWriting(python);
  return python;
}
