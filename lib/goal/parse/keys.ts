const NAMED_KEYS: Record<string, string> = {
  enter: 'Enter',
  return: 'Enter',
  esc: 'Escape',
  escape: 'Escape',
  tab: 'Tab',
  space: 'Space',
  spacebar: 'Space',
  backspace: 'Backspace',
  pageup: 'PageUp',
  pagedown: 'PageDown',
  ...Object.fromEntries(
    ['Up', 'Down', 'Left', 'Right'].flatMap((way) => [
      [`arrow${way.toLowerCase()}`, `Arrow${way}`],
      [`${way.toLowerCase()}arrow`, `Arrow${way}`],
    ]),
  ),
};
const MODIFIERS: Record<string, string> = {
  ctrl: 'Control',
  control: 'Control',
  shift: 'Shift',
  alt: 'Alt',
  cmd: 'Meta',
  command: 'Meta',
  meta: 'Meta',
};

/** "ctrl+a" as PRESS takes it. Delete, Home and a letter are keys only when the goal says so. */
export function keyOf(words: string): string | undefined {
  const bare = words.replace(/^the /i, '').replace(/ key$/i, '');
  const parts = bare
    .toLowerCase()
    .replaceAll(' ', '')
    .split(/[+-](?=.)/);
  const last = parts.pop() ?? '';
  if (!parts.every((part) => Object.hasOwn(MODIFIERS, part))) {
    return undefined;
  }
  const isSaid = parts.length > 0 || / key$/i.test(words);
  const isOther = /^f\d\d?$/.test(last) || (isSaid && /^(?:.|delete|home|end)$/.test(last));
  const other = last.length > 1 ? last.charAt(0).toUpperCase() + last.slice(1) : last;
  const key = Object.hasOwn(NAMED_KEYS, last) ? NAMED_KEYS[last] : isOther ? other : undefined;
  return key && [...parts.map((part) => MODIFIERS[part]), key].join('+');
}
