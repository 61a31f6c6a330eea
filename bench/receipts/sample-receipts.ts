import { receipt } from '../../lib/storage/receipts/__tests__/sample';

const BATCH = 5000;

/** Runs in the worker. Of every ten receipts, one is a single step and one is of one long run. */
function seed({ sample, from, to }) {
  return new Promise((resolve) => {
    indexedDB.open('jevw').onsuccess = ({ target: { result: database } }) => {
      const writing = database.transaction(['receipts', 'entries'], 'readwrite');
      for (let at = from; at < to; at++) {
        const [ten, place] = [Math.floor(at / 10), at % 10];
        const run_id = [`single-${ten}`, 'long'][place] ?? `run-${ten}`;
        const step = [0, ten][place] ?? place - 2;
        const ts = new Date(Date.now() - 86_400_000 + at).toISOString();
        writing.objectStore('receipts').add({ ...sample, run_id, step, ts });
        if (step === 0) {
          const entry = { run_id, title: `Goal ${run_id}`, url: sample.url, started_at: ts };
          const kind = place === 0 ? 'step' : 'run';
          const pages = place === 0 ? undefined : [sample.url];
          writing.objectStore('entries').put({ ...entry, kind, pages, state: 'done' });
        }
      }
      writing.oncomplete = () => resolve(database.close());
    };
  });
}

export async function storeSampleReceipts(devtools, from: number, to: number) {
  const sample = receipt('', { timing: { observe: 20, decide: 2, act: 40, settle: 30 } });
  for (let at = from; at < to; at += BATCH) {
    await devtools.inWorker(seed, { sample, from: at, to: at + BATCH });
  }
}
