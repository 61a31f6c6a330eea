import { isLabel, pool } from '../../lib/protocol/snapshot-diff';
import type { Line } from './fold-rows';
import { wordsIn } from './records-of-rows';

const LONGEST_RUN_OF_NAMES = 12;
/** A name this long is worth replacing by its row's number. */
const LONG_NAME = 30;
/** So many lines that name neighbouring rows in their order are a menu, and no message. */
const SHORTEST_MENU = 3;

/** The text of neighbouring links may have no spaces between them. */
const key = (words: string) => wordsIn(words).join('');

/**
 * The lines of the text that the reply has not said already. `carried` are the rows that it only
 * refers to. They say no line that could be a message, since a second "Saved" is news.
 */
export function unsaidText(text: string, title: string, shown: Line[], carried: Line[]): string[] {
  const rows = shown.flatMap((line) => line.rows);
  const groups = shown.flatMap((line) => line.contexts ?? []);
  const values = rows.map(({ value }) => value);
  const said = [...rows.map(({ name }) => name), ...values, ...new Set(groups)];
  const take = pool([...said, ...title.split(/ [-|–·] /)].map(key), (each) => each);
  const runs = new Set([...runsOfNames(shown), ...runsOfNames(carried)]);
  const [records, oldRecords] = [wordsOfRecords(shown), wordsOfRecords(carried)];
  const isIn = (some: Set<string>[], line: string) =>
    some.some((words) => wordsIn(line).every((word) => words.has(word)));
  const isSaid = (line: string) =>
    take(key(line)) !== undefined ||
    runs.has(key(line)) ||
    isIn(records, line) ||
    (line.includes('\t') && isIn(oldRecords, line));
  const long = rows.filter(({ name }) => name.length >= LONG_NAME);
  const shortened = (line: string) =>
    long.reduce((rest, { idx, name }) => rest.replace(` ${name}`, ` [${idx}]`), line);

  const lines = text.split('\n').filter((each) => key(each) !== '');
  const menus = placesOfMenus(lines.map(key), carried);
  const kept: string[] = [];
  let isValue = false;
  for (const [at, line] of lines.entries()) {
    // "Assignee:" would look empty without the link that follows it.
    const isKept: boolean = !(isSaid(line) || menus.has(at)) || isValue;
    isValue = isKept && isLabel(line);
    kept.push(...(isKept ? [shortened(line)] : []));
  }
  return kept;
}

function placesOfMenus(keys: string[], lines: Line[]): Set<number> {
  const names = lines.flatMap(({ rows }) => rows.map(({ name }) => key(name)));
  const stretch = (all: string[], from: number) => all.slice(from, from + SHORTEST_MENU);
  const menus = new Set(names.map((_, from) => stretch(names, from).join()));
  const places = keys.flatMap((_, from) => {
    const some = stretch(keys, from);
    const isMenu = some.length === SHORTEST_MENU && menus.has(some.join());
    return isMenu ? some.map((_, more) => from + more) : [];
  });
  return new Set(places);
}

function runsOfNames(lines: Line[]): string[] {
  const names = lines.flatMap(({ rows }) => rows.map(({ name }) => key(name))).filter(Boolean);
  return names.flatMap((_, from) =>
    Array.from({ length: LONGEST_RUN_OF_NAMES }, (_, more) => names.slice(from, from + more + 2))
      .filter(({ length }) => length > 1)
      .map((run) => run.join('')),
  );
}

function wordsOfRecords(lines: Line[]): Set<string>[] {
  const records = lines.filter(({ text }) => text.startsWith('- '));
  return records.map(({ text }) => new Set(wordsIn(text.replace(/\[[\d-]+\]/g, ''))));
}
