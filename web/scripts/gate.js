// Inside the page, for when its other files cannot speak. Old syntax on purpose: this must run in the
// browsers that it turns away.
import { firstOffered } from "./language-choice.js";

(function () {
  var REFRESH_MS = 20000;
  var byId = document.getElementById.bind(document);
  var root = document.documentElement;
  var readSite = function () { return JSON.parse(byId("site").textContent); }; // a language changes it
  var site = readSite();

  function storedLanguage() {
    // As `prefix` in storage.js.
    var folder = location.pathname.replace(/\/index\.html$/, "/").replace(/(\/[^/.]+)$/, "$1/");
    try {
      return JSON.parse(localStorage["hearts:" + (site.storage ? "@" + site.storage : folder) + ":settings"]).values.language;
    } catch (none) {}
  }

  var wishes = [new URLSearchParams(location.search).get("lang"), storedLanguage()];
  var script = site.files[(root.dataset.language = firstOffered(site.languages, wishes)) + ".js"];
  if (script) {
    // Written, so that it runs before the loader. Until then, English is not shown.
    root.hidden = true;
    document.write('<script src="' + script.path + '"><\/script>');
  }

  function fail(title, text) {
    byId("failure-title").textContent = site.words[title];
    byId("failure-text").textContent = site.words[text];
    byId("welcome").hidden = true;
    byId("failure").hidden = false;
  }

  document.addEventListener("DOMContentLoaded", function () {
    root.hidden = false;
    site = readSite();
  });

  // The last two came with the versions in OLDEST_BROWSERS of hearts/site/bundler.py.
  var modern =
    typeof WebAssembly === "object" && WebAssembly.Tag &&
    window.DecompressionStream && window.HTMLDialogElement && window.structuredClone &&
    window.CSS && CSS.supports("width", "1cqw") && CSS.supports("selector(:has(a))") &&
    CSS.supports("selector(&)") && CSS.registerProperty;
  if (!modern) {
    byId("retry").hidden = true;
    return fail("tooOld", "versionsNeeded");
  }

  // An error page in the browser's cache, under a file's address, would outlast every reload.
  function refresh(name) {
    var path = site.files[name].path;
    if (!path || /\.html$/.test(path)) return;
    return fetch(path, { cache: "only-if-cached", mode: "same-origin" }).then(function (kept) {
      var isWrong = !kept.ok || /html/.test(kept.headers.get("Content-Type"));
      if (isWrong) return fetch(path, { cache: "reload" }).then(function (fresh) { return fresh.blob(); });
    });
  }

  byId("retry").onclick = function () {
    var reload = function () { location.reload(); };
    byId("retry").disabled = true;
    setTimeout(reload, REFRESH_MS);
    Promise.allSettled(Object.keys(site.files).map(refresh)).then(reload);
  };

  // The loader runs before this event, and shows that it has. A portal's page is a sheet with no rules.
  document.addEventListener("DOMContentLoaded", function () {
    var link = document.querySelector("link[rel=stylesheet]");
    var isStyled = true;
    try {
      isStyled = !site.worker || link.sheet.cssRules.length > 0;
    } catch (unreadable) {
      isStyled = false;
    }
    if (!isStyled || !root.hasAttribute("data-started")) fail("notLoaded", "savedIsSafe");
  });
})();
