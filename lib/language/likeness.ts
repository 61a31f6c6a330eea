/** What the meaning lexicons say of two texts. Whether that is enough is for the matcher and the proof to say. */
import type { ObservedRow } from '../protocol/row';
import { isWord, phrasesIn } from './lexicon';
import { CARRIERS } from './lexicons/en-meanings';
import { isAction } from './sense-index';
import {
  isEnglishUnit,
  type LabelSetting,
  languageOfAll,
  type Unit,
  unitsOfGoal,
  unitsOfLabel,
} from './senses';
import { hasWords, singular } from './terms';

/** A goal's unit, and the label's that says the same. */
export interface Link {
  said: Unit;
  shown: Unit;
  /** The senses that they share. None where they are the same words. */
  senses: string[];
}

export interface Likeness {
  links: Link[];
  /** The label's words that were not said, in the singular. */
  added: string[];
  /** The label's first word is among those that were said. */
  leads: boolean;
  /** No unit is put for another in the same language. */
  isTranslation: boolean;
}

const CARRYING = new Set(phrasesIn(CARRIERS));

/** Whether a label may add this word and mean the same, as "Daily digest" does. */
export const isCarrier = (term: string) => CARRYING.has(term) || isWord(term, 'padding');

/** An icon is named after its class, in lower case. A link that reads "Trash" opens a folder. */
export function settingOf({ role, name, facts }: ObservedRow): LabelSetting {
  return { lang: facts.lang, isIcon: role === 'button' || !/\p{Lu}/u.test(name) };
}

/** The words of a control's markup, which speak for it only where it has no words of its own. */
export function marksOf({ name, facts }: ObservedRow): string[] {
  return hasWords(name) ? [] : (facts.hints?.split(' ') ?? []);
}

const spelling = ({ words }: Unit) => words.map(singular).join('');

/** Each of the label's units is used once, and the same words before the same sense. */
export function linksBetween(words: string, label: string, setting?: LabelSetting): Link[] {
  const [goal, free] = [unitsOfGoal(words), new Set(unitsOfLabel(label, setting))];
  const link = (said: Unit, sensesShared: (shown: Unit) => string[] | undefined): Link[] => {
    const shown = [...free].find(sensesShared);
    return shown && free.delete(shown) ? [{ said, shown, senses: sensesShared(shown) ?? [] }] : [];
  };
  const same = goal.flatMap((said) =>
    link(said, (shown) => (spelling(shown) === spelling(said) ? [] : undefined)),
  );
  const others = goal.filter((unit) => !same.some(({ said }) => said === unit));
  const alike = others.flatMap((said) =>
    link(said, (shown) => {
      const shared = shown.senses.filter((sense) => said.senses.includes(sense));
      return shared.length > 0 ? shared : undefined;
    }),
  );
  return [...same, ...alike].sort((a, b) => a.said.start - b.said.start);
}

export const isBySense = ({ senses }: Link) => senses.length > 0;
export const isByAction = ({ senses }: Link) => senses.some(isAction);
export const isTranslated = ({ said, shown }: Link) =>
  isEnglishUnit(said) !== isEnglishUnit(shown) ||
  (!isEnglishUnit(said) && said.source !== shown.source);

/** How a label says all of the words, some of them in another way. Undefined if it does not. */
export function likenessOf(words: string, label: string, setting?: LabelSetting) {
  const goal = unitsOfGoal(words);
  const units = goal.some(({ source }) => source) ? unitsOfLabel(label, setting) : [];
  const links = units.length < goal.length ? [] : linksBetween(words, label, setting);
  if (links.length < goal.length || !links.some(isBySense)) {
    return undefined;
  }
  const rest = units.filter((unit) => !links.some(({ shown }) => shown === unit));
  // Languages order their words differently, but "low to high" is not "high to low".
  const isOrdered = goal.some((unit) => isWord(spelling(unit), 'relation', 'digits'));
  const isTurned = links.some(({ shown }, at) => shown.start < (links[at - 1]?.shown.start ?? 0));
  // A word that we cannot read may turn a label round, so one in another language is taken whole or not at all.
  const isPartlyRead = rest.length > 0 && !units.every(isEnglishUnit);
  const likeness: Likeness = {
    links,
    added: rest.flatMap((unit) => unit.words.map(singular)),
    leads: rest[0] !== units[0],
    isTranslation: links.filter(isBySense).every(isTranslated),
  };
  return (isOrdered && isTurned) || isPartlyRead ? undefined : likeness;
}

/** Whether a label says what the words do in another way, and no more: "Issues" for "tickets". */
export function meansSame(words: string, label: string, setting?: LabelSetting): boolean {
  return likenessOf(words, label, setting)?.added.every((term) => isWord(term, 'padding')) ?? false;
}

/** The label's words that the goal says in another way, in the singular. */
export function wordsMeant(words: string, label: string, setting?: LabelSetting): string[] {
  const links = linksBetween(words, label, setting).filter(isBySense);
  return links.flatMap(({ shown }) => shown.words.map(singular));
}

/** Whether the words begin with the label's own verb, said in another way. Many languages put it last. */
export function commandsSame(words: string, label: string, lang?: string): boolean {
  const [[verb], units] = [unitsOfGoal(words), unitsOfLabel(label, { lang, isIcon: true })];
  const ends = units.filter(
    (unit, at) => at === 0 || (at === units.length - 1 && !isEnglishUnit(unit)),
  );
  const isShared = (sense: string) => isAction(sense) && verb?.senses.includes(sense);
  return ends.some(
    (unit) => verb && spelling(unit) !== spelling(verb) && unit.senses.some(isShared),
  );
}

/** The options that say the words in another way: those that say no more, or else those that add a carrier. */
export function optionsMeant(words: string, options: readonly string[]): string[] {
  const units = unitsOfGoal(words);
  if (!units.some(({ source }) => source)) {
    return [];
  }
  const setting = { lang: languageOfAll(options) };
  const whole = options.filter((option) => meansSame(words, option, setting));
  // "Daily" must find "Daily digest" if "once a day" does.
  const isCarried = (option: string) => {
    const links = linksBetween(words, option, setting);
    const isSaid = (unit: Unit) => links.some(({ shown }) => shown === unit);
    const rest = unitsOfLabel(option, setting).filter((unit) => !isSaid(unit));
    const isPlain = units.length === 1 || likenessOf(words, option, setting) !== undefined;
    const isCarrying = (unit: Unit) => unit.words.map(singular).every(isCarrier);
    return links.length === units.length && isPlain && rest.every(isCarrying);
  };
  return whole.length > 0 ? whole : options.filter(isCarried);
}
