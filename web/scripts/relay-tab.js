// What a tab holds while it sits at a table: a claim to its seat, and a screen that stays on.
const RELOAD_MS = 1500; // the page before a reload may take a moment to let go

let releaseSeat = () => {};

/** Whether this tab now has the seat. `manner` is "if-free", "wait" or "take". */
function claimSeat(name, manner, onLost) {
  const options = { "if-free": { ifAvailable: true }, wait: { signal: AbortSignal.timeout(RELOAD_MS) }, take: { steal: true } };
  return new Promise((answer) => {
    if (!navigator.locks) return answer(true);
    let isHeld = false;
    const hold = (lock) => {
      isHeld = Boolean(lock);
      answer(isHeld);
      if (lock) return new Promise((release) => (releaseSeat(), (releaseSeat = release)));
    };
    navigator.locks.request(name, options[manner], hold).catch((error) => {
      if (isHeld) onLost();
      answer(error.name === "SecurityError"); // storage is blocked, so no other tab has the seat
    });
  });
}

const giveUpSeat = () => releaseSeat();

/** Keeps the screen on until `signal` aborts. A browser lets go whenever the page is hidden. */
function stayAwake(signal) {
  const request = async () => {
    const lock = document.hidden ? null : await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else if (lock) signal.addEventListener("abort", () => lock.release());
  };
  document.addEventListener("visibilitychange", request, { signal });
  request();
}
