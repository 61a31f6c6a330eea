import type Dexie from 'dexie';

const CHANNEL = 'jevw-changes';
/** A run writes many times a second, and a page needs to hear of that only now and then. */
const GATHER_MS = 300;

export function announce(tables: string[]): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(tables);
  channel.close();
}

/** Tells the extension's open pages which tables were written to. It sends nothing of their contents. */
export function announceChanges(database: Dexie): void {
  const changed = new Set<string>();
  const flush = () => {
    announce([...changed]);
    changed.clear();
  };
  database.use({
    stack: 'dbcore',
    name: 'Changes',
    create: (core) => ({
      table(name) {
        const table = core.table(name);
        return {
          ...table,
          mutate(request) {
            // A read that this sets off waits for the write's transaction, so it is never early.
            if (changed.size === 0) {
              setTimeout(flush, GATHER_MS);
            }
            changed.add(name);
            return table.mutate(request);
          },
        };
      },
    }),
  });
}

/** Listens until the returned function is called. It neither wakes the worker nor keeps it awake. */
export function onChanges(tables: string[], listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<string[]>) => {
    if (tables.some((table) => data.includes(table))) {
      listener();
    }
  };
  return () => channel.close();
}
