import { begins, contains, isWord, says } from '../language/lexicon';
import { synonymsOf } from '../language/synonyms';
import { keyOf, singular, singulars, terms } from '../language/terms';
import type { DoStep } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { inSameForm, isField, isTickable } from '../protocol/row-kinds';
import { firstScore } from './label-score';
import { profileOf } from './profile';

/** How surely this row is the button that sends what was put into `field`. 0 is not at all. */
export function submitScore({ verb, noun }: DoStep, row: ObservedRow, field?: ObservedRow): number {
  const [{ nearby, hints }, { form, submits }, about] = [
    profileOf(row),
    row.facts,
    singulars(noun),
  ];
  const isElsewhere = about.length > 1 && !about.every((term) => nearby.flat().includes(term));
  if (isField(row) || isTickable(row) || contains('turnsAway', row.name) || isElsewhere) {
    return 0;
  }
  const [isButton, isLink] = [row.role === 'button', row.role === 'link'];
  const verbs = [keyOf(verb), ...synonymsOf(keyOf(verb))];
  const name = terms(row.name).filter((term) => !isWord(term, 'button', 'icon'));
  const isExact = verbs.includes(name.join(''));
  const starts =
    verbs.includes(name[0] ?? '') ||
    (isButton && says('search', verb) && hints.terms.includes(verb));
  const isObject = (term: string) =>
    about.includes(singular(term)) || isWord(term, 'padding', 'sentThing');
  const fitsNoun = starts && name.slice(1).every(isObject);
  const isDefault = isButton && begins('sendsForm', row.name);
  if (form && inSameForm(row, field)) {
    // An editor's toolbar is in the form too, with its "Add heading".
    const named = firstScore(
      [isExact, 4],
      [fitsNoun, 3],
      [submits, 2],
      [starts, 1.8],
      [isDefault, 1.6],
    );
    const tieBreak = submits && row.name === form.submitName ? 0.1 : 0;
    const isOnTopic = named > 0 && about.some((term) => name.includes(term));
    return isLink ? Number(isExact) : named + tieBreak + (isOnTopic ? 0.5 : 0);
  }
  const isOtherForm = field?.facts.form?.native && (form?.native || isLink);
  const takesAny = (begins('submitVerb', verb) || noun !== undefined) && !form?.search;
  const isPlain = takesAny && (submits || (isDefault && name.length <= 2));
  const score = firstScore([isOtherForm, 0], [isExact, 1.5], [fitsNoun, 1.2], [isPlain, 0.5]);
  return isLink ? 0.9 * score : score;
}
