/** Reads what a tab has to answer with, and all the pages of one of its lists. */
import { isWord, says } from '../../language/lexicon';
import { countIn } from '../../language/quantities';
import type { Problem } from '../../protocol/errors';
import type { DataRow } from '../../protocol/extraction';
import type { PageDriver } from '../../protocol/page-driver';
import type { Observation } from '../../protocol/snapshot';
import type { StepContext } from '../../step/step-context';
import { isProblem } from '../../wording/problem';
import { Columns, timesOf } from '../columns';
import { showsMore, startsLate } from '../completeness';
import { extractList } from '../extract-list';
import { viewList } from '../list-view';
import { numberOf } from '../totals';
import type { Contents, Table } from './finding';

const MOST_LISTS = 6;
const MOST_PAGES = 200;
const LONGEST_NOTE = 80;
const PACE_MS = 250;

/** The text of a page as it was read. */
export interface ShownText {
  url: string;
  text: string;
}

const withoutAddresses = (columns: string[], rows: DataRow[]) =>
  columns.filter(
    (name) =>
      !name.endsWith(timesOf('')) &&
      !(/ URL$|^URL$/.test(name) && rows.every((row) => /^http|^$/.test(row[name] ?? ''))),
  );

/** The heading of a search panel does not name the list below it, and "List user" is the user list. */
function nameOf(nearest: string, head = ''): string {
  const name = says('listTools', nearest) ? head : nearest;
  const [, first = '', rest] = /^(\S+) (.+)$/.exec(name) ?? [];
  return isWord(first.toLowerCase(), 'listWord') ? `${rest} ${first}` : name;
}

export async function readContents(
  page: PageDriver,
  observation: Observation,
  way: Pick<Contents, 'isOpened' | 'isStart' | 'isResults' | 'part'>,
  signal: AbortSignal,
): Promise<Contents> {
  const [frames, lists] = await Promise.all([page.facts(signal), page.lists({}, signal)]);
  const found = lists
    .flatMap(({ found }, frame) => found.map((list) => ({ ...list, frame })))
    .filter(({ isMenu }) => !isMenu)
    .sort((a, b) => b.score - a.score);
  const tables: Table[] = [];
  for (const [at, choice] of found.slice(0, MOST_LISTS).entries()) {
    const view = await viewList({ page, lists: page.lists }, choice, 1, signal);
    if (view) {
      const names = new Columns({ keepsTimes: true });
      const rows = names.rowsOf(view.fields, view.records);
      const count = view.totals.total;
      const words = view.notes.find((note) =>
        note.match(/\p{Nd}(?:[\p{Nd},.]*\p{Nd})?/gu)?.some((each) => numberOf(each) === count),
      );
      tables.push({
        list: at + 1,
        name: nameOf(choice.name, frames[choice.frame]?.heads[0]),
        columns: withoutAddresses(names.names, rows),
        headed: view.fields.map(({ label }) => label),
        rows,
        hasMore: showsMore(view) || startsLate(view) || (count ?? 0) > rows.length,
        total:
          count !== undefined && words && words.length <= LONGEST_NOTE
            ? { count, words }
            : undefined,
      });
    }
  }
  return { page: observation, frames, tables, ...way };
}

/** The whole list and the text of each of its pages, or else why records are left. */
export async function readWhole(
  table: Table,
  context: StepContext,
  signal: AbortSignal,
): Promise<{ table: Table; texts: ShownText[] } | { cause: Problem | string }> {
  const { page } = context;
  const rows: DataRow[] = [];
  const texts = new Map<string, ShownText>();
  const lists: PageDriver['lists'] = async (query, signal) => {
    const [frames, { all }] = await Promise.all([page.lists(query, signal), page.readText(signal)]);
    texts.set(all, { url: frames[0]?.url ?? '', text: all });
    return frames;
  };
  const job = { list: table.list, all_pages: true, max_pages: MOST_PAGES, pace_ms: PACE_MS };
  const read = await extractList(
    {
      ...job,
      isForQuestion: true,
      source: { page, lists },
      context,
      onBatch: (batch) => rows.push(...batch.rows),
    },
    signal,
  );
  const columns = withoutAddresses(read.columns, rows);
  // Under the heading "12 sessions", no button loads a thirteenth.
  const isCounted =
    isProblem(read.problem, 'extract.incomplete/unread') &&
    countIn(table.name)?.count === rows.length;
  return read.complete || isCounted
    ? {
        table: { ...table, columns, rows, hasMore: false, isWhole: true },
        texts: [...texts.values()],
      }
    : { cause: read.problem ?? read.reason ?? '' };
}
