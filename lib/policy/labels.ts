import { meaningOfLabel } from '../language/labels';
import { begins, contains, says, wordFor } from '../language/lexicon';
import { hasWords, terms } from '../language/terms';
import type { ObservedRow } from '../protocol/row';
import type { Observation } from '../protocol/snapshot';

/** These are often named by their content, such as the subject of a message. */
const CONTENT_ROLES = new Set('link option row gridcell cell treeitem listitem generic'.split(' '));
const LONGEST_COMMAND_WORDS = 5;
const LONGEST_LOSS_WORDS = 3;

function isShort(label: string): boolean {
  return label.trim().split(/\s+/).length <= LONGEST_COMMAND_WORDS;
}

/** The `lang` that a row stands in. A frame that declares none is taken to be in the page's. */
export function languageOf(row: ObservedRow | undefined, page: Observation): string | undefined {
  return row?.facts.lang ?? page.lang;
}

/** The name may say one thing to a screen reader and the face of the control another. */
export function labelsOf({ role, name, facts }: ObservedRow): string[] {
  const labels = [name, facts.text ?? '', (facts.icon !== name && facts.icon) || ''].filter(
    (label) => label !== '',
  );
  const deletes = [...labels, wordFor('deletes')];
  // An icon is named after its class, in lower case. A link that reads "Trash" opens a folder.
  const isBin = begins('binIcon', name) && (role === 'button' || /^\p{Ll}/u.test(name));
  if (isBin || begins('binIcon', facts.icon ?? '')) {
    return deletes;
  }
  if (labels.some(hasWords)) {
    return labels;
  }
  const hints = facts.hints ?? '';
  return labels.join().includes('🗑') || contains('bin', hints) || leadsToDeletion(facts.href)
    ? deletes
    : [...labels, hints];
}

export function leadsToDeletion(address = ''): boolean {
  return /[/=_-](delete|destroy|remove)(\.php|\/\d+)?\/?([?&#]|$)/i.test(address);
}

export function navigates({ facts: { href } }: ObservedRow): boolean {
  return href !== undefined && href !== '' && !/^javascript:|#!?$/i.test(href);
}

/** A verb such as "drop" has harmless senses too, so it counts only as a short command. */
function commandsLoss(control: ObservedRow, label: string): boolean {
  const { role, facts } = control;
  const [verb = '', ...rest] = terms(label);
  if (!meaningOfLabel(label).commandsLoss || label === facts.hints) {
    return false;
  }
  // A link that leads somewhere is more often a title than a command: "Drop earrings".
  if (role === 'link' && navigates(control)) {
    return rest.length === 0 || new RegExp(`[?&/=]${verb}[=/&?]`).test(`${facts.href}/`);
  }
  return /^(?:link|generic)$/.test(role)
    ? rest.length < LONGEST_LOSS_WORDS
    : /^(?:button|menuitem)$/.test(role);
}

export function namesIrreversible(control: ObservedRow, label: string, lang?: string): boolean {
  const { irreversible, commandsIrreversible } = meaningOfLabel(label, lang);
  if (commandsLoss(control, label)) {
    return true;
  }
  if (!CONTENT_ROLES.has(control.role) || (isShort(label) && !navigates(control))) {
    return irreversible;
  }
  const isPlainlyMeant = () =>
    begins('permanently', label) || meaningOfLabel(control.facts.href ?? '').irreversible;
  return commandsIrreversible && (!navigates(control) || isShort(label) || isPlainlyMeant());
}

export function namesCommit(control: ObservedRow, label: string, lang?: string): boolean {
  const { commits, gloss = '' } = meaningOfLabel(label, lang);
  if (navigates(control)) {
    return says('commitsAsLink', label) || (!/\s/.test(label) && says('commitsAsLink', gloss));
  }
  const isTitle = CONTENT_ROLES.has(control.role) && !isShort(label);
  return !isTitle && !control.facts.popup && commits;
}

/** Whether the markup of a control says that it deletes or pays. It decides where the label cannot. */
export function markupIsIrreversible(control: ObservedRow): boolean {
  const { href, request, form, submits, hints = '', popup } = control.facts;
  const addresses = [href, request?.url, submits ? form?.action : undefined];
  // Ending a session is often a DELETE too.
  const signsOut = addresses.some((address) => contains('endsSession', address ?? ''));
  if ((request?.method === 'delete' && !signsOut) || addresses.some(leadsToDeletion)) {
    return true;
  }
  const isCommand =
    /^(?:button|menuitem|link)$/.test(control.role) && !navigates(control) && !popup;
  return isCommand && (contains('binIcon', hints) || meaningOfLabel(hints).irreversible);
}
