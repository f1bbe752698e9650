// Hides a table's messages from its brokers. An envelope is a nonce, and then AES-GCM text.
const NONCE_BYTES = 12;

const utf8 = (text) => new TextEncoder().encode(text);
export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
export const nonceOf = (envelope) => toHex(envelope.subarray(0, NONCE_BYTES));

/** The key of everyone who has this secret. */
export async function keyFor(secret) {
  const material = await crypto.subtle.importKey("raw", utf8(secret), "HKDF", false, ["deriveKey"]);
  const recipe = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: utf8("hearts-table 3") };
  return crypto.subtle.deriveKey(recipe, material, { name: "AES-GCM", length: 256 }, false, ["encrypt", "decrypt"]);
}

export async function seal(key, text) {
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const sealed = new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, utf8(text)));
  const envelope = new Uint8Array(NONCE_BYTES + sealed.length);
  envelope.set(iv);
  envelope.set(sealed, NONCE_BYTES);
  return envelope;
}

/** Rejects unless the envelope was sealed with this key, and is untouched. */
export async function unseal(key, envelope) {
  const iv = envelope.subarray(0, NONCE_BYTES);
  return new TextDecoder().decode(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, envelope.subarray(NONCE_BYTES)));
}
