import type { Entry } from '../../protocol/history';
import { RunStatus } from '../run-status';
import { formatTime, hostOf } from './format';

const KINDS = { run: '', step: 'Step', call: 'Call' };

export function EntryList({ entries, shownId }: { entries: Entry[]; shownId?: string }) {
  return (
    <ul class="entries" aria-label="Runs">
      {entries.map(({ run_id, title, kind, url, started_at, state }) => (
        <li key={run_id}>
          <a href={`#receipts/${run_id}`} title={title} aria-current={run_id === shownId}>
            <b class="clipped">{title}</b>
            <RunStatus state={state} />
            <span class="muted clipped">
              {[KINDS[kind], formatTime(started_at), hostOf(url)].filter(Boolean).join(' · ')}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
