import { optionFor, theOnly } from '../../lib/language/values';
import { page, row } from '../../lib/plan/__tests__/pages';
import { findBoxes } from '../../lib/resolve/find-boxes';
import { findRows } from '../../lib/resolve/find-rows';
import { phraseOf } from '../../lib/resolve/phrase';
import { fitOf } from '../../lib/verify/means';
import type { Case } from './cases';

const ROLES: Record<string, string> = {
  action: 'button',
  field: 'textbox',
  setting: 'checkbox',
  section: 'link',
};

/** The label that `local` takes a phrase for, and whether the proof would then accept that row. */
export function match({ kind, phrase, labels, pageLanguage: lang }: Case) {
  if (kind === 'option') {
    return { label: optionFor(phrase, labels), isProven: true };
  }
  const { rows } = page(labels.map((label) => row(ROLES[kind] ?? '', label, { facts: { lang } })));
  const target = { words: phrase };
  const words = phraseOf(target);
  const found = kind === 'setting' ? findBoxes({}, words, rows) : findRows(words, rows);
  const only = theOnly(found?.rows ?? []);
  return { label: only?.name, isProven: !only || fitOf(target, only) > 0 };
}
