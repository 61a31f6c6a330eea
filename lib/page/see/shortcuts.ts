import { collapse } from '../dom/strings';
import type { Control } from './controls';
import type { Survey } from './survey';

const MODIFIER = '(?:(?:ctrl|control|alt|shift|cmd|meta)[+ -]|[⌘⌥⇧⌃] ?)';
const KEY = '(?:\\S|F\\d\\d?|del|delete|enter|esc|tab|space|backspace|up|down|left|right)';
const CHORD = new RegExp(`^(?:${MODIFIER}+${KEY}|F\\d\\d?|del|esc)$`, 'i');
const CHORD_IN_BRACKETS = new RegExp(`\\s*\\(${MODIFIER}+${KEY}\\)$`, 'i');

/** A menu shows a command's keys beside it, and a tooltip after it. They are no part of its name. */
export function withoutShortcut(name: string, { element, role, place }: Control, survey: Survey) {
  if (element.hasAttribute('accesskey')) {
    return name.replace(/\s*\[\S+\]$/, '');
  }
  const parts = role.startsWith('menuitem') ? survey.pieces.slice(place.start, place.end) : [];
  const keys = parts.map(collapse).findLast(Boolean) ?? '';
  const isBeside = CHORD.test(keys) && name.endsWith(keys);
  return (
    (isBeside ? name.slice(0, -keys.length).trim() : name.replace(CHORD_IN_BRACKETS, '')) || name
  );
}
