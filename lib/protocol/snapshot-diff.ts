import type { Row } from './row';
import type { Snapshot, SnapshotDiff } from './snapshot';

const wordsOf = ({ idx: _, ...row }: Row) => JSON.stringify(row);

/**
 * What a caller that has seen `before` needs in order to know `after`. An added row may also be like
 * one of the `earlier` pages', the latest first, as when a form leads back to its list.
 */
export function diffSnapshots(
  before: Snapshot | undefined,
  after: Snapshot,
  earlier: Snapshot[] = [],
): SnapshotDiff {
  const { rows, text, ...rest } = after;
  const known = new Map(before?.rows.map((row) => [row.idx, row]));
  const listed = new Set(rows.map(({ idx }) => idx));
  const removed = [...known.values()].filter(({ idx }) => !listed.has(idx));
  const pools = [removed, ...earlier.map((page) => page.rows)].map((departed) =>
    pool(
      departed.filter(({ idx }) => !listed.has(idx)),
      wordsOf,
    ),
  );
  const added = rows.filter(({ idx }) => !known.has(idx));
  const matches = pools.map((take) => added.map((row) => take(wordsOf(row))?.idx));
  // From one page alone, so that they come in long stretches.
  const count = (numbers: unknown[]) => numbers.filter(Boolean).length;
  const was = matches.reduce((best, each) => (count(each) > count(best) ? each : best));
  const lines = (all = '') => all.split('\n').filter(Boolean);
  return {
    ...rest,
    added: added.map((row, at) => ({ ...row, was: was[at] })),
    changed: rows.filter((row) => wordsOf(known.get(row.idx) ?? row) !== wordsOf(row)),
    removed: removed.map(({ idx }) => idx),
    text: newLines(lines(text), lines(before?.text)).join('\n'),
    text_gone: without(lines(before?.text), lines(text)).join('\n'),
    whole: before ? undefined : true,
    replaced: (known.size > 0 && removed.length === known.size) || undefined,
  };
}

/** A label and the value below it come together if either is new, since each says little alone. */
function newLines(lines: string[], others: string[]): string[] {
  const take = pool(others, (line) => line);
  const isNew = lines.map((line) => take(line) === undefined);
  const isPair = (at: number) => isLabel(lines[at]) && !isLabel(lines[at + 1]);
  return lines.filter(
    (_, at) => isNew[at] || (isPair(at) && isNew[at + 1]) || (isPair(at - 1) && isNew[at - 1]),
  );
}

export const isLabel = (line = '') => /[:：]$/.test(line);

/** Lines are counted, so that a second "Saved" is news. */
function without(lines: string[], others: string[]): string[] {
  const take = pool(others, (line) => line);
  return lines.filter((line) => take(line) === undefined);
}

/** Returns a function that takes out the first item with a key, each item once. */
export function pool<T>(items: T[], keyOf: (item: T) => string): (key: string) => T | undefined {
  const left = new Map<string, T[]>();
  for (const item of items.toReversed()) {
    const key = keyOf(item);
    left.get(key)?.push(item) ?? left.set(key, [item]);
  }
  return (key) => left.get(key)?.pop();
}
