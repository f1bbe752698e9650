// PyScript opens IndexedDB for a package cache whatever its configuration, and never starts if that is
// denied. In such a browser, and only there, it is lent an empty one until it has started.
const PATIENCE_MS = 2000;

/** Whether a database of this name can be opened. A denial may be an exception, an event or silence. */
const canOpen = (name) =>
  new Promise((resolve) => {
    const request = indexedDB.open(name);
    request.onsuccess = () => (request.result.close(), resolve(true));
    request.onerror = () => resolve(false);
    setTimeout(resolve, PATIENCE_MS, false);
  }).catch(() => false);

function emptyDatabases() {
  const answer = (result) => {
    const pending = { result };
    queueMicrotask(() => pending.onsuccess?.({ target: pending }));
    return pending;
  };
  const store = { getAllKeys: () => answer([]) };
  return { open: () => answer({ transaction: () => ({ objectStore: () => store }), close() {} }) };
}

/** Gives the function that puts things back. `runtime` names this one, as each makes a database of its own. */
export async function standInIfBlocked(runtime) {
  if (await canOpen(`probe ${runtime}`)) return () => {};
  const original = Object.getOwnPropertyDescriptor(window, "indexedDB");
  Object.defineProperty(window, "indexedDB", { value: emptyDatabases(), configurable: true });
  return () => (original ? Object.defineProperty(window, "indexedDB", original) : delete window.indexedDB);
}
