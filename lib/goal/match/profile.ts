import { onceFor } from '../../once-for';
import type { ObservedRow } from '../../protocol/row';
import { remember } from '../../remember';
import { ARTICLES } from '../vocabulary';
import { singular, squeeze, terms } from '../words';
import { isField, isTickable } from './kinds';

/** A text in each of the forms in which it is compared. */
export interface Wording {
  /** Without the colon or star that may end a label. */
  text: string;
  terms: string[];
  singulars: string[];
  /** The singulars, without articles. */
  core: string[];
  /** The terms run together. A text of signs alone is its own key. */
  key: string;
}

export interface Label {
  wording: Wording;
  /** How surely a person would call the row by it. */
  weight: number;
}

/** A row's words, cut up once. */
export interface Profile {
  labels: Label[];
  hints: Wording;
  /** The texts around it, the nearest first. */
  nearby: string[][];
  /** The words of its form's title and its heading. */
  topic: string[];
}

export function coreOf(all: string[]): string[] {
  return all.filter((term) => !ARTICLES.has(term)).map(singular);
}

/** Each observation brings new rows, mostly with the words of the last. */
const TEXTS_KEPT = 2000;
const LONGEST_LABEL = 100;

export const wordingOf = remember(TEXTS_KEPT, (whole): Wording => {
  const all = terms(whole);
  const text = squeeze(whole).replace(/\s*[:：*]+$/, '');
  return {
    text,
    terms: all,
    singulars: all.map(singular),
    core: coreOf(all),
    key: all.join('') || text,
  };
});

function labelsOf(row: ObservedRow): Label[] {
  const { text, placeholder, column, rowText, tag } = row.facts;
  const labels: Label[] = [];
  const add = (label: string | undefined, weight: number) =>
    label && labels.push({ wording: wordingOf(label), weight });
  add(row.name, 1);
  add(text, 0.98);
  add(placeholder, 0.94);
  if (isField(row) || isTickable(row)) {
    add(column, 0.88);
  }
  // A longer text is a whole panel's, and names its other controls.
  if (isField(row) && tag !== 'select' && (rowText?.length ?? 0) <= LONGEST_LABEL) {
    add(rowText, 0.8);
  }
  return labels;
}

const singularsOf = (text = '') => wordingOf(text).singulars;

export const profileOf = onceFor((row: ObservedRow): Profile => {
  const { column, rowText, group, form, hints = '' } = row.facts;
  const contexts = row.context?.split(' · ') ?? [];
  return {
    labels: labelsOf(row),
    hints: wordingOf(hints),
    nearby: [row.name, ...contexts, rowText, column, group, form?.title].map(singularsOf),
    topic: singularsOf(group).concat(singularsOf(form?.title)),
  };
});
