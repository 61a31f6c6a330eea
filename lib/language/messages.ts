import { remember } from '../remember';
import { begins, contains, says, spansOf, without } from './lexicon';
import { TEXTS_KEPT } from './terms';
import { sourceOf, tokenise } from './tokens';

/** What a line of a page's text reports. */
export interface MessageMeaning {
  fails: boolean;
  /** It would report a failure if it stood in an alert, which gets less benefit of the doubt. */
  failsAsAlert: boolean;
  soundsGood: boolean;
  /** It opens by saying that something was done, as "Changes saved." does. */
  succeeds: boolean;
  asks: boolean;
  /** It says that what follows cannot be taken back. */
  warns: boolean;
  /** All of it names an error: "500 recipes" and "How to fix a 404" do not. */
  namesErrorPage: boolean;
}

const QUESTION_MARK = /[?？؟]/;

function fails(message: string): boolean {
  const words = without('noTrouble', message);
  return contains('trouble', words) || (contains('refusal', words) && !begins('thanks', words));
}

/** Read once for each line. The rest of the engine goes by this, and not by the words. */
export const meaningOfMessage = remember(TEXTS_KEPT, (message): MessageMeaning => {
  const [opening = ''] = message.split(/(?<=[.!?。！？])/);
  const soundsGood = contains('goodNews', message);
  const isDoubtful =
    contains('misgiving', without('noTrouble', message)) &&
    (!soundsGood || contains('not', message));
  return {
    fails: fails(message),
    failsAsAlert: fails(message) || isDoubtful,
    soundsGood,
    succeeds:
      contains('goodNews', opening) &&
      !fails(opening) &&
      !QUESTION_MARK.test(opening) &&
      !contains('notYetNews', opening),
    asks: QUESTION_MARK.test(message),
    warns: contains('warns', message),
    namesErrorPage: says('errorPage', message),
  };
});

/** Without a running clock or an age, which never tell one row from another. */
export function withoutPassingTime(text: string): string {
  const plain = text.replace(/\d+:\d\d:\d\d(\.\d+)?/g, '');
  const tokens = contains('timePassing', plain) ? tokenise(plain) : undefined;
  const spans = spansOf('timePassing', tokens ?? []);
  return tokens
    ? sourceOf(tokens.filter((_, at) => !spans.some(([start, end]) => at >= start && at < end)))
    : plain;
}
