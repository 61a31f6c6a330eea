import type { RowFacts } from '../../protocol/row';
import { labelsOf } from '../dom/tree';
import { isTextField } from './roles';

type Kind = NonNullable<RowFacts['secret']>;

const BY_AUTOCOMPLETE: [Kind, RegExp][] = [
  ['password', /password/],
  ['card', /cc-(number|csc|exp)/],
  ['code', /one-time-code/],
];

const BY_WORDS: [Kind, RegExp][] = [
  ['password', /\b(pass ?(word|wd|phrase|code)|pwd)\b(?! (hint|reminder|length))|密码|口令/],
  [
    'card',
    /\b((card|cc) ?(number|num|no)|(credit|debit) ?card|cvv2?|cvc|csc|security code)\b|卡号|安全码/,
  ],
  [
    'code',
    /\b(t?otp|2fa|mfa|pin|one ?time|(verification|authentication|auth|sms|recovery|digit) code)\b|验证码|动态码/,
  ],
];

/** Shorter values occur by chance in ordinary text. */
const SHORTEST_SCRUBBED = 6;
const MASK = '••••';

// A "show password" button turns the field into a text field; it stays a secret.
const known = new WeakMap<Element, Kind>();
const fields = new Set<WeakRef<Element>>();

export function markSecret(field: Element, kind: Kind = 'password'): void {
  if (!known.has(field)) {
    known.set(field, kind);
    fields.add(new WeakRef(field));
  }
}

export function secretKind(field: Element): Kind | undefined {
  const kind = known.get(field) ?? recognise(field);
  if (kind) {
    markSecret(field, kind);
  }
  return kind;
}

function recognise(field: Element): Kind | undefined {
  if (!isTextField(field)) {
    return undefined;
  }
  const autocomplete = field.getAttribute('autocomplete') ?? '';
  const declared = BY_AUTOCOMPLETE.find(([, pattern]) => pattern.test(autocomplete))?.[0];
  const words = [field.name, field.id, field.placeholder, field.ariaLabel]
    .concat(labelsOf(field).map((label) => label.textContent))
    .join(' | ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase();
  const isLine = field instanceof HTMLInputElement && field.type !== 'search';
  const named = isLine ? BY_WORDS.find(([, pattern]) => pattern.test(words))?.[0] : undefined;
  const dotted = getComputedStyle(field).getPropertyValue('-webkit-text-security') !== 'none';
  return declared ?? named ?? (field.type === 'password' || dotted ? 'password' : undefined);
}

/** Returns a function that masks what the secret fields hold now, wherever the page repeats it. */
export function secretScrubber(): (text: string) => string {
  for (const field of document.querySelectorAll('input[type=password]')) {
    secretKind(field);
  }
  const values: string[] = [];
  for (const reference of fields) {
    const field = reference.deref();
    if (!field) {
      fields.delete(reference);
    } else if (isTextField(field) && field.value.length >= SHORTEST_SCRUBBED) {
      values.push(field.value);
    }
  }
  return (text) => values.reduce((rest, value) => rest.replaceAll(value, MASK), text);
}
