// Old syntax on purpose: this must run in the browsers that it turns away.
(function () {
  var modern =
    typeof WebAssembly === "object" && WebAssembly.Tag &&
    window.DecompressionStream && window.HTMLDialogElement && window.structuredClone &&
    window.CSS && CSS.supports("width", "1cqw") && CSS.supports("selector(:has(a))");
  if (modern) return;
  document.getElementById("failure-title").textContent = "This browser is too old for Hearts";
  document.getElementById("failure-text").textContent =
    "Hearts needs WebAssembly and a recent Chrome, Edge, Firefox or Safari. " +
    "Please update your browser, or switch WebAssembly on if it has been turned off.";
  document.getElementById("retry").hidden = document.getElementById("welcome").hidden = true;
  document.getElementById("failure").hidden = false;
})();
