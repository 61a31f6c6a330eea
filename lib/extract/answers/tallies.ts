/** Questions about the values of one column: which is the commonest, and how many there are. */
import type { Word } from '../../language/asking';
import { begins, isWord, says } from '../../language/lexicon';
import { singular } from '../../language/terms';
import { type Answer, agreed, type Finding, WORKED } from './finding';
import { wordsFor } from './fit-label';
import type { Listing } from './fit-rows';
import { isBlank, isCut, isOfKind, without } from './labels';
import { selectRows } from './select-rows';

/** The one column that these words name. For a bare "who", the one column of people. */
function columnFor(listing: Listing, words: Word[]) {
  const { table, keys, asking } = listing;
  const others = table.columns.filter((column) => !keys.includes(column));
  const named = others.flatMap((column) => {
    const used = wordsFor(
      column,
      words.filter(({ isName }) => !isName),
    );
    return used ? { column, used } : [];
  });
  const people = others.filter(
    (column) => asking.wants === 'person' && says('personField', column),
  );
  const [found, other] = named[0] ? named : people.map((column) => ({ column, used: [] }));
  const isAsked =
    asking.focus.length === 0 || found?.used.some((word) => asking.focus.includes(word));
  return other || !isAsked ? undefined : found;
}

/** How many records have each value. A cell with a comma may hold one value or several. */
function groupsOf(listing: Listing, column: string, words: Word[], noun?: Word) {
  const fits =
    selectRows(listing, words, noun)?.filter(
      ({ row }) => !isBlank(row[column]) && !begins('nobody', row[column] ?? ''),
    ) ?? [];
  const groups = new Map<string, number>();
  for (const { row } of fits) {
    const value = row[column] ?? '';
    groups.set(value, (groups.get(value) ?? 0) + 1);
  }
  return [...groups.keys()].some((value) => /[,;]/.test(value) || isCut(value)) ? [] : [...groups];
}

/** "Who has the most tickets?" Those who have none are in no record, so the fewest cannot be told. */
export function commonest(listing: Listing, noun: Word): (() => Finding | undefined) | undefined {
  const { work, words, wants } = listing.asking;
  const isOfRecords = work?.words.at(-1)?.term === 'most' && noun.at > (work.words[0]?.at ?? 0);
  const rest = without(words, work?.words ?? [], [noun]);
  const found = isOfRecords && singular(noun.term) !== noun.term && columnFor(listing, rest);
  return found
    ? () =>
        agreed(
          groupsOf(listing, found.column, without(rest, found.used), noun)
            .filter(([value]) => isOfKind(value, wants))
            .map(([text, count]): Answer => {
              return { kind: 'answer', text, parts: [text], score: WORKED + count };
            }),
        )
    : undefined;
}

/** "How many different authors are there?" */
export function variety(listing: Listing, noun?: Word): (() => Finding | undefined) | undefined {
  const { words, counts } = listing.asking;
  const marks = words.filter(({ term }) => isWord(term, 'distinct'));
  const rest = without(words, marks, noun ? [noun] : []);
  const found = counts && marks[0] && columnFor(listing, rest);
  return found
    ? () => {
        const groups = groupsOf(listing, found.column, without(rest, found.used), noun);
        const [text, parts] = [String(groups.length), groups[0]?.slice(0, 1).map(String)];
        return parts && { kind: 'answer', text, parts, isComputed: true, score: WORKED };
      }
    : undefined;
}
