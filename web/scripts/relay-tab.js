// What a tab holds while it sits at a table: a claim to its seat, and a screen that stays on.
const RELOAD_MS = 1500; // the page before a reload may take a moment to let go

/** The function that gives the seat up, or undefined if another tab keeps it. `manner` is "if-free", "wait" or "take". */
export function claimSeat(name, manner, onLost) {
  const options = { "if-free": { ifAvailable: true }, wait: { signal: AbortSignal.timeout(RELOAD_MS) }, take: { steal: true } };
  return new Promise((answer) => {
    if (!navigator.locks) return answer(() => {});
    let isHeld = false;
    const hold = (lock) => {
      isHeld = Boolean(lock);
      return lock ? new Promise((release) => answer(() => ((isHeld = false), release()))) : answer();
    };
    navigator.locks.request(name, options[manner], hold).catch((error) => {
      if (isHeld) onLost();
      answer(error.name === "SecurityError" ? () => {} : undefined); // with storage blocked, no other tab has the seat
    });
  });
}

/** Keeps the screen on until `signal` aborts. A hidden page loses its lock, and WebKit grants one only just after a tap. */
export function stayAwake(signal) {
  let lock = null;
  let isAsking = false;
  const request = async () => {
    if (document.hidden || isAsking || lock?.released === false) return;
    isAsking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
    isAsking = false;
    if (signal.aborted) lock?.release();
  };
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, request, { signal, capture: true });
  signal.addEventListener("abort", () => lock?.release());
  request();
}
