import { contains, says } from './lexicon';

/** Whether the column names its records. After another such column, a Label is a tag, and an Email is that of a person only beside a name. */
export function isNameColumn(headings: string[], at: number): boolean {
  const earlier = headings.slice(0, at).filter((each) => says('titleColumn', each));
  const isOwn = says('personColumn', headings[at] ?? '')
    ? earlier.length === 0 ||
      headings.some((each) => contains('nameFields', each) && says('titleColumn', each))
    : !says('listField', headings[at] ?? '') || earlier.every((each) => says('numberColumn', each));
  return isOwn && says('titleColumn', headings[at] ?? '');
}
