import { Download } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Entry } from '../../protocol/history';
import { mayHaveShot, type ReceiptSource } from '../../storage/receipts/source';
import { isLive } from '../../wording/run-state';
import { wordError } from '../../wording/word-problem';
import { ErrorNote } from '../error-note';
import { Outcome } from '../outcome';
import { PageLink } from '../page-link';
import { downloadReceipts } from '../receipt-export';
import { RunStatus } from '../run-status';
import { useAction } from '../use-action';
import { DeleteButton } from './delete-button';
import { formatTime } from './format';
import { Timeline } from './timeline';

interface Props {
  source: ReceiptSource;
  runId: string;
  /** Changes when the entry should be read again. */
  revision: number;
  onDelete?(): Promise<void>;
}

interface Loaded {
  entry?: Entry;
  shot?: string | null;
  error?: string;
}

async function load(source: ReceiptSource, run_id: string): Promise<Loaded> {
  const [entry] = (await source.history({ filter: { run_id } })).entries;
  if (!entry) {
    return { error: `There are no receipts of "${run_id}". They may have been deleted.` };
  }
  return { entry, shot: mayHaveShot(entry) ? await source.shot(run_id) : null };
}

export function EntryDetail({ source, runId, revision, onDelete }: Props) {
  const [{ entry, shot, error }, setLoaded] = useState<Loaded>({});
  const action = useAction();
  useEffect(() => {
    load(source, runId).then(setLoaded, (thrown) =>
      setLoaded({ error: wordError('pages', thrown) }),
    );
  }, [source, runId, revision]);

  if (!entry) {
    return <ErrorNote message={error} />;
  }
  const { run } = entry;
  return (
    <article class="stack detail" aria-labelledby="entry-title">
      <h2 id="entry-title">{run?.goal ?? entry.title}</h2>
      <div class="row muted">
        <RunStatus state={entry.state} />
        <time dateTime={entry.started_at}>{formatTime(entry.started_at)}</time>
        <PageLink url={entry.url} />
      </div>
      <div class="row wrapping">
        <button type="button" onClick={() => action.start(() => downloadReceipts(source, runId))}>
          <Download />
          Download JSONL
        </button>
        {onDelete && !(run && isLive(run)) && (
          <DeleteButton
            label="Delete"
            question="Delete these receipts?"
            onDelete={() => action.start(onDelete)}
          />
        )}
        <code class="muted last">{runId}</code>
      </div>
      <ErrorNote message={action.error} />
      {run && !isLive(run) && <Outcome run={run} />}
      <Timeline source={source} entry={entry} />
      {shot && (
        <section class="stack" aria-labelledby="shot-title">
          <h3 id="shot-title">The page when the run ended</h3>
          <img class="shot" src={`data:image/jpeg;base64,${shot}`} alt="Screenshot of the page" />
        </section>
      )}
    </article>
  );
}
