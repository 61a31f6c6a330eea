import type { Action, Reading } from '../action';
import { asLabel } from './clicks';
import { fillingReadings, messageErrand } from './errands';
import { byFamily } from './families';
import { newThing } from './forms';
import { guess, type Parsed, type Scope, sure, targetOf } from './scope';
import { VERBS } from './verbs';

const CASING =
  /,? (?:in |using )?(?:all )?(upper|lower|capital|caps)(?:[- ]?case)?(?: letters|s)?(?= in| as|$)/i;
const TYPES = new RegExp(`^(?:${VERBS.type}|copy) `, 'i');
const ORDINAL = '(first|second|third|fourth|fifth|last|\\d+(?:st|nd|rd|th))';
const TWO_ORDINALS = new RegExp(
  `(?<=^(?:click|tick|untick|check|uncheck|select) (?:on )?the )${ORDINAL} and (?:the )?${ORDINAL} (.+)`,
  'i',
);
const DIALOG =
  /^(accept|confirm|ok|dismiss|cancel|decline|answer) (?:it|(?:the |any )?(?:browser )?(?:dialog|alert|prompt|confirmation|confirm|popup)(?: box| dialog)?)(?: with (.+))?$/i;
const SUBMIT =
  /^(submit|save|send|post)(?: it| (?:the|this|your|my) (?:form|changes|answer|message|comment))?$/i;
const NO_LABEL = new RegExp(
  `^(?:${VERBS.other}|what|which|who|why|how|where|is|are|does|the|an?|i|it)\\b|如果|假如|除非|[吗？?]`,
  'i',
);
const FROM_MENU = /^(.+) (?:from|in|under|via|using) the (.+) menu$/i;

export function parseClause(said: string, outer: Scope): Parsed[] {
  const casing = TYPES.test(said) ? CASING.exec(said) : null;
  const text = casing ? said.replace(CASING, '') : said.replace(TWO_ORDINALS, '$1 $3 and $2 $3');
  const scope: Scope = casing
    ? { ...outer, casing: /lower/i.test(casing[0]) ? 'lower' : 'upper' }
    : outer;
  const [, answer, reply] = DIALOG.exec(text) ?? [];
  if (answer && !/^(?:cancel|decline) it$/i.test(text)) {
    const accept = !/^(?:dismiss|cancel|decline)$/i.test(answer);
    return sure([[{ kind: 'dialog', accept, text: reply && scope.literals.restore(reply) }]]);
  }
  const sent = SUBMIT.exec(text)?.[1];
  if (sent && !scope.within) {
    return sure([[{ kind: 'submit', verb: sent.toLowerCase() }]]);
  }
  // Any other verb may be a button's label.
  const otherwise = NO_LABEL.test(text) ? sure([]) : guess([asLabel(text, '', scope)]);
  const parsed =
    newThing(text, scope) ?? messageErrand(text, scope) ?? byFamily(text, scope) ?? otherwise;
  const [only, further] = parsed;
  if (!only || further) {
    return parsed;
  }
  const others = [...fillingReadings(text, scope), ...menuReadings(text, scope)];
  return [{ ...only, readings: [...only.readings, ...others] }];
}

/** "Export it from the Actions menu" may also mean: open Actions, then export it. */
function menuReadings(text: string, scope: Scope): Reading[] {
  const [, command, menu] = FROM_MENU.exec(text) ?? [];
  if (!command || !menu) {
    return [];
  }
  const open: Action = {
    kind: 'click',
    op: 'CLICK',
    manner: 'expand',
    target: targetOf(menu, scope),
  };
  const inside = parseClause(command, scope)[0]?.readings ?? [];
  return inside.map((reading) => [open, ...reading]);
}
