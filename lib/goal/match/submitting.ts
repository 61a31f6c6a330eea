import type { ObservedRow } from '../../protocol/row';
import type { SubmitAction } from '../action';
import { labelKey, synonymsOf } from '../vocabulary';
import { singular, terms } from '../words';
import { isField, isTickable } from './kinds';
import { profileOf } from './profile';

const SENDS =
  /^(?:submit|save|send|post|create|add|publish|ok|done|go|apply|update|continue|confirm|提交|保存|发送|确定|创建)/i;
const TURNS_AWAY =
  /cancel|reset|clear|delete|remove|discard|close|back|preview|draft|取消|删除|重置/i;

function firstScore(...ranks: [holds: boolean | undefined, score: number][]): number {
  return ranks.find(([holds]) => holds)?.[1] ?? 0;
}

/** How surely this row is the button that sends what was put into `fields`. 0 is not at all. */
export function submitScore(
  action: SubmitAction,
  row: ObservedRow,
  fields: readonly ObservedRow[],
): number {
  if (isField(row) || isTickable(row) || TURNS_AWAY.test(row.name)) {
    return 0;
  }
  const { nearby, hints } = profileOf(row);
  const about = terms(action.noun ?? '').map(singular);
  if (about.length > 1 && !about.every((term) => nearby.some((text) => text.includes(term)))) {
    return 0;
  }
  const verbs = [labelKey(action.verb), ...synonymsOf(labelKey(action.verb))];
  const name = terms(row.name).filter((term) => !/^(?:icon|btn|button)$/.test(term));
  const isExact = verbs.includes(name.join(''));
  const starts =
    verbs.includes(name[0] ?? '') ||
    (action.verb === 'search' && hints.terms.includes('search') && row.role === 'button');
  const forms = fields.flatMap((field) => field.facts.form ?? []);
  const inForm = forms.some((form) => form.id === row.facts.form?.id);
  const fitsNoun =
    starts &&
    name
      .slice(1)
      .every(
        (term) => about.includes(singular(term)) || /^(?:changes?|form|message|now)$/.test(term),
      );
  if (inForm) {
    // An editor's toolbar is in the form too, with its "Add heading".
    const isDefault = row.role === 'button' && SENDS.test(row.name);
    const named = firstScore(
      [isExact, 4],
      [fitsNoun, 3],
      [row.facts.submits, 2],
      [starts, 1.8],
      [isDefault, 1.6],
    );
    const tieBreak = row.facts.submits && row.name === row.facts.form?.submitName ? 0.1 : 0;
    const isOnTopic = named > 0 && about.some((term) => name.includes(term));
    return row.role === 'link' ? Number(isExact) : named + tieBreak + (isOnTopic ? 0.5 : 0);
  }
  if (forms.some((form) => form.native) && (row.facts.form?.native || row.role === 'link')) {
    return 0;
  }
  const isPlain =
    (action.verb === 'submit' || action.noun !== undefined) &&
    (row.facts.submits || (row.role === 'button' && SENDS.test(row.name) && name.length <= 2));
  const named = firstScore(
    [isExact, 1.5],
    [fitsNoun, 1.2],
    [isPlain && !row.facts.form?.search, 0.5],
  );
  return named * (row.role === 'link' ? 0.9 : 1);
}
