/** Which records of a list the words of a question single out. */
import type { Asking, Word } from '../../language/asking';
import { contains, isWord, says } from '../../language/lexicon';
import { listsOf, speaksOf } from '../../language/records';
import { hasWords, keyOf, singular, stem, terms } from '../../language/terms';
import { isParticiple } from '../../language/word-roots';
import type { DataRow } from '../../protocol/extraction';
import { GROUP } from '../columns';
import { bearsOut, hasWord, isAllAsked, namesIn, speaksOfSort } from './context';
import type { Contents, Table } from './finding';
import { wordsFor } from './fit-label';
import { aliasesOf, iconOf, isBlank, without } from './labels';
import { sortsOfAddress } from './link-facts';
import { signsOf } from './list-signs';
import { addressesOf } from './name-columns';

export interface RowFit {
  row: DataRow;
  /** The columns whose cells have the words. */
  columns: string[];
  /** The cell of which only a part was said. */
  partial?: string;
  /** The words are the record's own name or number, and not only a value of it. */
  isByKey: boolean;
}

/** A record that offers "Install" is not installed. */
const holds = (cell: string, word: Word) =>
  hasWord(cell, word) &&
  !word.isDeed &&
  (!isParticiple(word.term) || terms(cell).includes(word.term));

/** "Team Red" is no part of "Red Team Two". */
const hasInOrder = (cell: string, words: Word[]) =>
  namesIn(words).every((run) => {
    const places = run.map(({ term }) => terms(cell).indexOf(term));
    return places.every((place, at) => place >= (places[at - 1] ?? 0));
  });

/** "Ann Adler-Fox" is not Ann Adler, nor a "Pan lid" the Pan. A badge may follow a name. */
function goesOn(cell: string, words: Word[]): boolean {
  const [last, before] = words.toReversed();
  const parts = cell.split(/[ -]/);
  const next =
    parts[parts.findIndex((part) => keyOf(part) === last?.term) + 1 || parts.length] ?? '';
  const isLonger = before
    ? before.isName && /^\p{Lu}\p{Ll}+$/u.test(next)
    : parts.length === 2 && /^\p{Ll}+$/u.test(next);
  return last?.isName === true && isLonger && !says('afterName', next);
}

/** Ids that a machine made up, by which nobody knows a record. */
const areTokens = (values: string[]) =>
  values.every((value) => /^[a-z\d-]{12,}$/i.test(value)) &&
  values.some((value) => /\d[a-z]+\d/i.test(value));

/** A list, as one question sees it. */
export class Listing {
  readonly table: Table;
  readonly asking: Asking;
  readonly contents: Contents;
  /** The columns that name a record, the most readable first. */
  readonly keys: string[];
  /** The question's words for the sort of thing that is listed. */
  readonly nouns: Word[];
  /** What else than its heading says what the main list holds. */
  readonly signs: string[];

  constructor(table: Table, asking: Asking, contents: Contents) {
    [this.table, this.asking, this.contents] = [table, asking, contents];
    const { columns } = table;
    this.signs = table.list === 1 ? signsOf(table, contents) : [];
    const isText = (column: string) =>
      this.values(column).every((value) => hasWords(value) && !/^https?:/.test(value)) &&
      !areTokens(this.values(column));
    const isDistinct = (column: string) =>
      new Set(this.values(column)).size > 0.7 * table.rows.length;
    // A column of pictures has no text.
    const foremost = columns.find((column) => table.rows[0]?.[column] !== '');
    const isAlias = (column: string) =>
      table.rows.some(
        (row) =>
          aliasesOf(row[foremost ?? ''] ?? '')[1] === row[column] && row[column]?.includes('@'),
      );
    const titled = columns.filter(
      (column) =>
        (says('titleColumn', column) && !isAlias(column)) ||
        column === '#' ||
        (column === foremost && says('titleColumn', terms(column).slice(-1))),
    );
    const first = columns.find((column) => isText(column) && isDistinct(column));
    const leads = columns
      .slice(0, 1)
      .filter((column) => isDistinct(column) && !/^https?:/.test(this.values(column)[0] ?? ''));
    const described = columns.filter((column) => says('description', column) && isDistinct(column));
    const hasName = titled.some(isText);
    const keys = new Set([
      ...titled.filter((column) => table.headed.includes(column) || isDistinct(column)),
      ...(first && !hasName ? [first, ...described] : []),
      ...leads,
    ]);
    this.keys = [...keys].sort((a, b) => Number(isText(b)) - Number(isText(a)));
    this.nouns = asking.words.filter(
      (word) =>
        !word.isQuoted &&
        // What is "tagged Walks" has the tag of that name.
        (this.isSort(word.term) ||
          (isParticiple(word.term) &&
            listsOf(table.name, stem(word.term).replace(/(.)\1$/, '$1')))) &&
        !(word.isName && /\d/.test(word.term)) &&
        (!word.isName || !this.has(word)) &&
        // A bug is an issue, but not where some issues are labelled so.
        !this.isValue(word),
    );
  }

  /** Whether the word is the whole of some cell that is not a record's name. */
  isValue({ term, isDeed }: Word): boolean {
    return (
      !isDeed &&
      this.table.columns.some(
        (column) =>
          !this.keys.includes(column) &&
          this.values(column).some((value) => singular(keyOf(value)) === singular(term)),
      )
    );
  }

  /** Whether the word is the sort of thing that the records' own links lead to. */
  linksTo(term: string): boolean {
    const { rows } = this.table;
    const leadsTo = (url?: string) =>
      sortsOfAddress(url).some((sort) => speaksOf(singular(sort), term));
    return (
      rows.length > 0 &&
      this.keys.some((key) => rows.every((row) => leadsTo(row[addressesOf(key)])))
    );
  }

  values(column: string): string[] {
    return this.table.rows.flatMap((row) => row[column] || []);
  }

  /** Without those that are only a dash. */
  filled(column: string): string[] {
    return this.values(column).filter((value) => !isBlank(value));
  }

  get headings(): string[] {
    const heads = this.contents.frames.flatMap(({ heads }) => heads);
    return [this.table.name, ...heads, ...this.signs];
  }

  readonly isSort = (term: string): boolean =>
    (speaksOfSort(term, this.contents, [
      ...this.headings,
      ...this.keys.filter((key) => !key.includes(' ')),
    ]) &&
      !says('titleColumn', term)) ||
    this.linksTo(term) ||
    (contains('thing', term) && this.keys.some((key) => speaksOf(key, term)));

  has(word: Word): boolean {
    return this.table.columns.some((column) =>
      this.values(column).some((cell) => holds(cell, word)),
    );
  }

  /** The records that have these words. Undefined if the page bears out neither some word nor a use for it. */
  rowsWith(words: Word[], isBorneOut = (_: Word) => false, skipped?: string): RowFit[] | undefined {
    const { table, asking, contents } = this;
    const labels = new Map(
      table.columns.map((column) => [
        column,
        wordsFor(
          column,
          // The "open" of a status is no other word for "Created".
          without(words, this.nouns).filter(
            (word) =>
              !word.isName &&
              (hasWord(column, word) ||
                (says('personField', column) && isWord(word.trail, 'directing')) ||
                !(word.isSpare || this.isValue(word))),
          ),
          this.isSort,
        ) ?? [],
      ]),
    );
    // In "Team Red", the first word may only say what it is.
    const hasName = (place: number) => words.some(({ at, isName }) => isName && at === place);
    const leadsName = ({ at }: Word) => hasName(at + 1) && !hasName(at - 1);
    const optional = [
      ...this.nouns.filter((word) => !word.isName || leadsName(word)),
      ...[...labels.values()].flat(),
    ];
    const [wanted, spare] = [true, false].map((isListed) =>
      without(words, optional).filter((word) => this.has(word) === isListed),
    ) as [Word[], Word[]];
    if (
      !bearsOut(
        spare.filter((word) => !isBorneOut(word)),
        asking,
        this.headings,
        { ...contents, isOpened: false },
        true,
      )
    ) {
      return undefined;
    }
    const fits = table.rows.flatMap((row) => this.#fit(row, wanted, labels, skipped) ?? []);
    const exact = fits.filter(({ partial }) => partial === undefined);
    return exact.length > 0 ? exact : fits;
  }

  #fit(
    row: DataRow,
    wanted: Word[],
    labels: Map<string, Word[]>,
    skipped?: string,
  ): RowFit | undefined {
    const isAsked = (text: string) => isAllAsked(text, this.asking, this.isSort);
    const hits = this.table.columns.flatMap((column) => {
      const [cell = '', isKey] = [
        column === skipped ? '' : row[column],
        this.keys.includes(column),
      ];
      // A bare number is a record's own, unless its column is named.
      const mayHave = ({ term }: Word) =>
        isKey || !/^\d/.test(term) || hasWords(cell) || labels.get(column)?.length;
      const words = wanted.filter((word) => holds(cell, word) && mayHave(word));
      const isExact = [cell, ...cell.split(/[,;] /), ...aliasesOf(cell)].some(
        (item) =>
          words.every((word) => hasWord(item, word)) &&
          (isAsked(item) || (!isKey && isAsked(`${item}s`))),
      );
      return words.length > 0 ? { column, cell, words, isExact, isKey } : [];
    });
    // Of two columns with Ann in them, the question may name one.
    const isNamed = ({ column }: { column: string }) => Boolean(labels.get(column)?.[0]);
    const exact = hits.filter(
      (hit) =>
        hit.isExact &&
        (isNamed(hit) ||
          !hits.some(
            (other) => other.isExact && isNamed(other) && !without(hit.words, other.words)[0],
          )),
    );
    const left = without(wanted, ...exact.map(({ words }) => words));
    const loose = hits.filter(
      ({ cell, words }) =>
        left.length > 0 && without(left, words).length === 0 && hasInOrder(cell, left),
    );
    const [partial] = loose.sort((a, b) => Number(b.isKey) - Number(a.isKey));
    const used = [...exact, ...(partial ? [partial] : [])];
    const isServed = (word: Word) =>
      used.some(({ column, cell }) => labels.get(column)?.includes(word) || hasWord(cell, word));
    // "Pilot 2" is another record than "Pilot", and a quotation is a whole name.
    const isOther =
      partial &&
      (left.some(({ isQuoted }) => isQuoted) ||
        goesOn(partial.cell, left) ||
        isAsked(partial.cell.replace(/\s\d{1,2}$/, '')));
    if ((left.length > 0 && !partial) || isOther || ![...labels.values()].flat().every(isServed)) {
      return undefined;
    }
    return {
      row,
      columns: used.map(({ column }) => column),
      partial: partial?.cell,
      isByKey: used.some(({ isKey, cell }) => isKey || cell === row[this.keys[0] ?? '']),
    };
  }

  /** The columns by which an answer names a record. */
  get naming(): string[] {
    const parts = this.keys.filter((key) => says('partOfName', key));
    const [first = '', next] = this.keys;
    // An order goes by its number, and not by its customer.
    const isOthers =
      next &&
      (says('titleColumn', next) || this.headings.some((heading) => listsOf(heading, next))) &&
      says('party', first) &&
      this.asking.wants !== 'person' &&
      !this.asking.focus.some(({ term }) => speaksOf(first, term)) &&
      !this.headings.some((heading) => listsOf(heading, first));
    return parts.length > 1 ? parts : [isOthers ? next : first];
  }

  /** The words are the record's own name. A customer's is not that of her orders. */
  isNamedBy({ isByKey, columns }: RowFit): boolean {
    return isByKey && columns.some((each) => !says('party', each) || this.naming.includes(each));
  }

  nameOf(row: DataRow): string {
    return this.naming.map((key) => row[key]).join(' ');
  }

  /** These cells of a record, in their order on the page. */
  cellsOf(row: DataRow, columns: string[]): string[] {
    const cells = this.table.columns
      .flatMap((column) => (columns.includes(column) && row[column]) || [])
      // The name of an icon is not among the page's words.
      .filter((cell) => iconOf(cell) === undefined)
      // An email address that was taken from a name's cell stands there only once.
      .filter((cell, _, all) => !all.some((other) => other.endsWith(`<${cell}>`)));
    return cells.toSorted((a, b) => Number(b === row[GROUP]) - Number(a === row[GROUP]));
  }
}
