// The history's shelf, on IndexedDB. See `Shelf` in hearts/table/history.py.
import { databases, prefix } from "./storage.js";

const STORES = ["summaries", "games", "counters"];

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let opening;
function openShelf() {
  const request = databases.open(`${prefix}history`, 1);
  request.onupgradeneeded = ({ target: { result: database } }) => {
    database.createObjectStore("summaries", { keyPath: "id" }).createIndex("time", "time");
    database.createObjectStore("games");
    database.createObjectStore("counters");
  };
  return finished(request).then((database) => {
    database.onclose = database.onversionchange = () => (database.close(), (opening = null));
    return database;
  });
}

async function transact(mode, work) {
  const transaction = (await (opening ??= openShelf())).transaction(STORES, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = STORES.map((name) => transaction.objectStore(name));
  return (await Promise.all([committed, work(...stores)]))[1];
}

async function advance(counters, steps) {
  const revision = ((await finished(counters.get("revision"))) ?? 0) + steps;
  counters.put(revision, "revision");
  return revision;
}

export const shelf = {
  put: (entries) =>
    transact("readwrite", async (summaries, games, counters) => {
      let stored = 0;
      for (const [id, time, actions, summary, text] of entries) {
        if ((await finished(summaries.get(id)))?.actions >= actions) continue;
        summaries.put({ id, time, actions, summary });
        games.put(text, id);
        stored++;
      }
      return [stored, await advance(counters, stored)];
    }),

  revision: () => transact("readonly", async (_, __, counters) => (await finished(counters.get("revision"))) ?? 0),

  summaries: (skip, limit) =>
    transact("readonly", async (summaries) => {
      const found = [];
      const request = summaries.index("time").openCursor(null, "prev");
      let cursor = await finished(request);
      if (cursor && skip) cursor = (cursor.advance(skip), await finished(request));
      while (cursor && found.push(cursor.value.summary) < limit) cursor = (cursor.continue(), await finished(request));
      return found;
    }),

  text: (id) => transact("readonly", (_, games) => finished(games.get(id))),

  texts: () => transact("readonly", (_, games) => finished(games.getAll())),

  clear: () =>
    transact("readwrite", (summaries, games, counters) => (summaries.clear(), games.clear(), advance(counters, 1))),
};
