import { withoutPassingTime } from '../../language/passing-time';
import type { FrameArgs, FrameResult } from '../../protocol/frame';
import type { Predicate } from '../../protocol/predicate';
import type { ObservedRow } from '../../protocol/row';
import { maskDigits, shorten } from '../dom/strings';
import { type Page, takeSnapshot } from '../see/snapshot';
import { toggleState } from '../see/states';
import { noteIdentity } from './identity';
import { refuse } from './refuse';

const TOGGLES = ['checked', 'mixed', 'pressed'];

/** Whether a row still means what it meant in the snapshot that the decision was made on. */
export async function checkFresh(
  page: Page,
  { id, row, once, final }: FrameArgs['check'],
  predicate?: Predicate,
): Promise<FrameResult<'check'>> {
  const { registry, watcher } = page;
  const previous = registry.find(id);
  // Done before the snapshot, which may yield to the page and let it change.
  if (previous) {
    noteIdentity(previous);
  }
  const isUnread = once && page.surveys.lastWasGlance;
  if (!watcher.isAsInSnapshot() || !previous?.element.isConnected || isUnread) {
    const query = `${row.name} ${row.facts.rowText ?? ''}`;
    await takeSnapshot(page, { query, pinned: previous?.element }, predicate);
  }
  const entry = registry.find(id);
  const now = entry?.row;
  if (!now || !entry.element.isConnected) {
    return refuse('act.stale/removed');
  }
  if (entry.element !== previous?.element || entry.around?.element !== previous.around?.element) {
    noteIdentity(entry);
  }
  const { toggles } = row.facts;
  const wasOn =
    row.state?.some((state) => TOGGLES.includes(state) || (toggles && state === 'selected')) ??
    false;
  const hasOwnState = toggles || entry.element.matches('input, [aria-checked], [aria-pressed]');
  const isOn = hasOwnState
    ? toggleState(entry.element) !== undefined
    : (now.state?.includes('checked') ?? false);
  if (wasOn !== isOn) {
    return refuse('act.stale/toggled', { isOn });
  }
  const changed = meanings(row, now, {
    withSurroundings: once || Boolean(entry.around?.isListed),
  }).filter(([before, after]) => withoutPassingTime(before) !== withoutPassingTime(after));
  const [first] = changed;
  if (!first) {
    return 'fresh';
  }
  // A number that keeps changing by itself is a counter, and is ignored unless the act commits
  // something.
  const counters = once ? [] : watcher.counters();
  const explains = (some: typeof counters) =>
    changed.every(([before, after]) => onlyCountersDiffer(before, after, some));
  if (explains(counters.filter(({ ticking }) => ticking))) {
    return 'fresh';
  }
  if (!final && explains(counters)) {
    return 'doubtful';
  }
  return refuse('act.stale/reworded', {
    before: shorten(first[0], 80),
    now: shorten(first[1], 80),
  });
}

function meanings(
  before: ObservedRow,
  after: ObservedRow,
  { withSurroundings }: { withSurroundings: boolean },
) {
  const aspects = ({ role, name, facts }: ObservedRow) => [
    role,
    role === 'scroller' ? '' : name,
    facts.href ?? '',
    withSurroundings ? (facts.rowText ?? '') : '',
    withSurroundings ? (facts.group ?? '') : '',
  ];
  const now = aspects(after);
  return aspects(before).map((text, index) => [text, now[index] ?? ''] as const);
}

function onlyCountersDiffer(before: string, after: string, counters: { text: string }[]): boolean {
  const numbers = (text: string): string[] => text.match(/\d+/g) ?? [];
  const counted = counters.filter(({ text }) => maskDigits(after).includes(maskDigits(text)));
  const old = numbers(before);
  const differing = numbers(after).filter((number, index) => number !== old[index]);
  const room = counted.flatMap(({ text }) => numbers(text)).length;
  return maskDigits(before) === maskDigits(after) && differing.length <= room;
}
