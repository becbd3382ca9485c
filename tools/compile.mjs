// node compile.mjs SOURCE.zip RESULT.zip: compiles every .py file with Pyodide's own Python.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [source, result] = process.argv.slice(2);
// Untold, Pyodide reads its folder from a stack trace, and gets it wrong if the path has brackets.
const indexURL = fileURLToPath(new URL("../node_modules/pyodide/", import.meta.url));
// A fixed hash seed keeps the bytecode the same from build to build. Without columns, which only
// tracebacks use, it is much smaller.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ indexURL, env });
python.FS.writeFile("/source.zip", readFileSync(source));
python.runPython(`
import ast, importlib.util, marshal, zipfile

def without_signatures(tree):
    """Each annotated function would carry a second one, which nothing here ever calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree

# Flag 1 marks a .pyc that is never checked against its source.
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("/source.zip") as source, zipfile.ZipFile("/result.zip", "w") as result:
    for name in source.namelist():
        tree = ast.parse(source.read(name), name)
        if name.startswith(("engine/", "ui/")):
            tree = without_signatures(tree)
        code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
        result.writestr(name + "c", header + marshal.dumps(code))
`);
writeFileSync(result, python.FS.readFile("/result.zip"));
