// What PyScript loads in place of Pyodide. By then start.js has had Python starting for a while.
export const version = SITE.version;
export const loadPyodide = () => window.patience.python;
