// The history, on IndexedDB. See `Database` in hearts/storage/history.py.
import { databases, local } from "./storage.js";

const STORES = ["summaries", "games", "counters"];

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// Safari may never answer a request to open, and another tab can block one for good.
const PATIENCE_MS = 5000;

const inTime = (promise) =>
  Promise.race([promise, new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new DOMException("no answer", "TimeoutError")))]);

const openings = new Map();

async function openDatabase(prefix) {
  const request = databases.open(`${prefix}history`, 1);
  request.onupgradeneeded = ({ target: { result: created } }) => {
    created.createObjectStore("summaries", { keyPath: "id" }).createIndex("time", "time");
    created.createObjectStore("games");
    created.createObjectStore("counters");
  };
  const opened = await finished(request);
  opened.onclose = opened.onversionchange = () => (opened.close(), openings.delete(prefix));
  openings.set(prefix, opened); // also one that comes too late for its caller
  return opened;
}

async function transactAt(prefix, mode, work) {
  let transaction;
  try {
    if (!openings.has(prefix)) openings.set(prefix, inTime(openDatabase(prefix)));
    transaction = (await openings.get(prefix)).transaction(STORES, mode);
  } catch (error) {
    openings.delete(prefix); // the next call tries afresh
    throw error;
  }
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(...STORES.map((name) => transaction.objectStore(name)));
  // All or nothing, also when a request throws instead of failing.
  working.catch(() => transaction.error || transaction.abort()).catch(() => {});
  return (await Promise.all([committed, working]))[1];
}

/** Pyodide can raise only what it knows for an error, and a QuotaExceededError is not one. */
const asError = (reason) => Promise.reject(new Error(`${reason?.name}: ${reason?.message}`));

const revisionIn = async (counters) => (await finished(counters.get("revision"))) ?? 0;

export const databaseAt = (prefix, transact = (mode, work) => transactAt(prefix, mode, work).catch(asError)) => ({
  /** Of all this origin's databases, as far as the browser tells. Chrome reports an error if a sandbox even asks. */
  names: () => inTime((async () => (local ? await databases.databases() : []).map(({ name }) => name))()).catch(() => []),

  state: () =>
    transact("readonly", async (_, __, counters) => [await revisionIn(counters), (await finished(counters.get("note"))) ?? ""]),

  put: (entries, revision, note) =>
    transact("readwrite", async (summaries, games, counters) => {
      if ((await revisionIn(counters)) !== revision) return false;
      for (const [id, time, actions, summary, text] of entries) {
        summaries.put({ id, time, actions, summary });
        games.put(text, id);
      }
      counters.put(revision + entries.length, "revision");
      counters.put(note, "note");
      return true;
    }),

  summaries: (skip, limit) =>
    transact("readonly", async (summaries) => {
      const found = [];
      const request = summaries.index("time").openCursor(null, "prev");
      let cursor = await finished(request);
      if (cursor && skip) cursor = (cursor.advance(skip), await finished(request));
      while (cursor && found.push(cursor.value.summary) < limit) cursor = (cursor.continue(), await finished(request));
      return found;
    }),

  texts: (ids) => transact("readonly", (_, games) => Promise.all(ids.map(async (id) => (await finished(games.get(id))) ?? ""))),

  clear: () =>
    transact("readwrite", async (summaries, games, counters) => {
      summaries.clear();
      games.clear();
      counters.put((await revisionIn(counters)) + 1, "revision");
    }),
});
