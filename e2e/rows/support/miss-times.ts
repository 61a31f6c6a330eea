/** Moves the next time three days back, as if the browser had been closed since. */
export function missTimes(flow: string) {
  return new Promise((resolve) => {
    const opening = indexedDB.open('jevw-batches');
    opening.onsuccess = () => {
      const store = opening.result.transaction('schedules', 'readwrite').objectStore('schedules');
      store.get(flow).onsuccess = ({ target }) =>
        store.put({
          ...target.result,
          next_at: new Date(Date.now() - 3 * 86_400_000).toISOString(),
        });
      store.transaction.oncomplete = () => resolve(opening.result.close());
    };
  });
}
