// The `Group` of hearts/online/group.py, from @noble/curves. Points, scalars and keys are in hexadecimal.
import { interleavedMSMUnsafe } from "@noble/curves/abstract/curve.js";
import { ed25519, ristretto255, ristretto255_hasher } from "@noble/curves/ed25519.js";
import { bytesToHex, hexToBytes } from "@noble/curves/utils.js";

const { Point } = ristretto255;
const REMEMBERED = 2000;
const WINDOW = 4; // the library's usual table for the base point takes too long to make in one task

const utf8 = (text) => new TextEncoder().encode(text);
const scalar = (hex) => BigInt(`0x${hex}`);

ed25519.Point.BASE.precompute(WINDOW);
export const base = Point.BASE.toHex();

// Decoding a point costs a tenth of a multiplication, and most are used several times.
const decoded = new Map();
function remember(point, hex = point.toHex()) {
  if (decoded.size >= REMEMBERED) decoded.clear();
  decoded.set(hex, point);
  return hex;
}
function pointOf(hex) {
  if (hex === base) return Point.BASE;
  if (!decoded.has(hex)) remember(Point.fromHex(hex), hex);
  return decoded.get(hex);
}

function orFalse(check) {
  try {
    return Boolean(check());
  } catch {
    return false;
  }
}

export const isPoint = (hex) => orFalse(() => pointOf(hex));
export const hashToPoint = (name) => remember(ristretto255_hasher.hashToCurve(utf8(name), { DST: "hearts-table 3" }));
export const multiply = (key, hex) => remember(pointOf(hex).multiply(scalar(key)));

/** Each list has spaces between its items. */
export function combine(scalars, points) {
  const sum = interleavedMSMUnsafe(Point, points.split(" ").map(pointOf), WINDOW);
  return remember(sum(scalars.split(" ").map(scalar)));
}

export const signer = (seed) => bytesToHex(ed25519.getPublicKey(hexToBytes(seed)));
export const sign = (seed, message) => bytesToHex(ed25519.sign(utf8(message), hexToBytes(seed)));
export const isSigned = (key, message, signature) =>
  orFalse(() => ed25519.verify(hexToBytes(signature), utf8(message), hexToBytes(key), { zip215: false }));
