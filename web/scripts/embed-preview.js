// The page that previews the game in a page, and writes its snippet.
import { allow } from "./from-build.json";

const byId = (id) => document.getElementById(id);
const escaped = (text) => text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
const siteAddress = new URL("..", document.currentScript.src); // this page may be in a language's folder
const beside = (name) => new URL(name, siteAddress).href;
const TYPING_MS = 400; // a frame loads the whole game, so not at every key
const FRAME = { title: document.querySelector("header b").textContent, width: "100%", height: 620, loading: "lazy", allow };

/** The element that the options ask for, as its name and attributes. */
function chosen() {
  const options = [...new FormData(byId("options"))].filter(([name, value]) => value && name !== "kind");
  const query = options.length ? `?${new URLSearchParams(options)}` : "";
  return {
    element: ["hearts-game", Object.fromEntries(options)],
    frame: ["iframe", { src: beside(".") + query, ...FRAME }],
    sandbox: ["iframe", { src: beside("hearts.html") + query, ...FRAME, sandbox: "allow-scripts allow-downloads" }],
  }[byId("kind").value];
}

let timer;

function refresh() {
  const target = byId("options").elements.target;
  const isValid = target.validity.valid && /^\d*$/.test(target.value);
  const [name, attributes] = chosen();
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(String(value))}"`).join("");
  const script = name === "iframe" ? "" : `<script src="${escaped(beside("embed.js"))}" async></script>`;
  byId("snippet").value = isValid ? `${script}<${name}${written}></${name}>` : "";
  byId("bad-target").hidden = isValid;
  byId("copy").disabled = !isValid;
  byId("copied").textContent = "";

  const game = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) game.setAttribute(key, value);
  clearTimeout(timer);
  byId("preview").replaceChildren();
  if (isValid) timer = setTimeout(() => byId("preview").append(game), name === "iframe" ? TYPING_MS : 0);
}

const PRIVATE = /^(localhost|.*\.local(host)?|\[::1\]|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|)$/;
byId("private").hidden = !PRIVATE.test(location.hostname);
byId("options").addEventListener("input", refresh);
byId("options").addEventListener("submit", (event) => event.preventDefault());
byId("copy").addEventListener("click", async () => {
  byId("snippet").select();
  try {
    await navigator.clipboard.writeText(byId("snippet").value);
    byId("copied").textContent = byId("copied").dataset.done;
  } catch {
    byId("copied").textContent = byId("copied").dataset.refused;
  }
});
refresh();
