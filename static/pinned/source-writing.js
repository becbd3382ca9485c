// PyScript begins by running a script that writes out its Python source, to be compiled on every
// visit. The same source is already in our standard library, compiled, so those lines are dropped.
const WRITES_SOURCE = /^.*\b(_path|_Path|_os)\b.*\n/gm;

export function skipSourceWriting(python) {
  const { runPython } = python;
  python.runPython = (code, ...rest) => runPython(code.replace(WRITES_SOURCE, ""), ...rest);
}
