// The welcome screen before Python is there: the look, the choices and the progress.
import { byId, site } from "./dom.js";
import { readJson } from "./storage.js";

const radios = (name) => [...document.getElementsByName(name)];
const touched = new Set();
let wish = ""; // the action asked for while loading

/** Show a level and a target, other than those that the player has already picked. */
export function showChoices(level, target) {
  if (!touched.has("level")) for (const radio of radios("level")) radio.checked = radio.value === level;
  if (touched.has("target")) return;
  const other = byId("other-target");
  other.parentNode.hidden = [50, 100].includes(target);
  other.value = other.nextSibling.textContent = other.parentNode.hidden ? "" : target;
  radios("target").find((radio) => radio.value === String(target)).checked = true;
}

/** What the player has picked since last asked, as JSON. */
export function takeChoices() {
  const picked = [...touched].map((name) => [name, radios(name).find((radio) => radio.checked).value]);
  touched.clear();
  return JSON.stringify(Object.fromEntries(picked));
}

export function takeWish() {
  const action = wish;
  wish = "";
  byId("start").textContent = "Deal the cards";
  return action;
}

export function wishFor(action) {
  wish = action;
  if (action === "continue") byId("start").textContent = "Dealing in a moment…";
}

export function showProgress(share) {
  const text = share < 1 ? `Loading ${Math.floor(share * 100)}%` : "Starting…";
  if (byId("progress-text").textContent === text) return;
  byId("progress-text").textContent = text;
  byId("progress").value = share * 90; // the rest is Python starting
}

/** A first guess from the address and the stored settings. Python checks both, and corrects it. */
export function prepareWelcome() {
  const query = new URLSearchParams(location.search);
  const stored = readJson("settings")?.values ?? {};
  const root = document.documentElement;
  root.dataset.theme = query.get("theme") ?? stored.theme ?? "";
  root.dataset.back = stored.back ?? "";
  root.toggleAttribute("data-four-colour", stored.four_colour === true);

  const levels = new Set(Array.isArray(stored.levels) ? stored.levels : ["normal"]);
  const level = radios("level").find((radio) => radio.value === query.get("level"))?.value;
  const target = [Number(query.get("target")), stored.target, 100].find((n) => Number.isInteger(n) && n > 0 && n <= 500);
  showChoices(level ?? (levels.size === 1 ? [...levels][0] : ""), target);

  byId("friends").hidden = !site.relays.length;
  byId("relays").textContent = `Through ${site.relays.map((url) => new URL(url).hostname).join(", ")}`;

  byId("welcome").addEventListener("change", ({ target: radio }) => touched.add(radio.name));
  byId("welcome").addEventListener("click", ({ target: clicked }) => {
    const action = clicked.closest("[data-action]")?.dataset.action;
    if (action && document.body.dataset.phase === "loading") wishFor(action);
  });
}
