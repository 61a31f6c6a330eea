import type { ObservedRow } from '../protocol/row';
import { leading, normalise } from './phrases';
import { BIN, commandsIrreversible, isCommit, isIrreversible } from './vocabulary';

/** These are often named by their content, such as the subject of a message. */
const CONTENT_ROLES = new Set('link option row gridcell cell treeitem listitem generic'.split(' '));
const LONGEST_COMMAND_WORDS = 5;
const COMMITTING_LINK = leading('(?:submit|send|confirm|publish|approve|unsubscribe)$');

/** The name may say one thing to a screen reader and the face of the control another. */
export function labelsOf({ role, name, facts }: ObservedRow): string[] {
  const labels = [name, facts.text ?? ''].filter((label) => label !== '');
  // An icon is named after its class, in lower case. A link that reads "Trash" opens a folder.
  if (role === 'button' ? /^(trash|bin$|del$)/i.test(name) : /^(trash|bin$)/.test(name)) {
    return [...labels, 'delete'];
  }
  if (labels.some((label) => /\p{L}{2}/u.test(label))) {
    return labels;
  }
  const hints = facts.hints ?? '';
  const showsBin = labels.join().includes('🗑') || BIN.test(normalise(hints));
  return [...labels, showsBin || leadsToDeletion(facts.href) ? 'delete' : hints];
}

export function leadsToDeletion(address = ''): boolean {
  return /[/=_-](delete|destroy|remove)(\.php|\/\d+)?\/?([?&#]|$)/i.test(address);
}

export function navigates({ facts: { href } }: ObservedRow): boolean {
  return href !== undefined && href !== '' && !/^javascript:|#!?$/i.test(href);
}

export function namesIrreversible(control: ObservedRow, label: string): boolean {
  if (!CONTENT_ROLES.has(control.role)) {
    return isIrreversible(label);
  }
  const isShort = normalise(label).split(' ').length <= LONGEST_COMMAND_WORDS;
  if (!navigates(control)) {
    return isShort ? isIrreversible(label) : commandsIrreversible(label);
  }
  const isPlainlyMeant = /^permanently/i.test(label) || isIrreversible(control.facts.href ?? '');
  return commandsIrreversible(label) && (isShort || isPlainlyMeant);
}

export function namesCommit(control: ObservedRow, label: string): boolean {
  if (navigates(control)) {
    return COMMITTING_LINK.test(normalise(label));
  }
  const isTitle =
    CONTENT_ROLES.has(control.role) && normalise(label).split(' ').length > LONGEST_COMMAND_WORDS;
  return !isTitle && !control.facts.popup && isCommit(label);
}
