// The single file's version of source-network.js: every file is packed text inside the page.
import { byId, site } from "./dom.js";
import { inflated } from "./inflate.js";

function decodeBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

export async function request(name) {
  await parsed; // the files come last, so that the welcome screen paints first
  const packed = new Response(decodeBase64(byId(`file:${site.files[name].block ?? name}`).textContent));
  return inflated(packed, name);
}

export const distrust = () => {}; // nothing here can be fetched afresh

export const address = async (name) => URL.createObjectURL(await (await request(name)).blob());

export const importPyScript = async () => {
  await import(await address(Object.keys(site.files).find((name) => name.startsWith("core-"))));
  return globalThis[Symbol.for("@pyscript/core")];
};
