import { begins, contains, isWord } from '../language/lexicon';
import { synonymsOf } from '../language/synonyms';
import { keyOf, singulars } from '../language/terms';
import type { DoStep } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { inSameForm, isInput } from '../protocol/row-kinds';
import { firstScore } from './label-score';
import { profileOf } from './profile';

/** How surely this row is the button that sends what was put into `field`. 0 is not at all. */
export function submitScore({ verb, noun }: DoStep, row: ObservedRow, field?: ObservedRow): number {
  const { form, submits } = row.facts;
  const about = singulars(noun);
  const isNear = (term: string) => profileOf(row).nearby.flat().includes(term);
  const isElsewhere = about.length > 1 && !about.every(isNear);
  if (isInput(row) || contains('turnsAway', row.name) || isElsewhere) {
    return 0;
  }
  const verbs = [keyOf(verb), ...synonymsOf(keyOf(verb))];
  const name = singulars(row.name).filter((term) => !isWord(term, 'button', 'icon'));
  const [isExact, starts] = [verbs.includes(name.join('')), verbs.includes(name[0] ?? '')];
  const isObject = (term: string) => about.includes(term) || isWord(term, 'padding', 'sentThing');
  const fitsNoun = starts && name.slice(1).every(isObject);
  const isDefault = row.role === 'button' && begins('sendsForm', row.name);
  const isLink = row.role === 'link';
  if (form && inSameForm(row, field)) {
    // An editor's toolbar is in the form too, with its "Add heading". The surest sign is last.
    const signs = [isDefault, starts, submits, submits && row.name === form.submitName, fitsNoun];
    return isLink ? Number(isExact) : 2 * ([...signs, isExact].lastIndexOf(true) + 1);
  }
  const isOtherForm = field?.facts.form?.native && (form?.native || isLink);
  const takesAny = (begins('submitVerb', verb) || noun !== undefined) && !form?.search;
  const isPlain = takesAny && (submits || (isDefault && name.length <= 2));
  const score = firstScore([isOtherForm, 0], [isExact, 1.5], [fitsNoun, 1.2], [isPlain, 0.5]);
  return isLink ? 0.9 * score : score;
}
