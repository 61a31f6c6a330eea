import type { Row } from '../../lib/protocol/row';
import type { Snapshot, SnapshotDiff } from '../../lib/protocol/snapshot';
import { formatRow, quote } from '../../lib/wording/format-row';
import { foldRows, type Line, span } from './fold-rows';
import { formatSnapshot, HINTS, type Hints, pageNotes } from './format-page';
import { clip, countFitting } from './room';
import { unsaidText } from './unsaid-text';

/** In characters. Together they stay under the 10,000 at which clients cut the text of a failure. */
const ROOM = { rows: 5500, changed: 1000, text: 1000, gone: 160 };
/** A page or a change that is this short gains little by being folded. */
const SHORT = { page: 1000, rows: 4 };
const SHORTEST_REPEAT = 3;

/** A whole page, for a reader who pays by the word. */
export function foldSnapshot(snapshot: Snapshot, hints = HINTS): string {
  const unfolded = formatSnapshot(snapshot, hints);
  const { rows, ...rest } = snapshot;
  const diff = { ...rest, added: rows, changed: [], removed: [], text_gone: '', whole: true };
  return unfolded.length <= SHORT.page ? unfolded : foldDiff(diff, hints);
}

export function foldDiff(diff: SnapshotDiff, hints: Hints = HINTS): string {
  const repeats = repeatsIn(diff.added);
  const repeated = new Set(repeats.flat());
  const isWhole = (diff.whole || diff.replaced) && diff.omitted === 0;
  const fresh = diff.added.filter((row) => !repeated.has(row));
  const added = within(linesOf(fresh, isWhole ? diff.added : undefined), ROOM.rows);
  const changed = within(linesOf(diff.changed), ROOM.changed);
  const carried = new Set([...repeated].map(({ was }) => was));
  const isNewPage = diff.replaced && diff.url !== '' && diff.modal === undefined;
  const gone = isNewPage ? [] : diff.removed.filter((idx) => !carried.has(idx));
  const title = clip(diff.title, 200);
  const shown = [...added.lines, ...changed.lines];
  const text = unsaidText(diff.text, title, shown, foldRows([...repeated])).join(' | ');
  const unlisted = diff.omitted + added.left.length;
  const isSamePage = diff.removed.length <= SHORT.rows;
  const textGone = isSamePage ? diff.text_gone.replaceAll('\n', ' | ') : '';
  const news = [
    ...added.lines.map((line) => line.text),
    repeats.length > 0 && `As before: ${repeats.map(describeRepeat).join(', ')}`,
    changed.lines.length > 0 && `Changed: ${changed.lines.map((line) => line.text).join('\n')}`,
    changed.left.length > 0 && `Also changed, so look before using them: ${spans(changed.left)}`,
    gone.length > 0 && `Gone: ${spans(gone)}`,
    text && `Text: ${clip(text, ROOM.text)}${text.length > ROOM.text ? ` (${hints.read})` : ''}`,
    textGone && textGone.length <= ROOM.gone && `Text gone: ${quote(textGone)}`,
  ].filter(Boolean);
  const lines = [
    `${isNewPage ? 'New page: ' : ''}${title}\n${clip(diff.url, 500)}`.trim(),
    ...pageNotes(diff, hints),
    ...(news.length > 0 || diff.whole || isNewPage
      ? news
      : ['The rows and text are as they were.']),
    unlisted > 0 && `${unlisted} more rows: ${hints.more}.`,
  ];
  return lines.filter(Boolean).join('\n');
}

function linesOf(rows: Row[], page?: Row[]): Line[] {
  const unfolded = rows.map((row) => ({ text: formatRow(row), rows: [row] }));
  const isShort = rows.length <= SHORT.rows && unfolded.every(({ text }) => text.length <= 200);
  return isShort ? unfolded : foldRows(rows, page);
}

function within(all: Line[], room: number) {
  const texts = all.map(({ text }) => text);
  const lines = all.slice(0, countFitting(texts, room));
  return { lines, left: all.slice(lines.length).flatMap(({ rows }) => rows.map(({ idx }) => idx)) };
}

type Added = SnapshotDiff['added'][number];

/** Stretches of rows that were there before under other numbers, as a site's menus are on each page. */
function repeatsIn(added: Added[]): Added[][] {
  const runs: Added[][] = [];
  for (const row of added.filter(({ was }) => was !== undefined)) {
    const last = runs.at(-1)?.at(-1);
    const follows = last?.idx === row.idx - 1 && last.was === (row.was ?? 0) - 1;
    runs.push(follows ? [...(runs.pop() ?? []), row] : [row]);
  }
  return runs.filter(({ length }) => length >= SHORTEST_REPEAT);
}

function describeRepeat(rows: Added[]): string {
  return `${span(rows.map(({ was = 0 }) => was))} are now ${span(rows.map(({ idx }) => idx))}`;
}

function spans(given: number[]): string {
  const numbers = given.toSorted((a, b) => a - b);
  const starts = numbers.flatMap((number, at) => (numbers[at - 1] === number - 1 ? [] : at));
  const runs = starts.map((start, at) => numbers.slice(start, starts[at + 1]));
  return clip(runs.map(span).join(' '), ROOM.gone);
}
