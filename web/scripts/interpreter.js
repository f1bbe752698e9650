// The `interpreter` of PyScript's configuration: Pyodide, with options that PyScript has no setting for.
import { loadPyodide as load } from "pyodide";

let ownOptions;

/** Call before PyScript starts. `options` is a promise, so that PyScript can get ready during the downloads. */
export const configure = (options) => void (ownOptions = options);

export const loadPyodide = async (options) => load({ ...options, ...(await ownOptions) });
