/** Runs in the worker: the database as Chrome holds it, with its version, stores and indexes. */
export async function dumpDatabase(databaseName) {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await result(indexedDB.open(databaseName));
  const stores = [...database.objectStoreNames].map(async (name) => {
    const store = database.transaction(name).objectStore(name);
    const indexes = [...store.indexNames].map((each) => {
      const { keyPath, unique, multiEntry } = store.index(each);
      return { name: each, keyPath, unique, multiEntry };
    });
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    const { keyPath, autoIncrement } = store;
    return { name, keyPath, autoIncrement, indexes, keys, values };
  });
  const dump = { version: database.version, stores: await Promise.all(stores) };
  database.close();
  return dump;
}

/** Runs in the worker: puts a dump in the database's place, for the product to open and upgrade. */
export function restoreDatabase([databaseName, { version, stores }]) {
  indexedDB.deleteDatabase(databaseName);
  const request = indexedDB.open(databaseName, version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, keys, values } of stores) {
      const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const index of indexes) {
        store.createIndex(index.name, index.keyPath, index);
      }
      for (const [at, value] of values.entries()) {
        store.put(value, keyPath === null ? keys[at] : undefined);
      }
    }
  };
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
  });
}

export function valuesOf(dump, store) {
  return dump.stores.find(({ name }) => name === store).values;
}
