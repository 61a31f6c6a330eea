import { kindNamed } from '../language/controls';
import { isWord } from '../language/lexicon';
import { settingOf } from '../language/likeness';
import { isAction } from '../language/sense-index';
import { isEnglishUnit, unitsOfLabel } from '../language/senses';
import { singular } from '../language/terms';
import { onceFor } from '../once-for';
import type { ObservedRow } from '../protocol/row';
import type { Phrase } from './phrase';

const unitsOf = (row: ObservedRow) => unitsOfLabel(row.name, settingOf(row));

/** The verbs, in other languages, of the labels that also have a word which we cannot read. */
const verbsWithUnreadWords = onceFor((rows: readonly ObservedRow[]) => {
  const partlyRead = rows.map(unitsOf).filter((units) => units.some(({ source }) => !source));
  return new Set(partlyRead.flat().flatMap((unit) => (isEnglishUnit(unit) ? [] : unit.senses)));
});

/** "Edit contact" is not a bare "Bearbeiten" while "Kontakt bearbeiten" is there, though we cannot read "Kontakt". */
export function hasUnreadRival(phrase: Phrase, row: ObservedRow, rows: readonly ObservedRow[]) {
  const end = phrase.findIndex((word, at) => at > 0 && isWord(word, 'relation'));
  const isObject = (key: string) => isWord(singular(key), 'thing') && !kindNamed(key);
  const hasObject = phrase.slice(0, end < 0 ? undefined : end).some(({ key }) => isObject(key));
  const [verb, more] = hasObject ? unitsOf(row) : [];
  const senses = verb && !more && !isEnglishUnit(verb) ? verb.senses.filter(isAction) : [];
  return senses.some((sense) => verbsWithUnreadWords(rows).has(sense));
}
