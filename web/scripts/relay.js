// Carries sealed texts between a host and its guests, through every broker at once.
// The build puts the other relay-*.js files in front of this one, as one module.
const MAX_ENVELOPE = 32000;
const REMEMBERED = 64;

function remember(map, key, value) {
  map.set(key, value);
  if (map.size > REMEMBERED) map.delete(map.keys().next().value);
}

/** Runs tasks one after another, since WebCrypto may finish them in any order. */
function inOrder() {
  let last = Promise.resolve();
  return (task) => (last = last.then(task).catch(() => {})); // what cannot be opened is dropped
}

/**
 * `settings` is JSON: `relays`, `table`, `secret`, `keys`, and for a guest `hostKey`.
 * `onStatus(state, isFresh)` gets "connecting", "up" or "down", and whether a broker just came up.
 */
async function openRelay(mqtt, settings, onText, onStatus) {
  const { relays, table, secret, keys, hostKey } = JSON.parse(settings);
  const isHost = !hostKey;
  const privateKey = await importKeys(keys);
  const ownKey = publicKeyOf(keys);
  const topicOf = async (key) => `hearts/${table}/${key ? await fingerprint(key) : "host"}`;

  const peers = new Map();
  async function peerFor(name) {
    if (peers.has(name)) return peers.get(name);
    const key = fromHex(isHost ? name : hostKey);
    const { toHost, toGuest } = await agree(privateKey, key, fromHex(secret));
    const [sending, receiving] = isHost ? [toGuest, toHost] : [toHost, toGuest];
    return { sending, receiving, topic: await topicOf(isHost && key) };
  }

  const closing = new AbortController();
  const { signal } = closing;
  const [incoming, outgoing] = [inOrder(), inOrder()];
  const nonces = new Map(); // of recent messages: each broker delivers its own copy
  async function receive(envelope) {
    const parts = envelope.length <= MAX_ENVELOPE && partsOf(envelope, isHost);
    if (!parts || nonces.has(toHex(parts.iv))) return;
    const name = isHost ? toHex(parts.senderKey) : "host";
    const peer = await peerFor(name);
    const text = await unseal(peer.receiving, parts);
    remember(peers, name, peer);
    remember(nonces, toHex(parts.iv));
    if (!signal.aborted) onText(name, text);
  }

  function tellStatus(isFresh) {
    const isDown = brokers.every((broker) => broker.hasFailed);
    if (!signal.aborted) onStatus(brokers.some((broker) => broker.isUp) ? "up" : isDown ? "down" : "connecting", isFresh);
  }

  const inbox = await topicOf(!isHost && ownKey);
  const brokers = relays.map((url) => new Broker(mqtt, url, inbox, (data) => incoming(() => receive(data)), tellStatus));
  const probe = () => document.hidden || brokers.forEach((broker) => broker.probe());
  document.addEventListener("visibilitychange", probe, { signal });
  addEventListener("online", probe, { signal });
  stayAwake(signal);

  return {
    send(name, text) {
      // Sealed at once and side by side, but published in order.
      const sealFor = async (peer) => {
        remember(peers, name, peer);
        return [peer.topic, await seal(peer.sending, isHost ? [] : ownKey, text)];
      };
      const sealing = peers.has(name) ? sealFor(peers.get(name)) : peerFor(name).then(sealFor);
      sealing.catch(() => {});
      outgoing(async () => {
        const [topic, envelope] = await sealing;
        for (const broker of brokers) broker.publish(topic, envelope);
      });
    },
    afterSending: (callback) => void outgoing(() => signal.aborted || callback()),
    close() {
      closing.abort();
      outgoing(() => brokers.forEach((broker) => broker.close()));
    },
  };
}

export { claimSeat, giveUpSeat, newKeys, openRelay };
