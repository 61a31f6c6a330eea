import { meansSame } from '../language/likeness';
import { columnKey, columnWords, kindOfValues, otherNames } from '../language/list-words';
import type { DataRow } from '../protocol/extraction';

interface Wanted {
  name: string;
  /** The words that it is looked for by. */
  words: string;
  column?: string;
}

const SAMPLE = 20;

/** From 0 to 100. An address goes only to words that ask for one. */
function fit(words: string, column: string, values: string[]): number {
  const [wanted, own, kind] = [columnWords(words), columnWords(column), kindOfValues(values)];
  const others = otherNames(words);
  const asksAddress = wanted.some((word) => otherNames(word).includes('url'));
  const holdsAll = (part: string[], whole: string[]) =>
    part.length > 0 && part.every((word) => whole.includes(word));
  const isAlike = (word: string) =>
    own.includes(word) || otherNames(word).some((other) => own.includes(other));
  if (words === column || columnKey(words) === columnKey(column)) {
    return words === column ? 100 : 95;
  }
  if (kind === 'url' && own.at(-1) === 'url' && !asksAddress) {
    return 0;
  }
  const rank = others.indexOf(columnKey(column));
  const fits: [boolean, number][] = [
    [holdsAll(wanted, own), 80],
    [rank >= 0, 70 - rank / 10],
    [meansSame(words, column), 60],
    [wanted.length > 0 && wanted.every(isAlike), 50],
    // "Customer name" is the customer, but "due date" is not any date.
    [holdsAll(own, wanted) && own[0] === wanted[0] && !asksAddress, 45],
    [kind !== undefined && others[0] === kind, 40],
  ];
  return fits.find(([holds]) => holds)?.[1] ?? 0;
}

/** Picks and names columns as the caller asks. Each field is `name`, or `name=column`. */
export class ChosenFields {
  readonly #wanted: Wanted[];

  constructor(fields: string[]) {
    this.#wanted = [...new Set(fields)].map((field) => {
      const [, name = field, words = field] = /^(.+?)\s*=\s*(.+)$/.exec(field) ?? [];
      return { name, words };
    });
  }

  get names(): string[] {
    return this.#wanted.map(({ name }) => name);
  }

  get unmatched(): string[] {
    return this.#wanted.filter(({ column }) => column === undefined).map(({ name }) => name);
  }

  /** The best fits are settled first, and a guess takes no column that another field has. */
  pick(columns: string[], rows: DataRow[]): DataRow[] {
    const valuesOf = (column: string) => rows.slice(0, SAMPLE).map((row) => row[column] ?? '');
    const pairs = this.#wanted
      .filter(({ column }) => column === undefined)
      .flatMap((field) =>
        columns.map((column) => ({
          field,
          column,
          score: fit(field.words, column, valuesOf(column)),
        })),
      )
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
    for (const { field, column, score } of pairs) {
      if (score >= 95 || !this.#wanted.some((other) => other.column === column)) {
        field.column ??= column;
      }
    }
    return rows.map((row) =>
      Object.fromEntries(
        this.#wanted.map(({ name, column }) => [name, (column && row[column]) ?? '']),
      ),
    );
  }
}
