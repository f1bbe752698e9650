// The page that previews <hearts-game> and writes its snippet.
const byId = (id) => document.getElementById(id);
const escaped = (text) => text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
const beside = (name) => new URL(name, location.href).href;

function refresh() {
  const options = [...new FormData(byId("options"))].filter(([name, value]) => value && name !== "kind");
  const query = options.length ? `?${new URLSearchParams(options)}` : "";
  const frame = (page, extra) =>
    `<iframe src="${escaped(beside(page) + query)}" title="Hearts" width="100%" height="620" loading="lazy"${extra}></iframe>`;
  const attributes = options.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");
  byId("snippet").value = {
    element: `<script src="${escaped(beside("embed.js"))}" async></script><hearts-game${attributes}></hearts-game>`,
    frame: frame(".", ""),
    sandbox: frame("hearts.html", ' sandbox="allow-scripts"'),
  }[byId("kind").value];
  const game = document.createElement("hearts-game");
  for (const [name, value] of options) game.setAttribute(name, value);
  byId("preview").replaceChildren(game);
  byId("copied").textContent = "";
}

byId("options").addEventListener("input", refresh);
byId("options").addEventListener("submit", (event) => event.preventDefault());
byId("copy").addEventListener("click", async () => {
  byId("snippet").select();
  try {
    await navigator.clipboard.writeText(byId("snippet").value);
    byId("copied").textContent = "Copied.";
  } catch {
    byId("copied").textContent = "Selected: now copy it with the keyboard or the menu.";
  }
});
refresh();
