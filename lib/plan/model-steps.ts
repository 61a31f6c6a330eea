/** A model's steps as a plan for the runner. They permit nothing, and the proof never reads them. */
import { entriesOf, wordFor } from '../language/lexicon';
import { quote, tokenise } from '../language/tokens';
import type { ModelStep, PlannedStep } from '../protocol/model-plan';
import type { Plan, Step, Target } from '../protocol/plan';
import type { Row } from '../protocol/row';
import type { Task } from '../protocol/task';
import { withValues } from './make-plan';
import { command, configuring, editing, opening, saving, subjectsOf } from './outcome-steps';
import { NOTHING, operation, send, setting, sure } from './steps';

type Of<K> = Extract<PlannedStep, { kind: K }>;

const GOING = { back: 'BACK', up: 'SCROLL_UP', down: 'SCROLL_DOWN' } as const;

/** Gives each numbered target its row's name, by which it is found if the page is drawn anew. It ends before a row that the page has not. */
export function withNames(steps: ModelStep[], rows: readonly Row[]): PlannedStep[] {
  const named = steps.map((step) => {
    if (!('target' in step) || typeof step.target !== 'number') {
      return step;
    }
    const row = rows.find(({ idx }) => idx === step.target);
    const { record: _, noun: __, setting: ___, ...own } = step as Of<'set'>;
    return row && { ...own, target: row.name, within: row.context, row: row.idx };
  });
  const end = named.findIndex((step, at) => !step || named[at - 1]?.kind === 'done');
  return named.slice(0, end < 0 ? undefined : end).flatMap((step) => step ?? []);
}

function targetOf({ target = '', within }: { target?: string | number; within?: string }): Target {
  const place = within && `${wordFor('place')} ${quote(within)}`;
  return { words: quote(String(target)), within: place };
}

function subjectOf(step?: PlannedStep) {
  const { record, noun = '' } = step && 'record' in step ? step : {};
  return record ? subjectsOf(tokenise(`${noun.toLowerCase()} ${quote(record)}`))[0] : undefined;
}

function changeOf(step: Of<'set'>, previous?: PlannedStep): Step[] {
  const [{ value, row }, target, subject] = [step, targetOf(step), subjectOf(step)];
  const change: Step =
    typeof value === 'boolean'
      ? { kind: 'set', by: 'ticking', target, on: value, after: 'holds', row }
      : { ...setting('any', [{ field: target, value: { words: quote(String(value)) } }]), row };
  if (subject) {
    // A record's form need not show its name, so one that is in hand is not sought again.
    const isInHand = previous?.kind === 'set' && previous.record === step.record;
    const reach = isInHand ? [] : subject.reach;
    return editing({ ...subject, reach }, [change], wordFor('editButtons'), []);
  }
  return (step.setting && configuring([], [[change]], [])[0]) || [change];
}

function saveAfter(earlier: PlannedStep[]): Step {
  const since = earlier.slice(earlier.findLastIndex(({ kind }) => kind === 'save') + 1);
  const made = since.findLast((step) => step.kind === 'create');
  const change = since.findLast((step) => step.kind === 'set');
  const { record } = subjectOf(change) ?? {};
  if (record || change?.setting) {
    return { ...saving(), record, setting: record ? undefined : 'any' };
  }
  return made ? send(wordFor('createButton'), made.noun, 'create') : send(wordFor('submit'));
}

function formFor(noun: string): Step {
  const ways = [
    ...entriesOf('newButtons').map((word) => `${word} ${noun}`),
    noun,
    wordFor('newButtons'),
  ];
  const sought = { kind: 'new', words: noun } as const;
  return { kind: 'find', ways: ways.map((words) => ({ words })), sought, after: 'nothing' };
}

function stepsFor(step: PlannedStep, earlier: PlannedStep[]): Step[] {
  const [subject, { row }] = [subjectOf(step), step];
  switch (step.kind) {
    case 'go':
      return [{ kind: 'go', op: GOING[step.to], after: 'acted' }];
    case 'find':
      return subject?.reach ?? [NOTHING];
    case 'search':
      return [
        { kind: 'find', ways: [{ words: wordFor('search') }], after: 'nothing' },
        setting('searching', [{ value: { words: quote(step.value) } }]),
        send(wordFor('search')),
      ];
    case 'open': {
      const own: Step = { kind: 'open', target: targetOf(step), after: 'finished', row };
      return subject ? [...opening(subject), ...(step.target ? [own] : [])] : [own];
    }
    case 'create':
      return [formFor(step.noun)];
    case 'set':
      return changeOf(step, earlier.at(-1));
    case 'do': {
      const verb = String(step.target).toLowerCase();
      return subject
        ? [...subject.reach, { ...command(verb, subject.record), permits: undefined }]
        : [{ kind: 'do', verb, target: targetOf(step), after: 'finished', row }];
    }
    case 'press': {
      const target = step.target === undefined ? undefined : targetOf(step);
      return [operation('PRESS', { target, value: { words: quote(step.key) }, row })];
    }
    case 'save':
      return [saveAfter(earlier)];
    case 'done':
      return [NOTHING];
  }
}

/** One part for each step. What the user's goal forbids is forbidden here too. */
export function planOfModel(steps: PlannedStep[], { plan, vars }: Task): Plan {
  const parts = steps.map((step, at) => ({
    words: step.kind,
    ...sure([stepsFor(step, steps.slice(0, at))]),
  }));
  return { ...withValues({ parts, forbidden: [] }, vars), forbidden: plan.forbidden };
}
