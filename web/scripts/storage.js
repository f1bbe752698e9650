// What the browser lets this copy of the game keep.
import { site } from "./dom.js";

const path = location.pathname.replace(/\/index\.html$/, "/");
const folder = path.replace(/(\/[^/.]+)$/, "$1/"); // `/hearts` is `/hearts/`
const prefixes = [...new Set([site.storage && `@${site.storage}`, folder, folder.replace(/(.)\/$/, "$1")])].filter(Boolean).map((name) => `hearts:${name}:`);

/** Everything stored is filed under the build's name for it, or else the page's path, so copies on one origin stay apart. */
export const prefix = prefixes[0];

const attempt = (action) => {
  try {
    return action();
  } catch {
    return null;
  }
};

/** Null where storage is blocked. */
export const local = attempt(() => (localStorage.getItem(prefix), localStorage));
export const databases = attempt(() => indexedDB);

/** This site's other names that still have data. */
export const formerPrefixes = prefixes.slice(1).filter((name) => Object.keys(local ?? {}).some((key) => key.startsWith(name)));

export const readJson = (key) => attempt(() => JSON.parse(local.getItem(prefix + key)));

/** The query options that give an address a saved game of its own. */
export const optionsKey = () => {
  const query = new URLSearchParams(location.search);
  return JSON.stringify(["level", "target", "seed", "slot", "variant"].map((name) => query.get(name)));
};

// The table as it last looked, shown while Python starts. Only a cache: the save is the truth.
const pictureKey = () => `cache:table:${optionsKey()}`;

export function readPicture() {
  const picture = readJson(pictureKey());
  return picture?.release === site.release + site.folder ? picture.html : null;
}

export function writePicture(table) {
  const key = prefix + pictureKey();
  if (table.hidden || !table.hasAttribute("data-saved")) return attempt(() => local.removeItem(key));
  const copy = table.cloneNode(true);
  copy.querySelector("#flying").replaceChildren();
  copy.querySelector("[data-action=continue]")?.removeAttribute("data-action");
  for (const styled of copy.querySelectorAll("[style]")) styled.removeAttribute("style");
  attempt(() => local.setItem(key, JSON.stringify({ release: site.release + site.folder, html: copy.outerHTML })));
}
