/** The next intent has usually come by then. A crash meanwhile leaves the step `unknown`. */
const OUTCOME_WAIT_MS = 25;

/** Lets a step's outcome share the next transaction. `storeAll` makes one, and returns its last key. */
export function createWriteQueue<Write>(storeAll: (writes: Write[]) => Promise<number>) {
  let waiting: Write[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const store = (...given: Write[]) => {
    const earlier = waiting;
    waiting = [];
    clearTimeout(timer);
    return storeAll([...earlier, ...given]).catch((error) => {
      waiting.unshift(...earlier);
      throw error;
    });
  };
  // If it fails, so will the next intent, which ends the work and says why.
  const flush = async () => waiting.length > 0 && store().catch(() => {});
  const storeSoon = (write: Write) => {
    waiting.push(write);
    timer = setTimeout(flush, OUTCOME_WAIT_MS);
  };
  return { store, storeSoon, flush };
}
