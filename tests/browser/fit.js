// Runs in the page, for fit.py: finds whatever is covered, cut off, broken or run together.
const CONTROLS = "button, a, input, select, textarea, summary";
const HOLDERS = "html, button, a, td, th, .plate, .paper, .figures > div, .segments span, .face, #banner";
const ALWAYS_ON_TOP = ".bar > *, #banner, .notice, #result > .paper";
const PIECES = `${ALWAYS_ON_TOP}, .plate, .pile > *, .shown, #trick > *, #slots > *, #pass, #laid-out > *,
  #prompt:not(:empty), #advice button, #next-trick, .aids > *, .near button, #hand .face, #side`;
const NEVER_SCROLL = "#table, .stage, .plate";
const HOME = "html:not([data-large-print]) main:not(:has(.notice)) > #welcome"; // nor this, but on the smallest phone
const PLAIN_SIGNS = ["close", "previous", "next"].map((name) => `[href="#i-${name}"]`).join(); // a tooltip will do
const SELECT_ARROW = 16;
const LEAST_GAP = 6; // between the words of two controls
const LEAST_OF_A_NAME = 2.5; // in em, before its ellipsis
const LEAST_TEXT = 14;
const pen = document.createElement("canvas").getContext("2d");

const hasWrappedAway = (fact) => fact && fact.offsetTop > fact.parentElement.offsetTop + 1;
const isSeen = (part) =>
  part.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
  !part.closest(".unseen, option, textarea *, #flying, .saying") &&
  !hasWrappedAway(part.closest(".facts > *"));
const isBeyond = (inner, outer) => Math.max(outer.left - inner.left, inner.right - outer.right) > 1;
const across = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left);
const down = (one, other) => Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
const nameOf = (part) =>
  `${part.closest("[data-place]")?.dataset.place ?? ""} ${part.id || part.dataset.action || part.className || part.textContent}`;

function* pairs(all) {
  for (let last = 1; last < all.length; last++) for (let first = 0; first < last; first++) yield [all[first], all[last]];
}

function rectangles(text, start = 0, end = text.length) {
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, end);
  return [...range.getClientRects()];
}

class Inspection {
  found = new Set();
  #looks = new Map();

  /** `names` are people's. They can be of any length, so they alone may end in an ellipsis. */
  constructor(names) {
    this.names = names;
    this.top = document.querySelector("dialog[open], #failure:not([hidden])") ?? document.body;
    this.isOver = Boolean(this.top.querySelector("#table:not([hidden]) #result:not([hidden])"));
    this.checkText();
    this.checkControls();
    this.checkPieces();
  }

  tell(fault, text) {
    this.found.add(`${fault}: ${text.trim().slice(0, 50)}`);
  }

  /** A result lies over the table on purpose. */
  all(selector) {
    return [...this.top.querySelectorAll(selector)].filter((part) => this.isOnTop(part) && isSeen(part));
  }

  isOnTop(part) {
    return !this.isOver || !part.closest(".stage") || part.closest(ALWAYS_ON_TOP);
  }

  look(part) {
    if (!this.#looks.has(part)) {
      const { display, overflowX, overflowY } = getComputedStyle(part);
      const isBox = !["contents", "inline"].includes(display);
      const holds = overflowX !== "visible" || part.matches(HOLDERS);
      this.#looks.set(part, isBox && { box: part.getBoundingClientRect(), holds, overflowY });
    }
    return this.#looks.get(part);
  }

  checkText() {
    const lines = [];
    const walker = document.createTreeWalker(this.top, NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode()); ) {
      const part = text.parentElement;
      if (!/\p{L}{2}|\d/u.test(text.data) || part.closest("textarea, .mini, .pile") || !this.isOnTop(part) || !isSeen(part)) continue;
      const boxes = rectangles(text);
      const size = parseFloat(getComputedStyle(part).fontSize);
      if (size < LEAST_TEXT - 0.01 && part.closest(".stage") && !part.closest("svg")) this.tell("too small", text.data);
      if (boxes.length > 1) this.checkWords(text);
      if (!this.names.some((name) => text.data.replace(/ \d$/, "") === name)) lines.push(...boxes.map((box) => this.checkLine(text, box)));
      else if (this.look(part) && part.scrollWidth > part.clientWidth && part.clientWidth < size * LEAST_OF_A_NAME) this.tell("a sliver", text.data);
    }
    lines.sort((one, other) => one.middle - other.middle);
    lines.forEach((line, index) => {
      for (let next = index + 1; lines[next]?.middle - line.middle < line.box.height / 2; next++) this.checkNeighbours(line, lines[next]);
    });
  }

  checkWords(text) {
    if (text.parentElement.closest("code, pre")) return;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{3,}/gu)) {
      const [first, ...others] = rectangles(text, index, index + word.length).filter(({ width }) => width);
      const isHyphenated = text.data[index - 1] === "\u00ad"; // by its translator
      if (!isHyphenated && others.some(({ top }) => top > first.top + 1)) this.tell("broken word", word);
    }
  }

  /** Text may scroll up and down, but never sideways. */
  checkLine(text, box) {
    const middle = box.y + box.height / 2;
    let scroller = null, isOwnBox = true;
    for (let part = text.parentElement; part; part = part.parentElement) {
      const look = this.look(part);
      if (!look) continue;
      if ((isOwnBox || look.holds) && isBeyond(box, look.box)) this.tell("too wide", text.data);
      isOwnBox = false;
      if (look.overflowY === "auto") scroller ??= part;
      if (!scroller && look.overflowY === "hidden" && (middle < look.box.top || middle > look.box.bottom)) this.tell("too tall", text.data);
    }
    const layer = text.parentElement.closest("#editor footer, .onward, .command") ?? scroller;
    return { text, box, middle, layer, control: text.parentElement.closest("button, a:not(p a, li a)") };
  }

  checkNeighbours(one, other) {
    if (one.layer !== other.layer) return;
    const shared = across(one.box, other.box), both = `${one.text.data} | ${other.text.data}`;
    if (shared > 1) this.tell("overlaps", both);
    else if (shared > -LEAST_GAP && one.control && other.control && one.control !== other.control) this.tell("run together", both);
  }

  checkControls() {
    for (const control of this.all(CONTROLS)) {
      const room = (control.closest(".paper") ?? document.body).getBoundingClientRect();
      if (!control.closest("#hand") && isBeyond(control.getBoundingClientRect(), room)) this.tell("pushed out", nameOf(control));
      if (control.options) this.checkChoices(control);
      const isPicture = control.matches("button:has(svg)") && !/\p{L}/u.test(control.innerText);
      if (isPicture && !(control.querySelector(PLAIN_SIGNS) && control.title)) this.tell("no label", control.getAttribute("aria-label") ?? nameOf(control));
    }
  }

  checkChoices(select) {
    const style = getComputedStyle(select);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = select.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - SELECT_ARROW;
    for (const { text } of select.options) if (pen.measureText(text).width > room + 1) this.tell("too wide a choice", text);
  }

  checkPieces() {
    const pieces = this.all(this.top === document.body ? PIECES : ".notice")
      .map((part) => ({ part, box: part.getBoundingClientRect(), group: part.closest("#hand, #laid-out, .pile") }))
      .filter(({ box }) => box.width > 0);
    for (const { part, box } of pieces) {
      if (Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -0.5) this.tell("cut off", nameOf(part));
    }
    for (const [one, other] of pairs(pieces)) {
      const isShared = Math.min(across(one.box, other.box), down(one.box, other.box)) > 1;
      if (isShared && !(one.group && one.group === other.group)) this.tell("covers", `${nameOf(one.part)} | ${nameOf(other.part)}`);
    }
    for (const part of this.all(innerWidth > 320 ? `${NEVER_SCROLL}, ${HOME}` : NEVER_SCROLL)) {
      if (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1) this.tell("overflows", nameOf(part));
    }
  }
}

/** The page's markup, less whatever cannot be seen. */
function copyOfPage() {
  const body = document.body.cloneNode(true);
  const unseen = ["script", "#speech", "dialog:not([open])", "main > [hidden]", ...(body.querySelector("dialog[open]") ? ["main"] : [])];
  for (const part of body.querySelectorAll(unseen.join())) part.remove();
  const attributes = (part) => [...part.attributes].filter(({ name }) => name !== "style").map(({ name, value }) => [name, value]);
  return {
    isGame: Boolean(document.getElementById("site")),
    isScreen: !body.querySelector("dialog[open]"),
    root: attributes(document.documentElement),
    body: attributes(body),
    html: body.innerHTML,
  };
}

function show({ root, body, html }) {
  for (const [part, attributes] of [[document.documentElement, root], [document.body, body]]) {
    for (const name of part.getAttributeNames()) part.removeAttribute(name);
    for (const [name, value] of attributes) part.setAttribute(name, value);
  }
  document.body.innerHTML = html;
  const dialog = document.querySelector("dialog[open]");
  dialog?.removeAttribute("open");
  dialog?.showModal();
}

/** What `measure` finds in each copy, in each size of print. In one task, so that nothing is painted. */
function inEach(copies, measure) {
  const found = copies.map((copy) => {
    show(copy);
    const usual = measure();
    document.documentElement.toggleAttribute("data-large-print", true);
    return [usual, measure()];
  });
  document.body.replaceChildren();
  return found;
}
