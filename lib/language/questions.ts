import type { ObservedRow } from '../protocol/row';
import { addedLines, type StepRecord } from '../protocol/step-record';
import { meaningOfLabel } from './labels';
import { isWord, spansOf } from './lexicon';
import { meaningOfMessage } from './messages';
import { terms } from './terms';
import { tokenise } from './tokens';

/** A question may be asked in the page itself, or on a page of its own. Its button says yes, or repeats the verb. */
export function agreesOnPage(row: ObservedRow, asking: StepRecord | undefined, text: string) {
  const asks = (line: string) => meaningOfMessage(line).asks || meaningOfMessage(line).warns;
  const repeatsVerb = terms(row.name)[0] === terms(asking?.row?.name ?? '')[0] && !row.context;
  const agrees = row.role === 'button' && (meaningOfLabel(row.name).agrees || repeatsVerb);
  return agrees && asking?.row !== undefined && addedLines(asking, { text }).some(asks);
}

/** The DELETE of `Type "DELETE" to confirm`. */
export function phraseToConfirm(line: string): string | undefined {
  const words = tokenise(line);
  const [, start] = spansOf('type', words)[0] ?? [];
  const [end] = spansOf('typesToConfirm', words)[0] ?? [];
  const [phrase, more] = start && end ? words.slice(start, end) : [];
  return phrase && !more && !isWord(phrase, 'pronoun', 'nameFields') ? phrase.text : undefined;
}
