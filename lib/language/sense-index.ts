/**
 * The phrases of the meaning lexicons, each with its senses. A sense is a group of `en-meanings.ts`, and goes
 * by the group's first phrase. English has a group to a line, and other languages have `sense=phrase` entries:
 *
 *     a, b     the same, in a goal or a label    a < b    only a goal says b for a
 *     a/b      either word                       [a]      an optional word
 *     sign-in  two words as one choice           ?mover   only on a page that declares the language
 */
import { remember } from '../remember';
import { PAGE_LEXICONS } from './languages';
import { entriesOf, phrasesIn } from './lexicon';
import { COMMON_CONTROLS, CONTROL_SENSES } from './lexicons/common-controls';
import { ACTIONS, GRAMMAR, ICONS, NAMES, VALUES } from './lexicons/en-meanings';
import { OTHER_MEANINGS } from './lexicons/other-meanings';
import { ZH_MEANINGS } from './lexicons/zh-meanings';
import { fold, type Meaning } from './page-lexicon';
import { isUnspaced } from './terms';

export type SenseIndex = ReadonlyMap<string, readonly string[]>;
type Entry = [phrase: string, sense: string];

/** The sense of a word that is there only for the grammar. */
export const NO_SENSE = '_';
/** A shorter word in plain Latin letters is too often an English one too: "Land", "Data", "Pasta". */
const SHORTEST_UNDECLARED = 6;

/** Only the first of a page lexicon's words for these is taken: its "cancel" has "no" and "back" too. */
const PLAINEST: Partial<Record<Meaning, string>> = {
  delete: 'delete',
  send: 'send',
  signIn: 'sign in',
  search: 'search',
  next: 'next',
  yes: 'yes',
  cancel: 'cancel',
};
const WHOLE: Partial<Record<Meaning, string>> = { save: 'save', create: 'add', confirm: 'confirm' };

export const ARTICLES = new Set(entriesOf('article'));

/** Accents count, since they tell "fermé" from "ferme". */
export const spellingOf = (word: string) => (/^[ -~]*$/.test(word) ? word : fold(word));

function wordingsOf(phrase: string): string[] {
  return phrase.split(' ').reduce(
    (starts, slot) => {
      const choices = [...(slot[0] === '[' ? [''] : []), ...slot.replace(/[[\]]/g, '').split('/')];
      return starts.flatMap((start) => choices.map((choice) => `${start} ${choice}`.trim()));
    },
    [''],
  );
}

function indexOf(entries: Entry[]): SenseIndex {
  const index = new Map<string, string[]>();
  for (const [phrase, sense] of entries) {
    const words = isUnspaced(phrase) ? [...phrase] : phrase.replace('?', '').split(/[ -]/);
    const key = spellingOf(words.filter((word) => !ARTICLES.has(word)).join(''));
    index.set(key, [...(index.get(key) ?? []), sense]);
  }
  return index;
}

function inGroups(lines: string, { ofGoals }: { ofGoals: boolean }): Entry[] {
  return phrasesIn(lines).flatMap((line) => {
    const phrases = (ofGoals ? line : line.replace(/ <.*/, '')).split(/, | < /).flatMap(wordingsOf);
    return phrases.map((phrase): Entry => [phrase, phrases[0] ?? '']);
  });
}

export function inTable(table = ''): Entry[] {
  return phrasesIn(table).flatMap((entry) => {
    const [sense = '', phrases = ''] = entry.split('=');
    return wordingsOf(phrases).map((phrase): Entry => [phrase, sense]);
  });
}

/** The phrases of a page lexicon that can be spelled out. `(a/o)` has its endings, and a bare stem. */
function inPageLexicon(code: string): Entry[] {
  const spelled = (phrase: string) =>
    wordingsOf(
      phrase
        .replace(/[\^$]/g, '')
        .trim()
        .replace(/([^\s/([]+)\((.*?)\)/g, (_, stem: string, endings: string) =>
          ['', ...endings.split('/')].map((ending) => stem + ending).join('/'),
        ),
    ).filter((each) => !/[~,.]/.test(each));
  const phrasesFor = (meaning: string) => phrasesIn(PAGE_LEXICONS[code]?.[meaning as Meaning]);
  const firstChoices = (phrase = '') => phrase.replace(/\/(?![^([]*[)\]])\S*/g, '');
  return [
    ...Object.entries(PLAINEST).map(([key, sense]) => [[firstChoices(phrasesFor(key)[0])], sense]),
    ...Object.entries(WHOLE).map(([key, sense]) => [phrasesFor(key), sense]),
  ].flatMap(([phrases, sense]) =>
    (phrases as string[]).flatMap(spelled).map((phrase): Entry => [phrase, sense as string]),
  );
}

function inLanguage(code: string): Entry[] {
  const senses = phrasesIn(CONTROL_SENSES);
  const controls = phrasesIn(COMMON_CONTROLS[code]).map((words, at) => `${senses[at]}=${words}`);
  const table = [OTHER_MEANINGS[code], ...controls.filter((each) => !each.endsWith('=-'))];
  return [...inTable(table.join('|')), ...inPageLexicon(code)];
}

function inEnglish(side: { ofGoals: boolean }): Entry[] {
  const grammar = phrasesIn(GRAMMAR).map((word): Entry => [word, NO_SENSE]);
  return [...inGroups(ACTIONS + NAMES + VALUES, side), ...grammar];
}

function isUnmistakable([phrase]: Entry): boolean {
  const isLong = phrase.length >= SHORTEST_UNDECLARED || /[^ -~]/.test(phrase);
  return isLong && !phrase.startsWith('?');
}

const SOURCES: Record<string, () => Entry[]> = {
  goals: () => inEnglish({ ofGoals: true }),
  labels: () => inEnglish({ ofGoals: false }),
  actions: () => inGroups(ACTIONS, { ofGoals: false }),
  icons: () => inTable(ICONS),
  zh: () => inTable(ZH_MEANINGS),
  undeclared: () => Object.keys(PAGE_LEXICONS).flatMap(inLanguage).filter(isUnmistakable),
};

/** The index of one of `SOURCES`, or of a page lexicon's language. Each is made when it is first needed. */
export const senseIndex = remember(Number.POSITIVE_INFINITY, (name) =>
  indexOf(SOURCES[name]?.() ?? inLanguage(name)),
);

let actions: Set<string> | undefined;

/** Whether a sense is a thing to do, and not a name or a value. */
export function isAction(sense: string): boolean {
  actions ??= new Set([...senseIndex('actions').values()].flat());
  return actions.has(sense);
}
