// The `interpreter` of PyScript's configuration: Pyodide, with options that PyScript has no setting for.
import { loadPyodide as load } from "pyodide";

let loading;

/** Call before PyScript starts. `options` is a promise, and Pyodide starts on it while PyScript gets ready. */
export const begin = (options) => void (loading = options.then(load));

/** What PyScript calls. */
export async function loadPyodide({ stdout, stderr }) {
  const pyodide = await loading;
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  return pyodide;
}
