// The browser's IndexedDB, as docs/web-api.md describes it: `entries` by revision, and `views` by id.

const STORES = ["entries", "views"];

let database;
let failure = new Error("The store is not open.");

/** A browser that refuses is found out by the first write, which tells the user. */
export function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("cluegrid", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("entries", { keyPath: "revision" }).createIndex("id", "id");
      request.result.createObjectStore("views");
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      database = request.result;
      database.onversionchange = () => database.close();
      resolve();
    };
  }).catch((error) => {
    failure = error;
  });
}

/** All of `act(entries, views)` happens, or none. Resolves to what it returns, once that is stored. */
export function transact(mode, act) {
  return new Promise((resolve, reject) => {
    if (!database) throw failure;
    const transaction = database.transaction(STORES, mode);
    transaction.onabort = () => reject(transaction.error);
    try {
      const outcome = act(...STORES.map((name) => transaction.objectStore(name)));
      transaction.oncomplete = () => resolve(outcome);
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/** The result of one request, or `otherwise` if there is no store to ask. */
export const read = (ask, otherwise) =>
  transact("readonly", ask).then(
    ({ result }) => result,
    () => otherwise,
  );
