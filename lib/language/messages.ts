import { perText, readersOf, strangenessOf } from './languages';
import { begins, contains, says, without } from './lexicon';
import type { Meaning } from './page-lexicon';

const QUESTION_MARK = /[?？؟՞]/;
/** Fewer unknown words than this may be a name. */
const FEWEST_WORDS_OF_A_SENTENCE = 3;

/** What the page lexicons find in a message. */
function inOtherLanguages(message: string, lang?: string) {
  const { line, readers } = readersOf(message, lang);
  const has = (meaning: Meaning, words = line) => readers.some((each) => each.has(meaning, words));
  const rest = readers.reduce(
    (words, { without }) => without('harmless', without('warning', words)),
    line,
  );
  const deniesSuccess = (clause: string) =>
    readers.some((each) => each.has('success', clause) && each.has('not', clause));
  const fails = has('failure', rest) || rest.split(', ').some(deniesSuccess);
  return { has, fails, denies: has('not', rest) };
}

function fails(message: string, lang?: string): boolean {
  const words = without('noTrouble', message);
  return (
    contains('trouble', words) ||
    (contains('refusal', words) && !begins('thanks', words)) ||
    inOtherLanguages(message, lang).fails
  );
}

/**
 * What a line of a page's text reports, given the page's `lang`. The rest of the engine goes by this,
 * and not by the words.
 */
export const meaningOfMessage = perText((message, lang) => {
  const sentences = message.split(/(?<=[.!?。！？؟])/);
  const [opening = ''] = sentences;
  const other = inOtherLanguages(message, lang);
  const isGood = (text: string) =>
    contains('goodNews', text) || inOtherLanguages(text, lang).has('success');
  const [isFailure, soundsGood] = [fails(message, lang), isGood(message)];
  const hasMisgiving = contains('misgiving', without('noTrouble', message));
  const isHedged = () =>
    fails(opening, lang) || QUESTION_MARK.test(opening) || contains('notYetNews', opening);
  const { foreign, strange, words } = strangenessOf(message, lang);
  const isForeign = foreign || (strange && words >= FEWEST_WORDS_OF_A_SENTENCE);
  const question = sentences.find((sentence) => QUESTION_MARK.test(sentence)) ?? '';
  return {
    fails: isFailure,
    /** An alert gets less benefit of the doubt. */
    failsAsAlert: isFailure || (hasMisgiving && (!soundsGood || contains('not', message))),
    soundsGood,
    /** It opens by saying that something was done, as "Changes saved." does. */
    succeeds: soundsGood && isGood(opening) && !isHedged(),
    /** It is in a language of which we know too little to tell good news from bad. */
    unread: isForeign && !isFailure && (!soundsGood || other.denies),
    question,
    asks: question !== '' || contains('asks', message) || other.has('asks'),
    /** It says that what follows cannot be taken back. */
    warns: contains('warns', message) || other.has('warning'),
    /** All of it names an error: "500 recipes" and "How to fix a 404" do not. */
    namesErrorPage: says('errorPage', message),
  };
});

/** Whether any clause says that something was done, as in "Saved, but the mail failed". */
export function partlySucceeds(message: string, lang?: string): boolean {
  return message
    .split(/[,.;:!，。；！]|\s(?:[-–—]|but|although|though|however)\s/i)
    .some((clause) => {
      const { succeeds, fails } = meaningOfMessage(clause, lang);
      return succeeds && !fails;
    });
}
