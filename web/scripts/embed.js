// <hearts-game level="hard" target="50">: a poster that becomes the game when it is pressed.
import { allow, hero, posters } from "./from-build.json";
import { firstOffered } from "./language-choice.js";

(() => {
  if (customElements.get("hearts-game")) return;
  const game = new URL(".", document.currentScript.src);
  const OPTIONS = ["level", "target", "variant", "seed", "pace", "theme", "slot", "lang"];
  const styles = `
    :host { display: block; width: 100%; container-type: inline-size; }
    :host([hidden]) { display: none; }
    button, iframe { display: block; box-sizing: border-box; width: 100%; border: 0; border-radius: 12px;
      height: clamp(450px, 68cqw, 760px); background: radial-gradient(#1b7450, #093525); }
    @container (width < 590px) { button, iframe { height: clamp(580px, 160cqw, 660px); } }
    button { display: grid; gap: 14px; place-content: center; justify-items: center; cursor: pointer;
      font: 16px system-ui, sans-serif; color: #f6f3e8; }
    div { display: grid; margin-bottom: 14px; }
    svg { grid-area: 1 / 1; width: 92px; border-radius: 7px; background: #fffefa;
      box-shadow: 0 0 0 1px #0002, 0 6px 18px #0005; transform-origin: 50% 170%; }
    svg:first-child { rotate: -15deg; }
    svg:last-child { rotate: 15deg; }
    b { font: 600 min(52px, 14cqw)/1 "Iowan Old Style", Palatino, Georgia, serif; }
    q { max-width: 30em; font-size: min(22px, 5cqw); font-weight: 600; quotes: none; overflow-wrap: anywhere; }
    p { display: flex; flex-wrap: wrap; gap: 4px; justify-content: center; margin: 0 0 14px; }
    i { width: 1.7em; padding: 0.35em 0; border-radius: 6px; font: 700 min(26px, 5.5cqw)/1.1 system-ui, sans-serif;
      white-space: pre; color: #1b1d24; background: #fffefa; }
    i.D, i.H { color: #c8202f; }
    span { order: 1; padding: 13px 44px; border-radius: 99px; font-weight: 700; color: #2a2006; background: #f4c556; }`;
  const poster = `<div aria-hidden="true">${hero}</div><span></span> <b></b>`;

  /** The cards held, the cards on the table and the question, from the head of a study's link. */
  function firstStep(link) {
    try {
      const head = link.slice(0, 2000).replace(/-/g, "+").replace(/_/g, "/");
      const bytes = Uint8Array.from(atob(head), (letter) => letter.charCodeAt(0));
      const text = new TextDecoder().decode(bytes.subarray(3, 3 + bytes[1] * 256 + bytes[2]));
      return bytes[0] === 1 ? /^([\w ]*)\n([\w ]*)\n(.*)$/s.exec(text)?.slice(1) : undefined;
    } catch {
      return undefined; // the game itself says what is wrong with the link
    }
  }

  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  function cardRow(codes) {
    const row = make("p");
    for (const [rank, suit] of codes.match(/\w[CDHS]/g) ?? []) {
      const textContent = `${rank === "T" ? 10 : rank}\n${"♣♦♥♠"["CDHS".indexOf(suit)]}\ufe0e`;
      row.append(make("i", { className: suit, textContent }));
    }
    return row;
  }

  customElements.define("hearts-game", class extends HTMLElement {
    static observedAttributes = ["lang", "study"];
    #frame;
    #title;

    #relay = ({ source, data }) => {
      if (!source || source !== this.#frame?.contentWindow || data?.from !== "hearts") return;
      this.dispatchEvent(new CustomEvent(data.type, { detail: data.detail, bubbles: true, composed: true }));
    };

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      const sheet = new CSSStyleSheet(); // unlike a <style>, allowed by a strict page's policy
      sheet.replaceSync(styles);
      root.adoptedStyleSheets = [sheet];
      root.innerHTML = "<button></button>";
      root.firstChild.addEventListener("click", () => this.#play());
    }

    connectedCallback() {
      addEventListener("message", this.#relay);
      this.attributeChangedCallback();
    }

    attributeChangedCallback() {
      const button = this.shadowRoot.querySelector("button");
      if (!button) return;
      button.lang = firstOffered(posters, [this.lang]);
      button.innerHTML = poster;
      const [action, title] = posters[button.lang];
      button.children[1].textContent = action;
      button.children[2].textContent = this.#title = title;
      const [held, trick, question] = firstStep(this.#study()) ?? [];
      if (held === undefined) return;
      button.replaceChildren(make("q", { textContent: question }), cardRow(trick), cardRow(held), button.children[1]);
    }

    #study() {
      return (this.getAttribute("study") ?? "").replace(/^.*study=|\s/g, "");
    }

    disconnectedCallback() {
      removeEventListener("message", this.#relay);
    }

    #query() {
      const given = OPTIONS.filter((name) => this.hasAttribute(name));
      return new URLSearchParams(given.map((name) => [name, this.getAttribute(name)]));
    }

    #play() {
      const address = new URL("index.html", game);
      const query = this.#query();
      // Each element on a page has its own saved game.
      const place = [...document.querySelectorAll("hearts-game")].indexOf(this);
      if (!query.has("slot") && place > 0) query.set("slot", `embed-${place + 1}`);
      address.search = query;
      if (this.hasAttribute("position")) address.hash = `game=${this.getAttribute("position")}`;
      if (this.#study()) address.hash = `study=${this.#study()}`;
      this.#frame = make("iframe", { name: "hearts-game", title: this.#title, allow, src: address });
      this.shadowRoot.replaceChildren(this.#frame);
      this.#frame.focus({ preventScroll: true }); // from the poster, which has just had it
    }
  });
})();
