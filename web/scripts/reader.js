// The dialog, and the rules and strategy pages shown in it. Neither needs Python.
import { byId, make, site } from "./dom.js";
import { request } from "./source-network.js";

let rulesInForce = [];
export const setRulesInForce = (lines) => (rulesInForce = JSON.parse(lines));

export function showPanel(title, size, ...content) {
  const panel = byId("panel");
  byId("panel-title").textContent = title;
  byId("panel-body").replaceChildren(...content);
  panel.dataset.size = size;
  if (!panel.open) panel.showModal();
  byId("panel-body").scrollTop = 0;
  (panel.querySelector("[autofocus]") ?? byId("panel-body")).focus({ preventScroll: true });
}

async function showArticle(name, section) {
  let text;
  try {
    text = await (await request(name)).text();
  } catch {
    return showPanel("Not available", "narrow", make("p", {}, "That page could not be loaded. Check the connection."));
  }
  // Only the article: the rest of the page has its own styles and policy.
  const holder = make("template", { innerHTML: text.slice(text.indexOf("<article"), text.lastIndexOf("</main>")) });
  const article = holder.content.firstChild;
  const title = article.querySelector("h1");
  if (name === "rules.html" && rulesInForce.length) {
    const lines = rulesInForce.map((line) => make("li", {}, line));
    title.after(make("aside", {}, make("h3", {}, "In force at this table"), make("ul", {}, ...lines)));
  }
  title.remove();
  showPanel(title.textContent, "wide", article);
  const heading = section && byId(section);
  if (heading) byId("panel-body").scrollTop = heading.offsetTop - byId("panel-body").offsetTop;
}

export function prepareReader(stylesLoaded) {
  const panel = byId("panel");
  byId("panel-close").onclick = () => panel.close();
  // On pointerdown, so that a selection dragged out of a field does not close it.
  panel.addEventListener("pointerdown", (event) => event.target === panel && panel.close());
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-article], #panel article a");
    const [name, section] = link?.getAttribute("href").split("#") ?? [];
    if (!site.articles.includes(name) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    stylesLoaded.finally(() => showArticle(name, section));
  });
}
