/** One cell of a list: "the due date of invoice 88". */
import { isWord, says } from '../../language/lexicon';
import { countIn } from '../../language/quantities';
import { speaksOf } from '../../language/records';
import { singular, singulars } from '../../language/terms';
import { isParticiple } from '../../language/word-roots';
import type { DataRow } from '../../protocol/extraction';
import { hasWord } from './context';
import { type Answer, agreed, type Finding } from './finding';
import { fitLabel, type LabelFit, wordsFor } from './fit-label';
import type { Listing, RowFit } from './fit-rows';
import { answersWith, isBlank, isSaid, without } from './labels';
import { sortsOfAddress } from './link-facts';
import { addressesOf } from './name-columns';
import { headingsAside, isNeighbours } from './whose';

/** An order's lines say how many were ordered, and not how many there are. */
const saleOf = ({ contents: { page } }: Listing) =>
  sortsOfAddress(page.url)
    .map(singular)
    .find((sort) => isWord(sort, 'sale'));

/** "How many Clay pots do we have?" names one record and nothing else, so it asks for its quantity. */
function fitStock(column: string, listing: Listing): LabelFit | undefined {
  const { asking, keys, table } = listing;
  const [sale, last] = [saleOf(listing), asking.words.at(-1)];
  const used = sale && last && isSaid(last, sale) ? [last] : [];
  const said = singulars(...without(asking.words, used).map(({ term }) => term)).join();
  const isNamed = (row: DataRow) => keys.some((key) => singulars(row[key]).join() === said);
  const isHad =
    !listing.nouns[0] && isWord(asking.terms.at(-1), 'having') && says('nameLabel', keys[0] ?? '');
  return asking.counts &&
    (sale ? used[0] : isHad) &&
    says('stockField', column) &&
    table.rows.some(isNamed)
    ? { used, kinds: ['number'], score: 1, isOwn: false, isWider: false }
    : undefined;
}

/** The page is about the one record of its list. A customer's only order is not the customer. */
function isOnlyRecord({ table, keys, asking, contents }: Listing): boolean {
  const { page, frames, isStart } = contents;
  const link = table.rows[0]?.[addressesOf(keys[0] ?? '')];
  const isHeld =
    (link && link !== page.url && sortsOfAddress(page.url)[0]) ||
    headingsAside([table.name], frames[0]?.heads ?? [], asking, contents).some((heading) =>
      isNeighbours(heading, '', asking, contents),
    );
  return table.rows.length === 1 && !table.hasMore && table.list === 1 && isStart && !isHeld;
}

export function fromCells(listing: Listing): Finding | undefined {
  const { table, asking, nouns } = listing;
  const { words } = asking;
  const findings = table.columns.flatMap((column): Finding[] => {
    const named = fitLabel(column, asking, listing.isSort);
    const isOrdered = !named?.isOwn && says('stockField', column) && saleOf(listing);
    const fit = (isOrdered ? undefined : named) ?? fitStock(column, listing);
    const rest = fit && without(words, fit.used);
    // Ann Adler's login may be "adler", and other columns must then say who she is.
    const isEcho =
      (fit?.isOwn || says('loginField', column)) &&
      table.headed.includes(column) &&
      !says('nameFields', column);
    const rows = rest && listing.rowsWith(rest, undefined, isEcho ? column : undefined);
    const values = listing.filled(column);
    const isOfKind =
      values.length === 0 || values.some((value) => fit && answersWith(value, fit, asking));
    if (!fit || !rest || !rows || !isOfKind || (fit.isWider && !table.headed.includes(column))) {
      return [];
    }
    // A record's own number is no count.
    if (asking.counts && listing.keys.includes(column)) {
      return [];
    }
    // A column that only numbers the rows does not say which record each is.
    const isRunning = table.rows.every(
      (row, at) => !row[addressesOf(column)] && Number(row[column]) === Number(values[0]) + at,
    );
    if (isRunning && !fit.isOwn && says('rowCounter', column.replace('#', 'no'))) {
      return [];
    }
    // "Which shipment" does not ask for the day on which it was "Shipped".
    const asked = asking.focus.filter((word) => fit.used.includes(word));
    if (!fit.isOwn && !listing.keys.includes(column) && asked[0] && !without(asked, nouns)[0]) {
      return [];
    }
    // Ann's status is not that of the ticket which she is assigned to.
    const isMeant = ({ isByKey, columns }: RowFit) =>
      columns.length === 0
        ? isOnlyRecord(listing)
        : !columns.includes(column) &&
          // The feeds that some entries are from may not be all the feeds.
          (isByKey || !asking.isPlural) &&
          (isByKey ||
            without(nouns, fit.used).length > 0 ||
            columns.some((each) => wordsFor(each, rest)?.length));
    // The day of an order that is cancelled is not that on which it was.
    const last = words.at(-1);
    const isOfState =
      !fit.isOwn &&
      last &&
      listing.isValue(last) &&
      (rest.includes(last)
        ? isParticiple(last.term)
        : asking.wants === 'date' && !hasWord(column, last));
    const meant = isOfState ? [] : rows.filter(isMeant);
    const [first, twin] = meant.some(({ isByKey }) => isByKey)
      ? meant.filter(({ isByKey }) => isByKey)
      : meant;
    if (first && (first.partial || !first.isByKey) && table.hasMore) {
      return [{ kind: 'needs', list: table.list }];
    }
    if (first && !twin && isBlank(first.row[column])) {
      return table.headed.includes(column) && !fit.isWider
        ? [{ kind: 'empty', label: column }]
        : [];
    }
    // A column that is named for the records, as "Ticket" is, is seldom what is asked for.
    const isNoun =
      listing.keys.includes(column) && nouns.some(({ term }) => speaksOf(column, term));
    return meant.flatMap(({ row, columns, partial, isByKey }): Answer | [] => {
      const text = row[column] ?? '';
      const score = fit.score + (partial ? 0 : 0.5) + (isByKey ? 0.25 : 0) - (isNoun ? 5 : 0);
      const parts = listing.cellsOf(row, [...columns, column]);
      // A twin's cell counts, even if it is empty.
      const figure = asking.counts ? countIn(text) : undefined;
      if (figure && (figure.count === 0 || !text.startsWith(`${figure.count} `))) {
        return { kind: 'answer', text: String(figure.count), parts, score, isComputed: true };
      }
      return twin || answersWith(text, fit, isEcho ? { ...asking, words: [] } : asking)
        ? { kind: 'answer', text, parts, score }
        : [];
    });
  });
  const answers = findings.filter((each) => each.kind === 'answer');
  const best = agreed(answers);
  const isVoid = best?.kind === 'answer' && isBlank(best.text);
  return (
    findings.find(({ kind }) => kind === 'needs') ?? (isVoid ? undefined : (best ?? findings[0]))
  );
}
