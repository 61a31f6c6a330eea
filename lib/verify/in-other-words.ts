import { isWord } from '../language/lexicon';
import {
  isBySense,
  isTranslated,
  type Link,
  linksBetween,
  marksOf,
  settingOf,
} from '../language/likeness';
import { isEnglishUnit, type LabelSetting, unitsOfLabel } from '../language/senses';
import { terms } from '../language/terms';
import { quote, textOf, tokenise } from '../language/tokens';
import type { Target } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { isInput } from '../protocol/row-kinds';

/** The words, with the label's own in place of each that a lexicon gives the same meaning. */
function inWordsOf(words: string, label: string, setting: LabelSetting): string {
  const tokens = tokenise(words);
  const links = linksBetween(textOf(tokens), label, setting);
  const units = unitsOfLabel(label, setting);
  // What a label in another language adds cannot be read, and may say the opposite.
  if (!links.some(isBySense) || (!units.every(isEnglishUnit) && links.length < units.length)) {
    return words;
  }
  // A label's little words go with the next: the "un" of "un fichier" is no negation.
  const withGrammar = ({ shown }: Link) =>
    terms(label).slice(units[units.indexOf(shown) - 1]?.end ?? 0, shown.end);
  let end = 0;
  const parts = tokens.map(({ gap, source, literal, terms: { length } }) => {
    const start = end;
    end += length;
    const within = links.filter(({ said }) => said.start < end && start < said.end);
    const meant = within.filter((link) => isBySense(link) && (!literal || isTranslated(link)));
    if (meant.length === 0) {
      return gap + source;
    }
    const covered = meant.reduce((sum, { said }) => sum + said.words.length, 0);
    const own = meant.filter(({ said }) => said.start >= start).flatMap(withGrammar);
    // A field may be called "To", which is then no preposition.
    const plain = own.map((word) => (isWord(word, 'relation') ? quote(word) : word));
    return covered < length ? gap + source : ` ${plain.join(' ')} `;
  });
  return parts.join('').trim();
}

/** The target as this row would say it, if that is another way. Only the lexicons can make it so. */
export function inOtherWords(target: Target, row: ObservedRow): Target | undefined {
  const { text, placeholder, column, group } = row.facts;
  const setting = settingOf(row);
  const around = isInput(row) ? [column, group] : marksOf(row);
  const labels = [row.name, text, placeholder, ...around];
  const reworded = (words: string) =>
    labels.reduce<string>((said, label) => (label ? inWordsOf(said, label, setting) : said), words);
  const [words, within] = [reworded(target.words), target.within && reworded(target.within)];
  return words === target.words && within === target.within ? undefined : { words, within };
}
