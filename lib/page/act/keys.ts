import type { Key } from '../../protocol/frame';

const NAMED: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, 112 + index])),
};

const ALIASES: Record<string, string> = {
  ...Object.fromEntries(Object.keys(NAMED).map((name) => [name.toLowerCase(), name])),
  esc: 'Escape',
  return: 'Enter',
  del: 'Delete',
  left: 'ArrowLeft',
  up: 'ArrowUp',
  right: 'ArrowRight',
  down: 'ArrowDown',
  space: ' ',
  spacebar: ' ',
};

const MODIFIERS: Record<string, 'alt' | 'ctrl' | 'meta' | 'shift'> = {
  alt: 'alt',
  option: 'alt',
  control: 'ctrl',
  ctrl: 'ctrl',
  meta: 'meta',
  cmd: 'meta',
  command: 'meta',
  shift: 'shift',
};

/** On a US keyboard: each key's characters without and with Shift. */
const SYMBOLS: [characters: string, code: string, keyCode: number][] = [
  [' ', 'Space', 32],
  [';:', 'Semicolon', 186],
  ['=+', 'Equal', 187],
  [',<', 'Comma', 188],
  ['-_', 'Minus', 189],
  ['.>', 'Period', 190],
  ['/?', 'Slash', 191],
  ['`~', 'Backquote', 192],
  ['[{', 'BracketLeft', 219],
  ['\\|', 'Backslash', 220],
  [']}', 'BracketRight', 221],
  ['\'"', 'Quote', 222],
  ...[...')!@#$%^&*('].map((shifted, digit): [string, string, number] => [
    `${digit}${shifted}`,
    `Digit${digit}`,
    48 + digit,
  ]),
];

const UNMODIFIED = { alt: false, ctrl: false, meta: false, shift: false };

export function keyForCharacter(character: string): Key {
  const typed = { ...UNMODIFIED, key: character, text: character };
  if (/^[a-z]$/i.test(character)) {
    const upper = character.toUpperCase();
    return {
      ...typed,
      code: `Key${upper}`,
      keyCode: upper.charCodeAt(0),
      shift: character === upper,
    };
  }
  const [characters = '', code = '', keyCode = 0] =
    SYMBOLS.find(([each]) => each.includes(character)) ?? [];
  return { ...typed, code, keyCode, shift: characters[1] === character };
}

export function namedKey(name: string): Key {
  const text = name === 'Enter' ? '\r' : undefined;
  return { ...UNMODIFIED, key: name, code: name, keyCode: NAMED[name] ?? 0, text };
}

/** The keys that replace a selection with this text. */
export function keysFor(text: string): Key[] {
  return text === '' ? [namedKey('Backspace')] : [...text].map(keyForCharacter);
}

/** Reads `Enter` or `Control+a`. Undefined for anything that is not one key with modifiers. */
export function parseKey(chord: string): Key | undefined {
  const parts = chord === ' ' ? [chord] : chord.trim().split(/\s*\+\s*(?!$)/);
  const last = parts.pop() ?? '';
  const held = parts.flatMap((part) => lookUp(MODIFIERS, part) ?? []);
  const name = lookUp(ALIASES, last) ?? last;
  const isNamed = Object.hasOwn(NAMED, name);
  if (held.length < parts.length || (!isNamed && [...name].length !== 1)) {
    return undefined;
  }
  const isShortcut = held.some((modifier) => modifier !== 'shift');
  // "Control+A" is written with a capital, and means no Shift.
  const character = isShortcut ? name.toLowerCase() : name;
  const key = isNamed
    ? namedKey(name)
    : keyForCharacter(held.includes('shift') ? shifted(character) : character);
  for (const modifier of held) {
    key[modifier] = true;
  }
  return isShortcut ? { ...key, text: undefined } : key;
}

/** On macOS, Control+a moves the caret. Whoever writes it means the shortcut that is Command+a there. */
export function asMeantOn(os: string, key: Key): Key {
  const isEditing = key.ctrl && !key.alt && !key.meta && /^[acvxz]$/i.test(key.key);
  return os === 'mac' && isEditing ? { ...key, ctrl: false, meta: true } : key;
}

function shifted(character: string): string {
  return SYMBOLS.find(([pair]) => pair[0] === character)?.[0][1] ?? character.toUpperCase();
}

function lookUp<T>(table: Record<string, T>, name: string): T | undefined {
  return Object.hasOwn(table, name.toLowerCase()) ? table[name.toLowerCase()] : undefined;
}

/** The key that ends the typing of a text. Some editors copy theirs to the form only when a key comes up. */
export function lastKeyOf(text: string): Key {
  return text === '' ? namedKey('Backspace') : keyForCharacter([...text.trimEnd()].at(-1) ?? ' ');
}
