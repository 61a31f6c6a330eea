import type { ObservedRow } from '../protocol/row';
import { addedLines, type StepRecord } from '../protocol/step-record';
import { meaningOfLabel } from './labels';
import { begins, contains, isWord, says, spansOf } from './lexicon';
import { meaningOfMessage } from './messages';
import { keyOf, mentions, terms } from './terms';
import { textOf, tokenise } from './tokens';

/** A question may be asked in the page itself, or on a page of its own. Its button says yes, or repeats the verb. */
export function agreesOnPage(row: ObservedRow, asking: StepRecord | undefined, text: string) {
  const asks = (line: string) => meaningOfMessage(line).asks || meaningOfMessage(line).warns;
  const repeatsVerb = terms(row.name)[0] === terms(asking?.row?.name ?? '')[0] && !row.context;
  const agrees = row.role === 'button' && (meaningOfLabel(row.name).agrees || repeatsVerb);
  // A button may turn into its own question.
  const asksAgain = says('asksAgain', row.name) && !asking?.before.text.includes(row.name);
  return (
    asking?.row !== undefined && (asksAgain || (agrees && addedLines(asking, { text }).some(asks)))
  );
}

/** What a line asks to have typed: the DELETE of `Type "DELETE" to confirm`, or the record's `name`. */
export function phraseToConfirm(line: string, name?: string): string | undefined {
  const words = tokenise(line);
  const [, start] = spansOf('type', words).at(-1) ?? [];
  const rest = start ? words.slice(start) : [];
  const end = rest.findIndex((_, at) => begins('endsPhrase', rest.slice(at)));
  const asked = rest.slice(0, end < 0 ? undefined : end);
  const quoted = asked.find(({ literal }) => literal);
  const [phrase, more] = quoted ? [quoted] : asked;
  if (
    !phrase ||
    !(quoted || contains('typesToConfirm', words) || mentions(textOf(asked), name ?? ''))
  ) {
    return undefined;
  }
  const isName =
    !quoted && (contains('nameFields', asked) || keyOf(textOf(asked)) === keyOf(name ?? ''));
  return isName ? name : more || isWord(phrase, 'pronoun') ? undefined : phrase.text;
}
