import type { Entry, HistoryFilter } from '../../protocol/history';
import type { Receipt } from '../../protocol/receipt';
import type { RunSummary } from '../../protocol/run';
import { describeIntent } from '../../wording/describe-step';
import { shownState } from '../../wording/run-state';

const MAX_TITLE = 500;

const STATES: Record<Receipt['result'], Entry['state']> = {
  ok: 'done',
  no_effect: 'no_effect',
  unknown: 'unknown',
  stale: 'blocked',
  refused: 'blocked',
  blocked: 'blocked',
  error: 'failed',
};

export function entryOfRun(run: RunSummary): Entry {
  const { run_id, goal, url, started_at } = run;
  const title = goal.slice(0, MAX_TITLE);
  return { run_id, kind: 'run', title, url, started_at, state: shownState(run) };
}

/** An entry with no goal takes its title from its first step, and its state from its latest. */
export function entryAfter(receipt: Receipt, kind: Entry['kind'], known?: Entry): Entry {
  const { run_id, url, ts } = receipt;
  const first = known ?? { run_id, kind, title: describeIntent(receipt), url, started_at: ts };
  return { ...first, state: STATES[receipt.result] };
}

export function matcherOf({ run_id, text = '', kind, done }: HistoryFilter) {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  return (entry: Entry): boolean => {
    const addresses = [entry.url, ...(entry.pages ?? [])].flatMap(spellingsOf);
    const written = [entry.title, entry.run_id, ...addresses].join(' ').toLowerCase();
    return (
      (run_id === undefined || entry.run_id === run_id) &&
      (kind === undefined || entry.kind === kind) &&
      (done === undefined || done === (entry.state === 'done')) &&
      words.every((word) => written.includes(word))
    );
  };
}

/** As it is stored, and as the address bar shows it. */
function spellingsOf(url: string): string[] {
  try {
    return [url, decodeURI(url)];
  } catch {
    return [url];
  }
}
