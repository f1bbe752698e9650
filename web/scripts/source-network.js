// Where the site's files come from. The single file has its own version of this module.
import { make, site } from "./dom.js";

export const address = async (name) => new URL(site.files[name].path, location.href).href;

export async function request(name) {
  const response = await fetch(await address(name));
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  return response;
}

export const interpreter = () => address("pyodide.mjs");

export async function importPyScript() {
  // Asked for together, since each would otherwise wait for the one that imports it.
  for (const name of Object.keys(site.files).filter((name) => /^(core-|error-|pyodide.*mjs)/.test(name))) {
    document.head.append(make("link", { rel: "modulepreload", href: await address(name) }));
  }
  return import(await address("core.js"));
}
