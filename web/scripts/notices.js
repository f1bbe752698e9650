// Messages from the page itself, which must work with or without Python.
import { byId, make, site } from "./dom.js";

/** A message of hearts/words/page.py. */
export const say = (name, facts = {}) => site.words[name].replace(/\{(\w+)\}/g, (_, key) => facts[key]);

const notices = new Map();

/** Show `text` in place of any notice on `topic`. `actions` are `[label, data-action]` pairs. */
export function notify(topic, text, actions = [], seconds = 0) {
  const shown = notices.get(topic);
  if (shown?.text === text) return; // also when it was dismissed
  shown?.element.remove();
  notices.delete(topic);
  if (!text) return;
  const element = make("div", { className: `notice paper${seconds ? " brief" : ""}` }, make("p", {}, text));
  for (const [label, action] of actions) {
    element.firstChild.appendChild(make("button", {}, label)).dataset.action = action;
  }
  const close = make("button", { className: "icon", title: say("dismiss"), onclick: () => element.remove() });
  close.setAttribute("aria-label", say("dismiss"));
  close.append(byId("panel-close").firstChild.cloneNode(true));
  element.append(close);
  byId("notices").append(element);
  notices.set(topic, { text, element });
  if (seconds) setTimeout(() => notices.get(topic)?.element === element && notify(topic, ""), seconds * 1000);
}

export const hasFailed = () => !byId("failure").hidden;

export function fail(title, detail) {
  if (hasFailed()) return;
  byId("panel").close();
  byId("failure-title").textContent = say(title);
  byId("failure-text").textContent = say("savedIsSafe");
  byId("failure-detail").textContent = detail;
  byId("failure-more").hidden = false;
  byId("failure").hidden = false;
  byId("welcome").inert = byId("lobby").inert = byId("table").inert = true;
  if (document.hasFocus()) byId("retry").focus({ preventScroll: true });
}
