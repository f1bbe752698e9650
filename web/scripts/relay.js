// Carries sealed texts between the pages that share a secret, through every broker at once.
import { Broker } from "./relay-broker.js";
import { keyFor, nonceOf, seal, unseal } from "./relay-cipher.js";
import { claimSeat, stayAwake } from "./relay-tab.js";

const REMEMBERED = 256;

/** Runs tasks one after another, since WebCrypto may finish them in any order. */
function inOrder() {
  let last = Promise.resolve();
  return (task) => (last = last.then(task).catch(() => {})); // what cannot be opened is dropped
}

/**
 * `settings` is JSON: `relays`, `topic`, `secret`, and the `largest` message and `most` messages a second to accept.
 * `onStatus(state)` gets "connecting", "up" or "down".
 */
async function openRelay(mqtt, settings, onText, onStatus, onSent) {
  const { relays, topic, secret, largest, most } = JSON.parse(settings);
  const key = await keyFor(secret);
  const closing = new AbortController();
  const { signal } = closing;
  const [incoming, outgoing] = [inOrder(), inOrder()];

  const nonces = new Set(); // of recent messages: each broker delivers a copy, also to the sender
  function remember(envelope) {
    nonces.add(nonceOf(envelope));
    if (nonces.size > REMEMBERED) nonces.delete(nonces.values().next().value);
  }

  let [second, count] = [0, 0];
  function receive(envelope) {
    if (envelope.length > largest || nonces.has(nonceOf(envelope))) return;
    const now = Math.floor(performance.now() / 1000);
    [second, count] = [now, now === second ? count + 1 : 1];
    if (count > most) return;
    incoming(async () => {
      if (nonces.has(nonceOf(envelope))) return;
      const text = await unseal(key, envelope);
      remember(envelope);
      if (!signal.aborted) onText(text);
    });
  }

  function tellStatus() {
    const isDown = brokers.every((broker) => broker.hasFailed);
    if (!signal.aborted) onStatus(brokers.some((broker) => broker.isUp) ? "up" : isDown ? "down" : "connecting");
  }

  const brokers = relays.map((url) => new Broker(mqtt, url, topic, receive, tellStatus));
  const probe = () => document.hidden || brokers.forEach((broker) => broker.probe());
  document.addEventListener("visibilitychange", probe, { signal });
  addEventListener("online", probe, { signal });
  stayAwake(signal);

  return {
    send(text) {
      const sealing = seal(key, text); // at once and side by side, but published in order
      outgoing(async () => {
        const envelope = await sealing;
        remember(envelope);
        for (const broker of brokers) broker.publish(topic, envelope);
      });
    },
    flush: () => void outgoing(() => signal.aborted || onSent()),
    close() {
      closing.abort();
      outgoing(() => brokers.forEach((broker) => broker.close()));
    },
  };
}

/** A QR code's size and its SVG path, as JSON. `library` is on its way. */
async function outline(library, text) {
  const { size, data } = (await library).encode(text, { border: 0 });
  const runs = (row, y) => [...row.map(Number).join("").matchAll(/1+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`);
  return JSON.stringify([size, data.flatMap(runs).join("")]);
}

/** Whether the share sheet opened, even if nothing was chosen from it. */
const share = (title, url) => navigator.share({ title, url }).then(() => true, (error) => error.name === "AbortError");

export { claimSeat, openRelay, outline, share };
