import luhn from 'fast-luhn';
import { contains, without } from '../../language/lexicon';
import type { Concept } from '../../language/lexicons/en';
import type { RowFacts } from '../../protocol/row';
import { labelsOf } from '../dom/tree';
import { isTextField, type TextField } from './roles';

type Kind = NonNullable<RowFacts['secret']>;

const BY_AUTOCOMPLETE: [Kind, RegExp][] = [
  ['password', /password/],
  ['card', /cc-(number|csc|exp)/],
  ['code', /one-time-code/],
];

const BY_WORDS: [Kind, Concept][] = [
  ['password', 'password'],
  ['card', 'cardField'],
  ['code', 'codeField'],
];

/** Shorter values occur by chance in ordinary text. */
const SHORTEST_SCRUBBED = 6;
const SHORTEST_COPY = 4;
const MASK = '••••';

// A "show password" button turns the field into a text field; it stays a secret.
const known = new WeakMap<Element, Kind>();
// Fields that have left the page are kept too: their values turn up in what replaced them.
const fields = new Set<TextField>();

export function markSecret(field: Element, kind: Kind = 'password'): void {
  known.set(field, known.get(field) ?? kind);
  if (isTextField(field)) {
    fields.add(field);
  }
}

/** `name` is what a person would call the field, for one whose markup does not say. */
export function secretKind(field: Element, name = ''): Kind | undefined {
  const kind = known.get(field) ?? (isTextField(field) ? recognise(field, name) : undefined);
  if (kind) {
    markSecret(field, kind);
  }
  return kind;
}

function recognise(field: TextField, name: string): Kind | undefined {
  const said = field.getAttribute('autocomplete') ?? '';
  // A list says "new-password" only to turn the browser's own suggestions off.
  const autocomplete = field.role === 'combobox' ? said.replace('new-password', '') : said;
  const kind =
    BY_AUTOCOMPLETE.find(([, pattern]) => pattern.test(autocomplete))?.[0] ??
    kindNamedBy(wordsAbout(field, name));
  if (kind) {
    return kind;
  }
  const dotted = getComputedStyle(field).getPropertyValue('-webkit-text-security') !== 'none';
  if (field.type === 'password' || dotted) {
    return 'password';
  }
  if (isCodeBox(field)) {
    return 'code';
  }
  return isCardNumber(field.value) ? 'card' : kindOfOriginal(field);
}

function kindNamedBy(texts: string[]): Kind | undefined {
  const names = (concept: Concept) =>
    texts.some((text) => contains(concept, without('aboutPassword', text)));
  return BY_WORDS.find(([, concept]) => names(concept))?.[0];
}

function wordsAbout(field: TextField, name: string): string[] {
  if (field instanceof HTMLTextAreaElement || field.type === 'search') {
    return [];
  }
  return [name, field.name, field.id, field.placeholder, field.ariaLabel]
    .concat(labelsOf(field).map((label) => label.textContent))
    .flatMap((text) => text?.replace(/([a-z])([A-Z])/g, '$1 $2') || []);
}

/** One of the four to eight boxes that take a code a character each. */
function isCodeBox(field: TextField): boolean {
  const around = field.maxLength === 1 ? field.parentElement?.parentElement : undefined;
  const boxes = around?.querySelectorAll('input[maxlength="1"]').length ?? 0;
  return boxes >= 4 && boxes <= 8;
}

/** Some "show password" buttons put a text field in the place of the real one. */
function kindOfOriginal({ value }: TextField): Kind | undefined {
  const original = [...fields].find(
    (field) => value.length >= SHORTEST_COPY && field.value === value && !field.checkVisibility(),
  );
  return original && known.get(original);
}

/** Returns a function that masks what the secret fields hold now, wherever the page repeats it. */
export function secretScrubber(): (text: string) => string {
  notePasswordFields();
  const values = [...fields]
    .map(({ value }) => value)
    .filter((value) => value.length >= SHORTEST_SCRUBBED)
    .sort((a, b) => b.length - a.length);
  return (text) => values.reduce((rest, value) => rest.replaceAll(value, MASK), text);
}

/** Hidden ones too, which no row describes. */
export function notePasswordFields(): void {
  for (const field of document.querySelectorAll('input[type=password]')) {
    secretKind(field);
  }
}

const ISSUED = /^(4\d{15}|5[1-5]\d{14}|2[2-7]\d{14}|3[47]\d{13}|6[025]\d{14})$/;

/** The prefix and length of a major network's number, and Luhn's check digit. */
export function isCardNumber(text: string): boolean {
  const digits = text.replace(/[ -]/g, '');
  return ISSUED.test(digits) && luhn(digits);
}
