// One broker, kept connected and subscribed to one topic for as long as it is wanted.
import { toHex } from "./relay-cipher.js";

const CONNECT_MS = 10000;
const RETRY_MS = [250, 1000, 2000, 3000];
const QUIET_MS = 10000;
const ECHO_MS = 4000;

export class Broker {
  isUp = false;
  hasFailed = false;
  #client = null;
  #timer;
  #failures = 0;
  #isProbing = false;

  constructor(mqtt, url, topic, onMessage, onChange) {
    Object.assign(this, { mqtt, url, topic, onMessage, onChange });
    this.#connect();
  }

  publish(topic, payload) {
    if (this.isUp) this.#client.publish(topic, payload);
  }

  /** After a sleep a dead socket can look open for minutes, so ask for an echo, with a deadline. */
  probe() {
    if (!this.#client) return this.#connect();
    if (!this.isUp || this.#isProbing) return;
    this.#isProbing = true;
    this.publish(this.topic, "");
    this.#after(ECHO_MS, () => this.#drop());
  }

  close() {
    clearTimeout(this.#timer);
    const client = this.#client;
    this.#client = null;
    client?.end(!this.isUp); // gently if it is up, so that a goodbye still goes out
    this.isUp = false;
  }

  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  #connect() {
    this.#after(CONNECT_MS, () => this.#drop());
    const clientId = `hearts${toHex(crypto.getRandomValues(new Uint8Array(8)))}`;
    // The library's own timers run in a blob worker, which the page's policy forbids.
    const options = { clientId, keepalive: 60, reconnectPeriod: 0, queueQoSZero: false, timerVariant: "native" };
    let client;
    try {
      client = this.#client = this.mqtt.connect(this.url, options);
    } catch {
      return this.#after(0, () => this.#drop()); // such as ws: from an https: page
    }
    const ifCurrent = (handler) => (...values) => client === this.#client && handler(...values);
    const subscribed = (error) => (error ? this.#drop() : this.#rise());
    client.on("connect", ifCurrent(() => client.subscribe(this.topic, ifCurrent(subscribed))));
    client.on("message", ifCurrent((_, payload) => this.#hear(payload)));
    client.on("close", ifCurrent(() => this.#drop()));
    client.on("error", ifCurrent(() => this.#drop()));
  }

  #rise() {
    this.isUp = true;
    this.#failures = 0;
    this.#hear([]);
    this.onChange(true);
  }

  #hear(payload) {
    this.#isProbing = false;
    this.#after(QUIET_MS, () => this.probe());
    if (payload.length) this.onMessage(payload);
  }

  #drop() {
    this.isUp = false;
    this.close();
    this.hasFailed = this.#failures > 0; // one quick retry is not worth telling anyone about
    this.#after(RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)], () => this.#connect());
    this.onChange(false);
  }
}
