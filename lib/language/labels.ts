import { perText, readersOf, strangenessOf } from './languages';
import { begins, contains, isWord, leading, says, without } from './lexicon';
import { IRREVERSIBLE, type Meaning } from './page-lexicon';
import { terms } from './terms';

export function hasPrice(text: string): boolean {
  return (
    contains('price', text.replace(/\d(?=\p{L})/gu, '$& ')) || /\p{Sc} ?\d|\d ?\p{Sc}/u.test(text)
  );
}

const COMMITS = ['send', 'save', 'create', 'confirm', 'signIn'] as const;

/** What the page lexicons find in a label. */
function inOtherLanguages(label: string, lang?: string) {
  const { line: whole, readers } = readersOf(label, lang);
  const said = readers.reduce((rest, { without }) => without('harmless', rest), whole);
  // "Do not delete?" still asks about deleting.
  const verbs = label.includes('?') ? [] : [...IRREVERSIBLE, ...COMMITS];
  const line = readers.reduce(
    (rest, { withoutRefused }) => verbs.reduce(withoutRefused, rest),
    said,
  );
  const found =
    (how: 'has' | 'begins' | 'commands') =>
    (meaning: Meaning): boolean =>
      readers.some((reader) => reader[how](meaning, line));
  const [has, opensWith, commands] = [found('has'), found('begins'), found('commands')];
  const verb = COMMITS.find(commands) ?? (has('send') ? 'send' : undefined);
  const declines = !verb && (line !== said || commands('cancel'));
  // "Close" is harmless, and "Close" followed by words that we do not know may not be.
  const rest = readers.reduce(
    (words, { without }) => without('search', without('cancel', words)),
    line,
  );
  const isHarmless = line !== whole || !/\p{L}/u.test(rest);
  return { has, opensWith, commands, verb, declines, isHarmless };
}

/**
 * What a label says that its control does, given the `lang` that it stands in. The rest of the engine
 * goes by this, and not by the words.
 */
export const meaningOfLabel = perText((label, lang) => {
  const other = inOtherLanguages(label, lang);
  const words = without('innocent', label);
  const declines = begins('declines', label) || other.declines;
  const commits =
    !declines &&
    (contains('commits', label) || begins('commitsFirst', label) || other.verb !== undefined);
  const isPriced = hasPrice(label) && !begins('spendsNothing', words) && other.verb !== 'save';
  const irreversible =
    contains('destroys', words) ||
    contains('spends', words) ||
    IRREVERSIBLE.some(other.has) ||
    (isPriced && (commits || contains('spendsAPrice', words)));
  const all = terms(label);
  const once = all.slice(leading('emphasis', all));
  const commands = [all, once, once.slice(leading('emphasis', once))];
  const commandsDeletion =
    other.commands('delete') || (irreversible && commands.some((each) => begins('destroys', each)));
  const spends = commands.some((each) => begins('spends', each) || begins('spendsAPrice', each));
  const searches = begins('searches', label) || (!commits && other.commands('search'));
  const goesForward = begins('goesForward', label) || other.opensWith('next');
  const isKnownHarmless = !commits && other.isHarmless;
  const { foreign, strange } = strangenessOf(label, lang);
  return {
    commits,
    /** The English for the commit that it names in another language. */
    gloss: other.verb,
    /** Somewhere in it are words that destroy or spend. */
    irreversible,
    /** It begins with them, or ends with them where verbs come last, so it is a command and not a title. */
    commandsIrreversible:
      commandsDeletion || (irreversible && spends) || IRREVERSIBLE.some(other.commands),
    commandsDeletion,
    /** It begins with a verb of loss that has harmless senses too, such as "drop". */
    commandsLoss: begins('loses', label) && !begins('losesNothing', label),
    assents:
      begins('assent', label) ||
      other.opensWith('yes') ||
      other.opensWith('next') ||
      other.verb === 'confirm',
    agrees: begins('agrees', label) || other.opensWith('yes') || other.verb === 'confirm',
    declines,
    searches,
    goesForward,
    /** It moves through a page's steps, and answers no question. */
    movesOn: begins('movesOn', label) || (other.opensWith('next') && !other.opensWith('yes')),
    /** It is in a language of which we know too little to call it harmless. */
    unread: foreign && !isKnownHarmless,
    /** It may be in such a language, or be a name. */
    unfamiliar: (foreign || strange) && !isKnownHarmless,
  };
});

/** Whether a deletion may be a thing to do, as "Delete old photos" may, given the heading that it stands under. */
export function mayBeTask(label: string, heading: string, lang?: string): boolean {
  const { line, readers } = readersOf(label, lang);
  const object = readers.reduce((rest, { without }) => without('delete', rest), line);
  const words = `${label} ${heading}`;
  const isSetting =
    contains('setting', words) ||
    contains('automatically', label) ||
    inOtherLanguages(words, lang).has('setting');
  return /\p{L}/u.test(object) && !says('destroys', label) && !isSetting;
}

export function isNegative(words: readonly string[]): boolean {
  const undoes = (word: string) =>
    isWord(/^(?:un|dis|de)(.{3,})/.exec(word)?.[1], 'command', 'affirms');
  return contains('opposite', words) || words.some(undoes);
}

/** What stands in brackets explains a label and does not turn it round, unless that is all it does: "(off)". */
export function withoutNotes(label: string): string {
  return label.replace(/\(.*?\)/g, (note) => (says('opposite', terms(note)) ? note : ''));
}

/** The answer to a browser's dialog that these words give, as "OK" does. */
export function dialogAnswerIn(words: string): 'accept' | 'dismiss' | undefined {
  const said = without('article', words);
  return begins('agrees', said) ? 'accept' : begins('refuses', said) ? 'dismiss' : undefined;
}
