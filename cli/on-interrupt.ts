import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Calls `stop` in place of dying, and sets the exit status that shells expect. Returns its undoing. */
export function onInterrupt(stop: () => void): () => void {
  const handle = (signal: NodeJS.Signals) => {
    process.once('exit', () => {
      process.exitCode = 128 + constants.signals[signal];
    });
    stop();
  };
  for (const signal of SIGNALS) {
    process.on(signal, handle);
  }
  return () => {
    for (const signal of SIGNALS) {
      process.off(signal, handle);
    }
  };
}
