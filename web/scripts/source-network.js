// Where the site's files come from. The single file has its own version of this module.
import { isStored, make, site } from "./dom.js";
import { inflated } from "./inflate.js";

const retries = new Map();

/** Ask for it under a new address from now on: the browser keeps a bad answer, and a module's failure. */
export const distrust = (name) => retries.set(name, `?retry=${Date.now()}`);

const urlOf = (name, file = name) => new URL(site.files[file].path + (retries.get(name) ?? ""), location.href).href;

// Browsers keep the compiled code of a plain file, so it is preferred to its packed twin, but not at thrice the bytes.
const isNear = () => isStored() || location.hostname === "localhost";

/** A host that sent this very script as it is will compress nothing. */
function needsTwin(name) {
  const [own] = performance.getEntriesByName(urlOf("loader.js"));
  return `${name}.bin` in site.files && !isNear() && own?.encodedBodySize >= site.files["loader.js"].size;
}

async function answerFor(name, file) {
  const response = await fetch(urlOf(name, file));
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  return site.files[file].path.endsWith(".bin") ? inflated(response, name) : response;
}

export async function request(name) {
  if (needsTwin(name)) return answerFor(name, `${name}.bin`);
  const response = await answerFor(name, name);
  if (!name.endsWith(".wasm") || isNear() || response.headers.has("Content-Encoding")) return response;
  response.body.cancel(); // this host compresses only text
  return answerFor(name, `${name}.bin`);
}

export const address = async (name) => (needsTwin(name) ? URL.createObjectURL(await (await request(name)).blob()) : urlOf(name));

export function importPyScript() {
  // Asked for together, since each would otherwise wait for the one that imports it.
  for (const name of Object.keys(site.files).filter((name) => /^(core|error)-/.test(name))) {
    document.head.append(make("link", { rel: "modulepreload", href: urlOf(name) }));
  }
  return import(urlOf("core.js"));
}
