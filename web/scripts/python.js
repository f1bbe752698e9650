// Starts PyScript, with the large files on their way before it asks for them.
import { standInIfBlocked } from "./blocked-database.js";
import { isStored, make, site } from "./dom.js";
import { importModule, noteArrival, patiently } from "./parts.js";
import { address, importPyScript, request } from "./source-network.js";

const HOME = "/game"; // Python's working folder, and so the first place where it looks for a module
const PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];
const [WASM, LIBRARY, GAME] = ["pyodide.asm.wasm", "python_stdlib.zip", "game.bin"];

let files; // Python's file system, once there is one

/** A file's bytes, counted as they arrive. A wrong length means a portal or an error page. */
async function read(name, response, onBytes = () => {}) {
  const { size } = site.files[name];
  const isQuick = isStored() && [LIBRARY, GAME].includes(name); // following each part would cost more than the wait
  const bytes = isQuick ? new Uint8Array(await response.arrayBuffer()) : await counted(response, onBytes);
  if (isQuick) onBytes(bytes.length);
  if (bytes.length !== size) throw new Error(`${name}: ${bytes.length} bytes arrived, not ${size}`);
  return bytes;
}

async function counted(response, onBytes) {
  const reader = response.body.getReader();
  const parts = [];
  for (let part; !(part = await reader.read()).done; ) {
    parts.push(part.value);
    noteArrival();
    onBytes(part.value.length);
  }
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((start, part) => (bytes.set(part, start), start + part.length), 0);
  return bytes;
}

const bytesOf = (name, onBytes) => patiently(name, request(name).then((response) => read(name, response, onBytes)));

const blobAddress = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));

/** The reverse of `pack` in hearts/site/files.py. */
function unpack(bundle) {
  let start = bundle.indexOf(10) + 1;
  for (const [, name, size] of new TextDecoder().decode(bundle.subarray(0, start)).matchAll(/(\S+) (\d+)/g)) {
    files.mkdirTree(`${HOME}/${name}`.replace(/\/[^/]*$/, ""));
    files.writeFile(`${HOME}/${name}`, bundle.subarray(start, (start += Number(size))));
  }
}

/** Fetch a bundle that the first card does not need, and put its files where Python looks. */
export const install = async (bundle) => unpack(await bytesOf(`${bundle}.bin`));

/** Where Pyodide can fetch the WebAssembly. It shows no progress and only logs a failure, so any download is made here. */
async function wasmAddress(onBytes) {
  const type = "application/wasm"; // Pyodide takes no other
  const stored = isStored() && (await caches.match(await address(WASM)).catch(() => null));
  if (!stored || stored.headers.get("Content-Type") !== type) return blobAddress(await bytesOf(WASM, onBytes), type);
  onBytes(site.files[WASM].size);
  return address(WASM); // by which a browser also keeps its compiled code
}

async function pyodideOptions(onBytes) {
  const [wasm, stdLibURL, script] = await Promise.all([
    wasmAddress(onBytes),
    bytesOf(LIBRARY, onBytes).then(blobAddress),
    importModule("pyodide.asm.js"),
  ]);
  // Pyodide adds the file's name to `indexURL`. After a `#`, that changes nothing.
  return { indexURL: `${wasm}#`, stdLibURL, createPyodideModule: script.default, lockFileContents: site.lock, env: { HOME } };
}

/** Run `program`, which may import `services` as `loader`. Rejects if anything fails to load. */
export async function startPython(program, services, onProgress) {
  const total = [WASM, LIBRARY, GAME].reduce((sum, name) => sum + site.files[name].size, 0);
  let arrived = 0;
  const count = (length) => onProgress((arrived += length) / total);
  const options = pyodideOptions(count);
  const bundles = Promise.all([bytesOf(GAME, count), ...(site.files["language.bin"] ? [bytesOf("language.bin")] : [])]);
  const script = make("script", { type: "py" }, program);
  const starting = new AbortController();
  const done = new Promise((resolve, reject) => {
    script.addEventListener("py:done", resolve);
    // PyScript has no hook for an interpreter that fails to start.
    addEventListener("unhandledrejection", (event) => reject(event.reason), { signal: starting.signal });
  });

  async function launch() {
    const interpreter = await address("interpreter.js");
    const plugins = PLUGINS.map((name) => `!${name}`);
    document.head.append(
      make("py-config", {}, JSON.stringify({ interpreter, plugins })),
      make("mpy-config", {}, JSON.stringify({ plugins })),
    );
    const [pyscript, , restoreDatabases] = await Promise.all([
      importPyScript(),
      import(interpreter).then(({ begin }) => begin(options)),
      standInIfBlocked(site.files["interpreter.js"].path),
    ]);
    pyscript.hooks.main.onReady.add(async ({ interpreter: pyodide }, element) => {
      if (element !== script) return;
      restoreDatabases();
      files = pyodide.FS;
      (await bundles).forEach(unpack);
      pyodide.registerJsModule("loader", services);
      starting.abort();
    });
    document.head.append(script);
  }

  await Promise.all([options, bundles, launch(), done]);
  const { indexURL, stdLibURL } = await options;
  for (const blob of [indexURL.slice(0, -1), stdLibURL]) URL.revokeObjectURL(blob);
}
