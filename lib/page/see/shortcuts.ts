import { escapePattern } from '../../escape-pattern';
import { collapse } from '../dom/strings';
import type { Control } from './place';
import type { Survey } from './survey';

const MODIFIER = '(?:(?:ctrl|control|alt|shift|cmd|meta)[+ -]|[⌘⌥⇧⌃] ?)';
const KEY = '(?:\\S|F\\d\\d?|del|delete|enter|esc|tab|space|backspace|up|down|left|right)';
const CHORD = new RegExp(`^(?:${MODIFIER}+${KEY}|F\\d\\d?|del|esc)$`, 'i');
const CHORD_IN_BRACKETS = new RegExp(`\\s*\\(${MODIFIER}+${KEY}\\)$`, 'i');

/** A title often ends in the access key, or is nothing else: "Edit [e]". */
export function withoutAccessKey(name: string, element: Element): string {
  return element.hasAttribute('accesskey') ? name.replace(/\s*\[\S+\]$/, '') : name;
}

/** A menu shows a command's keys beside it, and a tooltip after it. They are no part of its name. */
export function withoutShortcut(name: string, { role, place }: Control, survey: Survey) {
  const isCommand = role.startsWith('menuitem') || place.parent?.element.localName === 'li';
  const parts = isCommand
    ? survey.pieces.slice(place.start, place.end).map(collapse).filter(Boolean)
    : [];
  // Each key may be drawn by itself.
  const tails = parts.slice(1).map((_, index) => parts.slice(index + 1));
  const keys = tails.find((tail) => CHORD.test(tail.join(' ')));
  const ending = keys && new RegExp(`\\s*${keys.map(escapePattern).join('\\s*')}$`);
  return name.replace(ending ?? CHORD_IN_BRACKETS, '') || name;
}
