/** `rules.html#moon` for any link to it, since a host may have rewritten that as `/fr/rules#moon`. Old syntax, for language.js. */
export function pageName(href) {
  return href.replace(/^[^#]*\//, "").replace(/(\.html)?(#|$)/, ".html$2");
}
