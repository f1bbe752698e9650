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
    span { order: 1; padding: 13px 44px; border-radius: 99px; font-weight: 700; color: #2a2006; background: #f4c556; }`;
  const poster = `<button><div aria-hidden="true">${hero}</div><span></span> <b></b></button>`;

  customElements.define("hearts-game", class extends HTMLElement {
    static observedAttributes = ["lang"];
    #frame;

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
      root.innerHTML = poster;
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
      [button.children[1].textContent, button.children[2].textContent] = posters[button.lang];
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
      this.#frame = Object.assign(document.createElement("iframe"), { name: "hearts-game", title: this.shadowRoot.querySelector("b").textContent, allow, src: address });
      this.shadowRoot.replaceChildren(this.#frame);
      this.#frame.focus({ preventScroll: true }); // from the poster, which has just had it
    }
  });
})();
