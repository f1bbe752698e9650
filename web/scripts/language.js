// Turns the English page into one language's, before the loader reads it. Old syntax, as in gate.js.
import { json } from "./from-build.json";
import { pageName } from "./page-name.js";

var language = JSON.parse(json);
var root = document.documentElement;

function translated(text) {
  return Object.prototype.hasOwnProperty.call(language.texts, text) ? language.texts[text] : text;
}

function each(selector, change) {
  [].forEach.call(document.querySelectorAll(selector), change);
}

// The single file holds every language's copy of this script.
if (root.dataset.language === language.code) {
  var data = document.getElementById("site");
  var site = JSON.parse(data.textContent);
  Object.assign(site.files, language.files);
  data.textContent = JSON.stringify(Object.assign(site, { words: language.words, folder: language.code + "/" }));

  each("title, main *", function (element) {
    if (element.childNodes.length === 1 && element.firstChild.nodeType === 3) element.textContent = translated(element.textContent);
  });
  each("[aria-label]", function (element) { element.setAttribute("aria-label", translated(element.getAttribute("aria-label"))); });
  each("[title]", function (element) { element.title = translated(element.title); });
  each("meta[name=description]", function (element) { element.content = translated(element.content); });
  each("a[data-article]", function (element) { element.setAttribute("href", site.folder + pageName(element.getAttribute("href"))); });
  each("link[rel=manifest]", function (element) { element.setAttribute("href", site.folder + "manifest.json"); });

  if (language.indices && document.adoptedStyleSheets) {
    var sheet = new CSSStyleSheet();
    sheet.replaceSync(language.indices);
    document.adoptedStyleSheets = [sheet];
  }
  root.lang = language.code;
  root.hidden = false;
}
