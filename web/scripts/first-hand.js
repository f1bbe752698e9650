// While Python loads, a first visit can already choose its pass, which needs no rules.
// The engine then deals the same cards from the same key, and takes over the choice.
import { byId, isFramed, make } from "./dom.js";
import { keepHand, readKeptHand } from "./kept-hand.js";
import { say } from "./notices.js";
import { formerPrefixes, local, prefix, readJson } from "./storage.js";

// Any other stored setting might be a rule that changes the deal or the pass, such as a kitty.
const HARMLESS_SETTINGS = `target levels names characters pace theme back four_colour plain_deck sound tracker auto_play auto_finish
  wait_after_trick letter_keys one_tap hide_points large_print reactions language`.split(/\s+/);
const codeOf = (card) => "23456789TJQKA"[card % 13] + "CDHS"[Math.floor(card / 13)];
const HOME = "#/home";
export const isAtHome = () => location.hash === HOME;
export const isAtTable = () => /^(#\/?)?$/.test(location.hash);
let firstHand = null;
let isResumed = false;
let isShown = false;

/** `shuffled_deal` of hearts/game/deal.py, as far as seat 0. */
async function dealFirstHand(key) {
  const deck = [...Array(52).keys()];
  for (let last = 51, block = 0; last; block++) {
    for (const byte of new Uint8Array(await crypto.subtle.digest("SHA-256", Uint8Array.of(0, 0, 0, block, ...key)))) {
      if (!last || byte >= 256 - (256 % (last + 1))) continue;
      const pick = byte % (last + 1);
      [deck[last], deck[pick]] = [deck[pick], deck[last]];
      last--;
    }
  }
  return deck.slice(0, 13);
}

/** As hearts/table/card_order.py lays them out. */
function inOrder(cards) {
  const bySuit = (suit) => cards.sort((a, b) => a - b).filter((card) => codeOf(card)[1] === suit);
  const held = [..."CDSH"].filter((suit) => bySuit(suit).length).join("");
  return [...({ CSH: "CHS", CDH: "DCH" }[held] ?? held)].flatMap(bySuit);
}

/** As `row_starts` there, for thirteen cards in two rows of up to `most`. */
function rowStarts(cards, most) {
  const isBetweenSuits = (start) => codeOf(cards[start - 1])[1] !== codeOf(cards[start])[1];
  return `${(most > 7 ? [7, 6, 8, 5] : [7, 6]).find(isBetweenSuits) ?? 7} 13`;
}

/** Where a key leads from `index`, as `neighbour` in web/page/table/keyboard.py. */
function neighbour(cards, index, key) {
  const suits = cards.map((card) => codeOf(card)[1]);
  const held = [...new Set(suits)];
  const suitAt = (step) => suits.indexOf(held.at((held.indexOf(suits[index]) + step) % held.length));
  const last = cards.length - 1;
  return { Home: 0, End: last, ArrowLeft: index ? index - 1 : last, ArrowRight: index < last ? index + 1 : 0, ArrowUp: suitAt(-1), ArrowDown: suitAt(1) }[key];
}

const hasSaves = () => formerPrefixes.length || Object.keys(local ?? {}).some((key) => key.startsWith(`${prefix}save:`));

/** Whether this address leads to the player's own game, with the standard deal and pass. */
function isStandard() {
  const settings = Object.keys(readJson("settings")?.values ?? {});
  const isPlain = !new URLSearchParams(location.search).has("variant") && settings.every((key) => HARMLESS_SETTINGS.includes(key));
  return Boolean(crypto.subtle) && isPlain && (isAtTable() || isAtHome());
}

/** Take up the hand of an earlier visit that ended before Python came. Gives it, or null. */
export function resumeFirstHand() {
  firstHand = isStandard() ? readKeptHand() : null;
  isResumed = Boolean(firstHand);
  return firstHand;
}

export const canDealFirstHand = () => isResumed || (isStandard() && !hasSaves());
export const isFirstHandSavedAtHome = () => Boolean(firstHand) && isAtHome() && hasSaves();

/** Leave the home screen one step back in the tab's history, as web/page/location.py does. */
function keepHomeBehind() {
  const depth = history.state?.depth ?? 0;
  const table = isAtHome() ? "#/" : location.href;
  if (isFramed) return isAtHome() && location.replace(table);
  if (depth && !isAtHome()) return;
  history.replaceState({ depth }, "", HOME);
  history.pushState({ depth: depth + 1 }, "", table);
}

/** Put the hand aside, for the home screen. */
export function hideFirstHand() {
  isShown = false;
  byId("next-game").append(document.querySelector(".loading"));
  byId("pass").removeAttribute("data-action");
  Object.assign(byId("start"), { textContent: say("carryOn") }).dataset.action = "continue";
  byId("table").hidden = true;
  byId("welcome").hidden = false;
  document.body.dataset.phase = "loading";
}

export async function showFirstHand(prepareFaces, level) {
  const seed = new URLSearchParams(location.search).get("seed") ?? "";
  const isSeeded = seed && [...seed].length <= 200;
  const state = firstHand ?? { key: isSeeded ? [] : [...crypto.getRandomValues(new Uint8Array(32))], chosen: [], has_passed: false, level };
  const cards = inOrder(await dealFirstHand(isSeeded ? new TextEncoder().encode(`hearts-deal:0:${seed}`) : state.key));
  await prepareFaces(cards.map(codeOf));
  if (document.body.dataset.mode || isShown) return; // Python was quicker
  [firstHand, isShown] = [Object.assign(state, { level }), true];
  keepHomeBehind();
  const buttons = cards.map((card) => {
    const button = make("button", { onclick: () => choose(card), onkeydown: (event) => moveFocus(card, event) }, faceOf(card));
    button.dataset.card = codeOf(card);
    button.setAttribute("aria-label", say("cards").split(",")[card]);
    return button;
  });

  function choose(card) {
    if (state.has_passed) return;
    if (state.chosen.includes(card)) state.chosen = state.chosen.filter((other) => other !== card);
    else if (state.chosen.length < 3) state.chosen.push(card);
    draw();
  }

  function moveFocus(card, event) {
    const goal = buttons[neighbour(cards, cards.indexOf(card), event.key)];
    if (!goal || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    goal.focus({ preventScroll: true });
  }

  function draw() {
    keepHand(state);
    const { chosen, has_passed: hasPassed } = state;
    buttons.forEach((button, index) => {
      button.setAttribute("aria-pressed", chosen.includes(cards[index]));
      button.setAttribute("aria-disabled", hasPassed);
    });
    const shown = cards.filter((card) => chosen.includes(card));
    byId("slots").replaceChildren(...[0, 1, 2].map((index) => (index in shown ? faceOf(shown[index]) : make("span"))));
    byId("pass").setAttribute("aria-disabled", hasPassed || chosen.length < 3);
    byId("pass").removeAttribute("data-action");
    if (!hasPassed) byId("pass").dataset.action = "continue";
    byId("prompt").replaceChildren(say(hasPassed ? "passKept" : "choosePass"));
    if (hasPassed) byId("prompt").append(document.querySelector(".loading"));
    document.body.dataset.phase = byId("table").dataset.state = hasPassed ? "waiting" : "passing";
  }

  byId("pass").onclick = () => state.chosen.length === 3 && !state.has_passed && ((state.has_passed = true), draw());
  byId("pass").lastChild.textContent = say("passLeft");
  byId("hand").replaceChildren(...buttons);
  Object.assign(byId("hand").dataset, { count: 13, narrow: rowStarts(cards, 7), phone: rowStarts(cards, 8), wide: "13 13" });
  Object.assign(byId("table").dataset, { direction: "left", early: "" });
  byId("start").removeAttribute("data-action");
  byId("welcome").hidden = true;
  byId("table").hidden = byId("passing").hidden = false;
  draw();
  if (document.hasFocus()) buttons[0].focus({ preventScroll: true });
}

function faceOf(card) {
  const face = make("span", { className: "face" });
  face.dataset.face = codeOf(card);
  return face;
}

/** As JSON: the deal's key, if it has no seed, and what was chosen. */
export function takeFirstHand() {
  byId("pass").onclick = null;
  delete byId("table").dataset.early;
  const wasTakenInAnotherTab = isResumed && !readKeptHand() && hasSaves();
  return JSON.stringify(wasTakenInAnotherTab ? null : firstHand);
}
