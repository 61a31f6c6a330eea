import { remember } from '../remember';
import { begins, contains, isInSpans, says, spansOf, without } from './lexicon';
import { TEXTS_KEPT } from './terms';
import { sourceOf, tokenise } from './tokens';

const QUESTION_MARK = /[?？؟]/;

function fails(message: string): boolean {
  const words = without('noTrouble', message);
  return contains('trouble', words) || (contains('refusal', words) && !begins('thanks', words));
}

/** What a line of a page's text reports. The rest of the engine goes by this, and not by the words. */
export const meaningOfMessage = remember(TEXTS_KEPT, (message) => {
  const sentences = message.split(/(?<=[.!?。！？؟])/);
  const [opening = ''] = sentences;
  const soundsGood = contains('goodNews', message);
  const hasMisgiving = contains('misgiving', without('noTrouble', message));
  const isHedged = fails(opening) || QUESTION_MARK.test(opening) || contains('notYetNews', opening);
  return {
    fails: fails(message),
    /** An alert gets less benefit of the doubt. */
    failsAsAlert: fails(message) || (hasMisgiving && (!soundsGood || contains('not', message))),
    soundsGood,
    /** It opens by saying that something was done, as "Changes saved." does. */
    succeeds: contains('goodNews', opening) && !isHedged,
    question: sentences.find((sentence) => QUESTION_MARK.test(sentence)) ?? '',
    /** It says that what follows cannot be taken back. */
    warns: contains('warns', message),
    /** All of it names an error: "500 recipes" and "How to fix a 404" do not. */
    namesErrorPage: says('errorPage', message),
  };
});

/** Without a running clock or an age, which never tell one row from another. */
export function withoutPassingTime(text: string): string {
  const plain = text.replace(/\d+:\d\d:\d\d(\.\d+)?/g, '');
  const tokens = contains('timePassing', plain) ? tokenise(plain) : undefined;
  const spans = spansOf('timePassing', tokens ?? []);
  return tokens ? sourceOf(tokens.filter((_, at) => !isInSpans(spans, at))) : plain;
}
