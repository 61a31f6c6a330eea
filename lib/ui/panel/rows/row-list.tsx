import { CircleCheck, CircleHelp, CircleX } from 'lucide-preact';
import { reasonOf } from '../../../batch/results';
import type { BatchStatus } from '../../../protocol/batch';
import type { Client } from '../../../protocol/client';
import type { Result } from '../../../protocol/requests';
import { ErrorNote } from '../../error-note';
import { useAction } from '../../use-action';

const LOOKS = {
  done: [CircleCheck, 'good', 'Done'],
  unknown: [CircleHelp, 'warning', 'In doubt'],
  failed: [CircleX, 'bad', 'Failed'],
  left: [CircleHelp, 'neutral', 'Left'],
} as const;

interface Props {
  client: Client;
  batch: BatchStatus;
  rows: Result<'batch'>['rows'];
}

/** While it runs, the latest rows. Afterwards, those that need a look. */
export function RowList({ client, batch: { flow, phase, tally }, rows }: Props) {
  const action = useAction();
  const isOver = phase === 'ended';
  const troubled = rows.filter(({ status }) => status !== 'done');
  const shown = isOver
    ? troubled
    : [...rows.filter(({ status }) => status === 'done'), ...troubled];
  const unlisted = tally.failed + tally.unknown - troubled.length;
  const settle = (word: 'entered' | 'missing', line: number) =>
    action.start(() => client.call('settle_rows', { flow, [word]: [line] }));
  if (shown.length === 0) {
    return null;
  }
  return (
    <>
      <ul class="row-list" aria-label={isOver ? 'Rows that need a look' : 'Latest rows'}>
        {shown.map((row) => {
          const [Icon, tone, word] = LOOKS[row.status];
          return (
            <li key={row.line} class={tone}>
              <Icon role="img" aria-label={word} aria-hidden={false} />
              <span class="clipped">{row.label}</span>
              <span class="muted">line {row.line}</span>
              {row.failure && <p class="muted">{reasonOf(row, 'pages')}</p>}
              {isOver && row.status === 'unknown' && (
                <div class="row wrapping">
                  Is it on the site?
                  <button type="button" onClick={() => settle('entered', row.line)}>
                    It is there
                  </button>
                  <button type="button" onClick={() => settle('missing', row.line)}>
                    It is not
                  </button>
                </div>
              )}
            </li>
          );
        })}
      </ul>
      {unlisted > 0 && <p class="muted">The results have {unlisted} more.</p>}
      <ErrorNote message={action.error} />
    </>
  );
}
