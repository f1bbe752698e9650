// The rules and strategy pages, shown in the dialog. They can be read before Python is there.
import { byId, make, site } from "./dom.js";
import { say } from "./notices.js";
import { pageName } from "./page-name.js";
import { request } from "./source-network.js";

let wanted = ""; // a page and perhaps a section, as in `rules.html#moon`
let hasPython = false;

/** The page that a click asks for, if it is one of ours and should open in the dialog. */
export function articleClicked(event) {
  const link = event.target.closest("a[data-article], #panel article a:not([target])");
  const address = link ? pageName(link.getAttribute("href")) : "";
  if (!site.articles.includes(address.split("#")[0]) || event.ctrlKey || event.metaKey || event.shiftKey) return "";
  event.preventDefault();
  return address;
}

/** Hands the dialog over to Python, with the page that is being read. */
export const earlyArticle = () => ((hasPython = true), byId("panel").open && !byId("panel-content").firstChild ? wanted : "");

export async function showArticle(address) {
  const [before, holder] = [wanted, byId("panel-article")];
  const [name, section] = (wanted = address).split("#");
  if (name !== before.split("#")[0] || !holder.querySelector("article")) {
    holder.replaceChildren();
    if (!name) return;
    const text = await request(name).then((response) => response.text()).catch(() => "");
    if (wanted !== address) return;
    // Only the article: the rest of the page has its own styles and policy.
    const page = make("template", { innerHTML: text.slice(text.indexOf("<article"), text.lastIndexOf("</main>")) });
    const article = page.content.querySelector("article");
    if (!article) return holder.replaceChildren(make("p", { role: "alert" }, say("noPage")));
    holder.dataset.title = article.querySelector("h1").textContent;
    article.querySelector("h1").remove();
    for (const link of article.querySelectorAll("a[data-route]")) {
      link.href = link.getAttribute("href").replace(/^[^#]*/, ""); // the game is here already
      link.onclick = () => void (hasPython || byId("panel").close());
    }
    holder.replaceChildren(article);
  }
  byId("panel-title").textContent = holder.dataset.title;
  const heading = section && holder.querySelector(`#${CSS.escape(section)}`); // the table has some of the same ids
  byId("panel-body").scrollTop = heading ? heading.offsetTop - byId("panel-body").offsetTop : 0;
}

export function prepareReader(stylesLoaded) {
  const panel = byId("panel");
  byId("panel-close").onclick = () => panel.close();
  // On pointerdown, so that a selection dragged out of a field does not close it.
  panel.addEventListener("pointerdown", (event) => event.target === panel && panel.close());
  panel.addEventListener("close", () => hasPython || showArticle(""));
  document.addEventListener("click", (event) => {
    const address = !hasPython && articleClicked(event);
    if (!address) return;
    stylesLoaded.finally(() => {
      panel.dataset.size = "wide";
      if (!panel.open) panel.showModal();
      showArticle(address);
    });
  });
}
