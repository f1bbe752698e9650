// Runs in the page, for reading.py.
const LABELS = ["aria-label", "aria-description", "title", "placeholder", "alt", "data-tag", "data-played"];

/** All that can be read, heard or copied, but for code and what is marked as another language. */
function texts() {
  const parts = [...document.body.querySelectorAll(":not(script, style, template, noscript, code)")]
    .filter((part) => !part.closest("[hidden], #snippet, dialog:not([open]), [lang]:not(html)"));
  const own = (part) => [...part.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
  const said = (part) => [...own(part), ...LABELS.map((name) => part.getAttribute(name)), part.readOnly && part.value];
  return [document.title, ...parts.flatMap(said)].filter(Boolean);
}
