import { entriesOf, isWord, wordFor } from '../language/lexicon';
import { isCapitalised, tokenise } from '../language/tokens';
import type { FieldStep, Step } from '../protocol/plan';
import { pair } from './pairs';
import { type Readings, setting } from './steps';
import { joined } from './words';

/** A form for a new person may ask for the first and the last name apart. Longer names are not divided. */
export function withNameDivided(noun: string, fill: Step[]): Readings {
  const [first, ...rest] = fill;
  const [{ field, value } = { value: undefined }] = (first as FieldStep | undefined)?.pairs ?? [];
  const words = tokenise(value?.words ?? '');
  const fields = entriesOf('nameParts');
  const isName =
    isWord(noun, 'personNoun') &&
    field?.words === wordFor('nameFields') &&
    words.length <= fields.length &&
    words.every((word) => isCapitalised(word) && !word.literal);
  const parts = words.map((word, at) =>
    setting('any', [pair(joined(fields[at] ?? ''), [word], {})]),
  );
  return isName ? [[...parts, ...rest], fill] : [fill];
}
