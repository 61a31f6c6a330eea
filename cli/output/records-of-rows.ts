import type { Row } from '../../lib/protocol/row';

/** Neighbouring rows of one table row, card or list item. */
export interface RecordOfRows {
  rows: Row[];
  text: string;
}

const FEWEST_WORDS = 3;
const MOST_ROWS = 20;

export function wordsIn(text = ''): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * The rows in their order, with those of a record gathered. A row's context is its record's text
 * without its own name, so the rows of one record have the same words between the two.
 */
export function gatherRecords(rows: Row[]): (Row | RecordOfRows)[] {
  const gathered: (Row | RecordOfRows)[] = [];
  for (let at = 0; at < rows.length; ) {
    const seed = rows[at] as Row;
    const belongs = fellowsOf(seed);
    const members = [seed];
    for (at++; members.length < MOST_ROWS && belongs(rows[at]); at++) {
      members.push(rows[at] as Row);
    }
    for (let last = gathered.at(-1); last && 'idx' in last && belongs(last); ) {
      members.unshift(last);
      gathered.pop();
      last = gathered.at(-1);
    }
    const texts = members.map(({ name, context }) => context ?? name);
    const text = texts.reduce((longest, each) => (each.length > longest.length ? each : longest));
    gathered.push(members.length > 1 ? { rows: members, text } : seed);
  }
  return gathered;
}

function fellowsOf(seed: Row): (row: Row | undefined) => boolean {
  const around = wordsIn(seed.context);
  const all = new Set([...around, ...wordsIn(seed.name)]);
  const seen = new Set([`${seed.role} ${seed.name}`]);
  return (row) => {
    if (!row || around.length < FEWEST_WORDS || seed.input || row.input) {
      return false;
    }
    const [name, context] = [wordsIn(row.name), wordsIn(row.context)];
    const own = new Set([...name, ...context]);
    const fits = row.context
      ? context.every((word) => all.has(word)) && around.every((word) => own.has(word))
      : name.length > 0 && name.every((word) => all.has(word));
    // A second "Delete" is the next record's, even if the two have the same words.
    const key = `${row.role} ${row.name}`;
    return fits && (row.role === 'generic' || !seen.has(key)) && Boolean(seen.add(key));
  };
}
