// The home screen before Python is there: the look, the level and the progress.
import { byId, site } from "./dom.js";
import { say } from "./notices.js";
import { readJson } from "./storage.js";

const levelRadios = () => [...document.getElementsByName("level")];
let wishedLevel = "";
let wishedAction = "";
let dealEarly;

/** `offered` is JSON: the levels that can play the chosen game. */
export function showLevels(level) {
  for (const radio of levelRadios()) radio.checked = radio.value === level;
}

/** What was chosen and pressed while loading. */
export const takeWishes = () => [wishedLevel, wishedAction];

export function wishFor(action) {
  wishedAction = action;
  if (action !== "continue") return;
  byId("start").textContent = say("dealing");
  dealEarly(wishedLevel);
}

export function wishForLevel(level) {
  if (levelRadios().some((radio) => radio.value === level)) showLevels((wishedLevel = level));
}

export function showProgress(share) {
  const text = share < 1 ? say("loading", { percent: Math.floor(share * 100) }) : say("starting");
  if (!byId("progress") || byId("progress-text").textContent === text) return;
  byId("progress-text").textContent = text;
  byId("progress").value = share * 90; // the rest is Python starting
}

/** A first guess from the address and the stored settings. Python checks both, and corrects it. */
export function prepareWelcome(onDeal) {
  dealEarly = onDeal;
  const query = new URLSearchParams(location.search);
  const stored = readJson("settings")?.values ?? {};
  const root = document.documentElement;
  root.dataset.theme = query.get("theme") ?? stored.theme ?? "";
  root.dataset.back = stored.back ?? "";
  root.toggleAttribute("data-four-colour", stored.four_colour === true);
  root.toggleAttribute("data-plain-deck", stored.plain_deck === true);
  root.toggleAttribute("data-large-print", stored.large_print === true);

  const levels = new Set(Array.isArray(stored.levels) ? stored.levels.slice(0, 3) : ["normal"]);
  const level = levelRadios().find((radio) => radio.value === query.get("level"))?.value;
  showLevels(level ?? (levels.size === 1 ? [...levels][0] : ""));

  byId("friends").hidden = byId("relays").hidden = !site.relays.length;
  byId("relays").textContent = say("through", { hosts: site.relays.map((url) => new URL(url).hostname).join(", ") });
  byId("play-now").hidden = !site.lobby;
  byId("challenges").hidden = Boolean(site.lobby); // two to a group; the menu has all three

  byId("levels").addEventListener("change", ({ target }) => (wishedLevel = target.value));
  byId("welcome").addEventListener("click", ({ target }) => {
    const action = target.closest("[data-action]")?.dataset.action;
    if (action && document.body.dataset.phase === "loading") wishFor(action);
  });
}
