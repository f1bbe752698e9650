// Registers the service worker, and switches to a new release only between hands.
import { isFramed, onPhase, site } from "./dom.js";
import { notify, say } from "./notices.js";

const BETWEEN_HANDS = ["welcome", "hand-over", "game-over"];
const AFTER_FIRST_CARD_MS = 2000;

function tellNoCopy(why) {
  document.body.dataset.offline = "failed";
  if (!isFramed) notify("offline", say(why), [], 12);
}

// A reload would also interrupt the other people at a shared table.
const canSwitch = () => BETWEEN_HANDS.includes(document.body.dataset.phase) && !document.body.hasAttribute("data-shared");

function switchTo(worker) {
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  worker.postMessage("take-over");
}

function watch(registration) {
  const offer = () => {
    const text = registration.waiting && registration.active && canSwitch() && !isFramed ? say("newVersion") : "";
    notify("update", text, [[say("update"), "update"]]);
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
  onPhase(offer);
  document.addEventListener("click", ({ target }) => {
    if (target.dataset?.action === "update") registration.waiting ? switchTo(registration.waiting) : location.reload();
  });
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

/** Whether it takes charge. One that could not store every file is dropped. */
const activates = (worker) =>
  new Promise((resolve) => {
    const check = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state === "activated");
    worker.addEventListener("statechange", check);
    check();
  });

/** Whether the worker holds every file of this language, after replacing any that the browser has evicted. */
const isWhole = (worker) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ keep: site.folder });
    worker.postMessage("check", [port2]);
  });

export async function prepareOffline() {
  if (!site.worker) return;
  try {
    const scope = new URL(".", location.href).href;
    const found = await navigator.serviceWorker.getRegistration();
    const known = found?.scope === scope && found.active ? found : null;
    if (known?.waiting && canSwitch() && !isFramed) return switchTo(known.waiting);
    if (!known) await new Promise((resolve) => setTimeout(resolve, AFTER_FIRST_CARD_MS));
    const registration = known ?? (await navigator.serviceWorker.register(site.worker));
    if (!registration) return; // switched off by whoever drives this browser
    watch(registration);
    known?.update().catch(() => {});
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    if (!(await activates(worker)) || !(await isWhole(worker))) return tellNoCopy("notStored");
    document.body.dataset.offline = "ready";
  } catch {
    tellNoCopy(isSecureContext ? "notStored" : "notSecure");
  }
}
