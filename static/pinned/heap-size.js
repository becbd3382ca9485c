// Pyodide has no public way to ask how much memory it holds.
export function heapSize(python) {
  return python._module.HEAP8.length;
}
