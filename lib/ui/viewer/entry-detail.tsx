import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Entry } from '../../protocol/history';
import { mayHaveShot, type ReceiptSource } from '../../storage/receipts/source';
import { isLive } from '../../wording/run-state';
import { wordError, wordProblem } from '../../wording/word-problem';
import { ErrorNote } from '../error-note';
import { Outcome } from '../outcome';
import { PageLink } from '../page-link';
import { RunStatus } from '../run-status';
import { Downloads } from './downloads';
import { formatTime } from './format';
import { Timeline } from './timeline';

interface Props {
  source: ReceiptSource;
  runId: string;
  /** Changes when the entry should be read again. */
  revision: number;
  offersReport: boolean;
  actions?(entry: Entry): ComponentChildren;
}

interface Loaded {
  entry?: Entry;
  hasReceipts?: boolean;
  error?: string;
}

async function load(source: ReceiptSource, run_id: string): Promise<Loaded> {
  const [entry] = (await source.history({ filter: { run_id } })).entries;
  if (!entry) {
    return { error: `There are no receipts of "${run_id}". They may have been deleted.` };
  }
  const { receipts } = await source.receipts({ run_id, limit: 1 });
  return { entry, hasReceipts: receipts.length > 0 };
}

export function EntryDetail({ source, runId, revision, offersReport, actions }: Props) {
  const [{ entry, hasReceipts, error }, setLoaded] = useState<Loaded>({});
  useEffect(() => {
    load(source, runId).then(setLoaded, (thrown) =>
      setLoaded({ error: wordError('pages', thrown) }),
    );
  }, [source, runId, revision]);

  if (!entry) {
    return <ErrorNote message={error} />;
  }
  const { run, question } = entry;
  const start = entry.pages?.[0] ?? entry.url;
  return (
    <article class="stack detail" aria-labelledby="entry-title">
      <h2 id="entry-title">{run?.goal ?? entry.title}</h2>
      <div class="row wrapping muted">
        <RunStatus state={entry.state} />
        <time dateTime={entry.started_at}>{formatTime(entry.started_at)}</time>
        <PageLink url={start} />
        {start !== entry.url && (
          <span class="row ending">
            to <PageLink url={entry.url} />
          </span>
        )}
      </div>
      <Downloads
        source={source}
        runId={runId}
        offersLines={hasReceipts}
        offersReport={offersReport}
      >
        {actions?.(entry)}
      </Downloads>
      {question && (
        <section class="card warning" aria-labelledby="question-title">
          <h3 id="question-title">Waiting for an answer</h3>
          <p>{wordProblem('pages', question.problem) ?? question.detail}</p>
          <p class="muted">
            Answer from the jevw icon in the toolbar, or where the run was started.
          </p>
        </section>
      )}
      {run && !isLive(run) && <Outcome run={run} />}
      <Timeline source={source} entry={entry} revision={revision} />
      {mayHaveShot(entry) && <Shot key={run?.result?.wall_ms} source={source} runId={runId} />}
      <p class="muted">
        Id <code>{runId}</code>
      </p>
    </article>
  );
}

function Shot({ source, runId }: Pick<Props, 'source' | 'runId'>) {
  const [{ shot, error }, setLoaded] = useState<{ shot?: string | null; error?: string }>({});
  useEffect(() => {
    source.shot(runId).then(
      (base64) => setLoaded({ shot: base64 }),
      (thrown) => setLoaded({ error: wordError('pages', thrown) }),
    );
  }, [source, runId]);
  if (!shot) {
    return <ErrorNote message={error} />;
  }
  return (
    <section class="stack" aria-labelledby="shot-title">
      <h3 id="shot-title">The page when the run ended</h3>
      <img class="shot" src={`data:image/jpeg;base64,${shot}`} alt="Screenshot of the page" />
    </section>
  );
}
