import { useEffect, useState } from 'preact/hooks';
import type { Client } from '../../protocol/client';
import type { Receipt } from '../../protocol/receipt';
import type { RunSummary } from '../../protocol/run';
import { receiptPages, workerSource } from '../../storage/receipts/source';
import { wordError } from '../../wording/word-problem';
import { keepConnected } from '../worker-connection';
import { mergeReceipts, mergeRuns } from './run-book';
import { useSurface } from './surface';

interface WorkerView {
  /** The latest connection. It outlives its port, and then fails each call with the reason. */
  client?: Client;
  runs: RunSummary[];
  trouble?: string;
}

/** The worker's runs, kept current, and the receipts of the one that is shown. */
export function useWorker(shownId: string | undefined) {
  const { staysOpen } = useSurface();
  const [view, setView] = useState<WorkerView>({ runs: [] });
  const [receipts, setReceipts] = useState<Record<string, Receipt[]>>({});
  const report = (trouble: string) => setView((old) => ({ ...old, trouble }));
  const addReceipts = (runId: string, more: Receipt[]) =>
    setReceipts((old) => ({ ...old, [runId]: mergeReceipts(old[runId] ?? [], more) }));

  async function watch(client: Client): Promise<void> {
    let heard: RunSummary[] = [];
    const { runs } = await client.call('watch', { stays_open: staysOpen }, (event) => {
      if (event.type === 'receipt') {
        addReceipts(event.receipt.run_id, [event.receipt]);
      } else if (event.type === 'run') {
        heard = mergeRuns(heard, [event.run]);
        setView((old) => ({ ...old, runs: mergeRuns(old.runs, [event.run]) }));
      }
    });
    setView({ client, runs: mergeRuns(runs, heard) });
  }

  async function addStored(client: Client, runId: string): Promise<void> {
    for await (const page of receiptPages(workerSource(client), runId)) {
      addReceipts(runId, page);
    }
  }

  useEffect(() => {
    const lifetime = new AbortController();
    keepConnected(
      {
        opened: (client) => watch(client).catch((error) => report(troubleOf(error))),
        closed: () => report('Reconnecting…'),
      },
      lifetime.signal,
    );
    return () => lifetime.abort();
  }, []);

  useEffect(() => {
    if (view.client && shownId) {
      addStored(view.client, shownId).catch((error) => report(troubleOf(error)));
    }
  }, [view.client, shownId]);

  return { ...view, receipts: (shownId && receipts[shownId]) || [] };
}

function troubleOf(error: unknown): string {
  return `${wordError('pages', error)} If this lasts, reload jevw at chrome://extensions.`;
}
