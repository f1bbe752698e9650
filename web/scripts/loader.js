// The page's one script: it shows what it can at once, starts Python, and lends it a few services.
import { byId, isFramed, make, site } from "./dom.js";
import { canDealFirstHand, hideFirstHand, isAtHome, isAtTable, isFirstHandSavedAtHome, resumeFirstHand, showFirstHand, takeFirstHand } from "./first-hand.js";
import { forgetKeptHand } from "./kept-hand.js";
import { fail, hasFailed, notify, say } from "./notices.js";
import { prepareOffline } from "./offline.js";
import { importModule, loadStyles } from "./parts.js";
import { install, startPython } from "./python.js";
import { articleClicked, earlyArticle, prepareReader, showArticle } from "./reader.js";
import { askToPersist, copy, download, downloadPicture, pathTo, timers } from "./services.js";
import { databaseAt } from "./database.js";
import { formerPrefixes, local, prefix, readPicture, writePicture } from "./storage.js";
import { guardTaps, noteTapping } from "./taps.js";
import { prepareWelcome, showLevels, showProgress, takeWishes, wishFor, wishForLevel } from "./welcome.js";

const SLOW_START_MS = 45000;
const DECK = [..."QKJAT98765432"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
const root = document.documentElement;
const isLoading = () => document.body.dataset.phase === "loading";

/** A face's picture is parsed when first used. Several in one task would drop frames, and stall downloads. */
async function warmFaces(faces) {
  const probe = make("span", { className: "unseen face" });
  for (const face of faces) {
    await new Promise((resolve) => setTimeout(resolve));
    probe.dataset.face = face;
    document.body.appendChild(probe).getBoundingClientRect();
    probe.remove();
  }
}

function showPicture() {
  const html = isAtTable() && readPicture(); // any other address leads elsewhere
  if (!html) return;
  const picture = make("template", { innerHTML: html }).content.firstChild;
  picture.inert = true;
  picture.querySelector("#prompt").textContent = say("resuming");
  byId("table").replaceWith(picture);
  byId("welcome").hidden = true;
  byId("start").removeAttribute("data-action");
  picture.hidden = true;
  return async () => {
    await warmFaces([...picture.querySelectorAll("[data-face]")].map(({ dataset }) => dataset.face));
    if (isLoading()) picture.hidden = false;
  };
}

function keepPicture() {
  let timer;
  const write = () => hasFailed() || writePicture(byId("table"));
  const writeSoon = () => (clearTimeout(timer), (timer = setTimeout(write, 400)));
  new MutationObserver(writeSoon).observe(byId("table"), { subtree: true, childList: true, attributes: true });
  addEventListener("pagehide", write);
  writeSoon();
}

/** The hand that was dealt early is kept until this address has a saved game: that one, or another. */
function forgetHandOnceSaved() {
  const check = () => !hasFailed() && (byId("table").hasAttribute("data-saved") || isFirstHandSavedAtHome()) && forgetKeptHand();
  new MutationObserver(check).observe(byId("table"), { attributeFilter: ["data-saved"] });
  check();
}

async function load() {
  const styles = loadStyles("table.css");
  guardTaps();
  noteTapping();
  const kept = resumeFirstHand();
  const dealsEarly = canDealFirstHand();
  let dealing;
  prepareWelcome((level) => (dealing = dealsEarly && styles.then(() => showFirstHand(warmFaces, level), () => {})));
  if (kept) wishForLevel(kept.level);
  const revealPicture = showPicture();
  styles.then(revealPicture, () => {});
  prepareReader(styles);
  if (root.dataset.language !== root.lang) notify("language", say("noLanguage"), [[say("tryAgain"), "reload"]]);
  const followAddress = () => {
    if (document.body.dataset.mode || hasFailed()) return;
    if (isAtTable()) wishFor("continue");
    else if (isAtHome()) (wishFor(""), hideFirstHand());
  };
  addEventListener("popstate", () => (dealing || kept) && followAddress());
  if (kept) followAddress();
  else if (isFramed && window.name === "hearts-game") wishFor("continue"); // the reader has pressed play

  const facts = {
    address: location.href.replace(/[?#].*/, ""),
    ...{ release: site.release, relays: site.relays, lobby: site.lobby, articles: site.articles, languages: site.languages, folder: site.folder },
    ...{ is_single_file: !site.worker, is_framed: isFramed, keeps_data: Boolean(local) },
  };
  const services = {
    ...{ local, prefix, formerPrefixes, databaseAt, takeFirstHand, install, fail, hasFailed, styles },
    ...{ timers, download, downloadPicture, pathTo, copy, askToPersist },
    ...{ importModule, loadStyles, facts: JSON.stringify(facts), relays: site.relays },
    ...{ isTranslated: Boolean(site.folder), locale: navigator.languages.find((tag) => tag.split("-")[0] === root.lang) ?? root.lang },
    ...{ isFramed, tellParent: (message) => parent.postMessage(message, "*") },
    ...{ showArticle, articleClicked, showLevels, takeWishes: () => [...takeWishes(), earlyArticle()] },
  };
  let slow;
  const onProgress = (share) => {
    showProgress(share);
    clearTimeout(slow);
    slow = setTimeout(() => notify("slow", say("slow"), [[say("tryAgain"), "reload"]]), SLOW_START_MS);
  };
  document.addEventListener("click", ({ target }) => target.dataset?.action === "reload" && location.reload());
  try {
    onProgress(0);
    // The cards come first: the runtime would take the whole line, and then the processor.
    if (dealsEarly) await styles.then(() => dealing);
    await Promise.all([styles, startPython("from page.main import start\nawait start()", services, onProgress)]);
    if (!document.body.dataset.mode) throw new Error("Python ended without starting the game");
  } catch (error) {
    return fail("notLoaded", error?.message ?? String(error));
  } finally {
    clearTimeout(slow);
    notify("slow", "");
  }
  keepPicture();
  forgetHandOnceSaved();
  warmFaces(DECK); // any earlier, it would hold up Python
  prepareOffline();
}

root.dataset.started = ""; // for gate.js
if (!hasFailed()) load();
