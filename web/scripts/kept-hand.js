// The hand that was dealt while Python loaded, stored until the engine has saved it as a game.
import { local, optionsKey, prefix, readJson } from "./storage.js";

const KEY = `cache:first-hand:${optionsKey()}`;

const areBelow = (limit, numbers) => Array.isArray(numbers) && numbers.every((one) => Number.isInteger(one) && one >= 0 && one < limit);

/** The deal's `key`, the cards `chosen`, whether the player `has_passed`, and the `level` that they picked. */
export function readKeptHand() {
  const { key, chosen, has_passed: hasPassed, level } = readJson(KEY) ?? {};
  if (!areBelow(256, key) || !areBelow(52, chosen) || chosen.length > 3) return null;
  return { key, chosen, has_passed: hasPassed === true && chosen.length === 3, level: String(level) };
}

export function keepHand(hand) {
  try {
    local.setItem(prefix + KEY, JSON.stringify(hand));
  } catch {
    // Storage is blocked or full, which Python tells once it is here.
  }
}

export const forgetKeptHand = () => local?.removeItem(prefix + KEY);
