import type { Op } from '../protocol/ops';
import type { Receipt } from '../protocol/receipt';
import { isProblem } from './problem';
import type { Edge } from './problems/entry';
import { wordProblem } from './word-problem';

type Step = Pick<Receipt, 'op' | 'target' | 'role' | 'name' | 'value' | 'item'>;

/** A verb in its plain and its past form, and the words after it. */
type Phrase = [plain: string, past: string, rest: string];

const MAX_QUOTED = 60;

const PHRASES: Record<Op, (target: string, value: string | null) => Phrase> = {
  CLICK: (target) => ['click', 'Clicked', target],
  DOUBLE_CLICK: (target) => ['double-click', 'Double-clicked', target],
  RIGHT_CLICK: (target) => ['right-click', 'Right-clicked', target],
  HOVER: (target) => ['point at', 'Pointed at', target],
  TYPE_TEXT: (target, value) =>
    value === ''
      ? ['clear', 'Cleared', target]
      : ['type', 'Typed', words(quoted(value), lead('into', target))],
  SELECT: (target, value) => [
    'choose',
    'Chose',
    words(quoted(value) || 'an option', lead('in', target)),
  ],
  PRESS: (target, value) => ['press', 'Pressed', words(value || 'a key', lead('in', target))],
  UPLOAD: (target, value) => [
    'upload',
    'Uploaded',
    words(quoted(value?.split(/[\\/]/).at(-1) ?? null) || 'a file', lead('to', target)),
  ],
  DRAG: (target, value) => ['drag', 'Dragged', words(target, lead('onto row', value ?? ''))],
  SCROLL_UP: (target) => ['scroll up', 'Scrolled up', lead('in', target)],
  SCROLL_DOWN: (target) => ['scroll down', 'Scrolled down', lead('in', target)],
  DIALOG: (_, value) => dialogPhrase(value),
  BACK: () => ['go back', 'Went back', ''],
  FORWARD: () => ['go forward', 'Went forward', ''],
  RELOAD: () => ['reload', 'Reloaded', 'the page'],
  CLICK_AT: (target, value) => ['click', 'Clicked', words(target, lead('at', value ?? ''))],
  SWITCH_TAB: (_, value) => ['switch', 'Switched', words('to tab', value ?? '')],
  CALL: (target, value) => ['call', 'Called', words(target, lead('with', value ?? ''))],
  GO: (_, value) => ['look', 'Looked', lead('at', value?.replace(/^\w+:\/\/[^/]+/, '') ?? '')],
  WAIT: () => ['wait', 'Waited', 'for the page'],
  DONE: () => ['finish', 'Finished', ''],
  BLOCKED: () => ['give up', 'Gave up', ''],
};

/** A step on one line, in plain words. The past tense is kept for what is known to have been done. */
export function describeStep(receipt: Receipt, edge: Edge = 'terminal'): string {
  const [plain, past, rest] = phraseOf(receipt);
  const done = words(past, rest);
  const intent = words(plain, rest);
  const detail = oneLine(wordProblem(edge, receipt.problem) ?? receipt.detail ?? '');
  if (receipt.op === 'BLOCKED') {
    return withReason(done, detail);
  }
  // It is stored as a WAIT, because the run waits before it asks again.
  if (receipt.op === 'WAIT' && receipt.error_code === 'escalation.failed') {
    return withReason('Asked what to do next, and got no usable answer', detail);
  }
  switch (receipt.result) {
    case 'ok':
      return done;
    case 'no_effect':
      return withReason(
        done,
        (!isProblem(receipt.problem, 'act.no-effect/nothing-seen') && detail) || 'nothing happened',
      );
    case 'unknown':
      return withReason(`Began to ${intent}`, 'outcome not known');
    case 'stale':
      return withReason(`Did not ${intent}`, 'the page had changed');
    case 'refused':
    case 'blocked':
      return withReason(`Did not ${intent}`, detail || 'refused');
    case 'error':
      return withReason(`Tried to ${intent}`, detail || 'it failed');
  }
}

/** A step yet to be taken, or under way: "Click Search". */
export function describeIntent(step: Step): string {
  const [plain, , rest] = phraseOf(step);
  return words(plain.charAt(0).toUpperCase() + plain.slice(1), rest);
}

function phraseOf(step: Step): Phrase {
  if (step.op === 'REQUEST') {
    return ['ask', 'Asked', `the site to ${step.name}`];
  }
  const value = step.value === null ? null : shorten(step.value, step.op);
  return PHRASES[step.op](words(targetOf(step), lead('for', clip(step.item ?? ''))), value);
}

function shorten(value: string, op: Op): string {
  // A path's file name is at its end, and white space alone is not the clearing of a field.
  const text = op === 'UPLOAD' ? oneLine(value) : clip(value);
  return text === '' && value !== '' ? ' ' : text;
}

function targetOf({ name, role, target }: Step): string {
  const label = clip(name ?? '');
  if (label) {
    return label;
  }
  if (target === null) {
    return '';
  }
  return role && role !== 'generic' ? `the ${clip(role)} in row ${target}` : `row ${target}`;
}

function dialogPhrase(value: string | null): Phrase {
  if (value === 'dismiss') {
    return ['dismiss', 'Dismissed', 'the dialog'];
  }
  if (value?.startsWith('accept:')) {
    return ['answer', 'Answered', `the dialog with ${quoted(value.slice('accept:'.length))}`];
  }
  return value ? ['accept', 'Accepted', 'the dialog'] : ['answer', 'Answered', 'the dialog'];
}

/** A page chooses these words, so nothing in them may steer a terminal or reorder the line. */
function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
}

function clip(text: string): string {
  const characters = [...oneLine(text)];
  return characters.length > MAX_QUOTED
    ? `${characters.slice(0, MAX_QUOTED - 1).join('')}…`
    : characters.join('');
}

function quoted(value: string | null): string {
  return value === null ? '' : `'${value}'`;
}

function lead(preposition: string, text: string): string {
  return text && `${preposition} ${text}`;
}

function words(...parts: string[]): string {
  return parts.filter(Boolean).join(' ');
}

function withReason(text: string, reason: string): string {
  return reason ? `${text}: ${reason}` : text;
}
