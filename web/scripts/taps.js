// The second half of a double tap must not press whatever the first half put under the finger.
const WITHIN_MS = 500;
const WITHIN_PX = 32;

const controlOf = (element) => element?.closest("button, a, label, summary, input, select, textarea") ?? element;
const isOneTapTurn = () => document.body.dataset.phase === "playing" && document.documentElement.hasAttribute("data-one-tap");

/** Marks a touch screen's page until a key is pressed. */
export function noteTapping() {
  const root = document.documentElement;
  root.toggleAttribute("data-tapping", matchMedia("(pointer: coarse)").matches);
  addEventListener("keydown", () => root.removeAttribute("data-tapping"), true);
}

export function guardTaps() {
  let last = null;
  let isStray = false;
  let isMouse = false;

  /** Whether something else now lies where the last tap was. In the hand, only a tap that would play a card matters. */
  function hasChanged() {
    const now = controlOf(document.elementFromPoint(last.x, last.y));
    if (last.phaseInHand && now?.closest("#hand")) return last.phaseInHand === "waiting" && isOneTapTurn();
    return now !== last.control || now.textContent !== last.text;
  }

  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // Safari counts no taps, so a finger's second is known by time and place. A mouse's clicks are counted.
  const isSecondHalf = (event) => event.detail > 0 && last && (isMouse ? event.detail > 1 && hasChanged() : isStray);

  addEventListener("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
    const isNear = last && Math.hypot(event.clientX - last.x, event.clientY - last.y) < WITHIN_PX;
    isStray = isNear && event.timeStamp - last.time < WITHIN_MS && hasChanged();
    if (isStray) event.stopImmediatePropagation(); // or it would close a dialog that has just opened
  }, true);
  addEventListener("mousedown", (event) => isSecondHalf(event) && swallow(event), true);
  addEventListener("click", (event) => {
    const isSwallowed = isSecondHalf(event);
    isStray = false; // a screen reader's click comes with no pointer
    if (isSwallowed) return swallow(event);
    const control = controlOf(event.target);
    // A key's click has no place, and a label's is passed on to its field.
    if (!event.detail || last?.control.control === control) return;
    last = { control, text: control.textContent, phaseInHand: control.closest("#hand") && document.body.dataset.phase, time: event.timeStamp, x: event.clientX, y: event.clientY };
  }, true);
}
