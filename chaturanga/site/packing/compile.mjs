// Runs compile_python.py inside Pyodide, whose own Python is the only one that can write its bytecode.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideFolder, workFolder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
// Without debug ranges a traceback still has its files and lines, and loses only the columns.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env, stdLibURL: `${workFolder}/library.zip` });
pyodide.mountNodeFS("/work", workFolder);
pyodide.runPython(readFileSync(new URL("compile_python.py", import.meta.url), "utf8"));
