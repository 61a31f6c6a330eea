import { remember } from '../remember';
import { PAGE_LEXICONS } from './languages';
import { OTHER_MEANINGS } from './lexicons/other-meanings';
import { ARTICLES, isAction, NO_SENSE, senseIndex, spellingOf } from './sense-index';
import { isUnspaced, singular, TEXTS_KEPT, terms } from './terms';

/** A phrase that a meaning lexicon knows, or else one word. */
export interface Unit {
  /** Where it stands among the terms of its text. */
  start: number;
  end: number;
  words: readonly string[];
  senses: readonly string[];
  /** The index that knows it. */
  source?: string;
}

/** How a label is to be read: in the language that its page declares, and as a picture's name or not. */
export interface LabelSetting {
  lang?: string;
  isIcon?: boolean;
}

const LONGEST_PHRASE = 10;
/** A longer text is prose, which no lexicon can account for. */
const MOST_TERMS = 40;
const ENGLISH = ['goals', 'labels', 'icons'];

export const isEnglishUnit = ({ source }: Unit) => source === undefined || ENGLISH.includes(source);

/** A name may be plural, and a verb may not: "Replies" is no way to reply. */
function sensesIn(source: string, key: string): readonly string[] {
  const index = senseIndex(source);
  const ofSingular = ENGLISH.includes(source) && singular(key) !== key && index.get(singular(key));
  const own = index.get(key) ?? [];
  return ofSingular ? [...own, ...ofSingular.filter((sense) => !isAction(sense))] : own;
}

/** Every phrase of the text that one of the sources knows. Of those that begin together, the longest is last. */
function phrasesOf(all: readonly string[], sources: readonly string[]): Unit[] {
  const found: Unit[] = [];
  const spellings = all.map((term) => (ARTICLES.has(term) ? '' : spellingOf(term)));
  const isChinese = all.some(isUnspaced);
  const usable = sources.filter((source) => source !== 'zh' || isChinese);
  for (const start of all.keys()) {
    let key = '';
    for (let end = start + 1; end <= Math.min(all.length, start + LONGEST_PHRASE); end++) {
      key += spellings[end - 1];
      const hasEnds = spellings[start] && spellings[end - 1];
      const source = hasEnds && usable.find((each) => sensesIn(each, key).length > 0);
      if (source) {
        const words = all.slice(start, end);
        found.push({ start, end, words, senses: sensesIn(source, key), source });
      }
    }
  }
  return found;
}

/** The longest phrase wins, so the "sign" of "sign out" means nothing by itself. */
function unitsOf(text: string, sources: readonly string[]): Unit[] {
  const all = terms(text);
  const known = all.length > MOST_TERMS ? [] : phrasesOf(all, sources);
  const units: Unit[] = [];
  for (let at = 0; at < all.length; at = units.at(-1)?.end ?? all.length) {
    const words = all.slice(at, at + 1);
    const senses = ARTICLES.has(all[at] ?? '') ? [NO_SENSE] : [];
    units.push(
      known.findLast(({ start }) => start === at) ?? { start: at, end: at + 1, words, senses },
    );
  }
  return units.filter(({ senses }) => !senses.includes(NO_SENSE));
}

const IN_GOALS = ['goals', 'zh', 'undeclared'];

export const unitsOfGoal = remember(TEXTS_KEPT, (words) => unitsOf(words, IN_GOALS));

/** Whichever way a goal's words are divided, each unit with a sense is among these. */
export const phrasesOfGoal = remember(TEXTS_KEPT, (words) => phrasesOf(terms(words), IN_GOALS));

/** The page lexicon that serves a `lang` attribute. */
const lexiconFor = remember(TEXTS_KEPT, (lang) => {
  const [code = ''] = lang.trim().toLowerCase().split(/[-_]/);
  const serves = (name: string) => PAGE_LEXICONS[name]?.also?.split(' ').includes(code);
  return Object.hasOwn(PAGE_LEXICONS, code)
    ? code
    : (Object.keys(PAGE_LEXICONS).find(serves) ?? '');
});

const readerFor = remember(Number.POSITIVE_INFINITY, (names) => {
  const sources = names.split(' ');
  return remember(TEXTS_KEPT, (label) => unitsOf(label, sources));
});

/** A page's own language comes before English, in which many a label is left all the same. */
export function unitsOfLabel(label: string, { lang = '', isIcon }: LabelSetting = {}): Unit[] {
  const own = lexiconFor(lang);
  const english = isIcon ? 'icons labels' : 'labels';
  return readerFor(own ? `${own} ${english} zh` : `${english} zh undeclared`)(label);
}

/** The language of a list's options, where it knows more of them than English does, and several. */
export function languageOfAll(labels: readonly string[]): string | undefined {
  const keys = labels.map((label) => spellingOf(terms(label).join('')));
  const count = (source: string) => keys.filter((key) => senseIndex(source).has(key)).length;
  const [best = ''] = Object.keys(OTHER_MEANINGS).sort((a, b) => count(b) - count(a));
  return count(best) > Math.max(1, count('labels')) ? best : undefined;
}
