import { inFieldFormat } from '../../language/dates';
import type { Decision } from '../../protocol/decision';
import type { ModelStep } from '../../protocol/model-plan';
import type { ObservedRow } from '../../protocol/row';
import {
  inReadingOrder,
  inSameForm,
  isInput,
  isSameRow,
  isTickable,
  isTicked,
} from '../../protocol/row-kinds';
import { actsOf } from '../../protocol/step-record';
import type { Thresholds } from '../../protocol/thresholds';
import type { Situation } from '../decider';
import { type Answers, InvalidAnswer } from './answers';
import type { StepRequest } from './request';
import type { Spans } from './spans';

export interface Answered {
  situation: Situation;
  spans: Spans;
  request: StepRequest;
  answers: Answers;
  limits: Thresholds;
}

/** The value that Jev chose for a question, if it was asked, and is sure. */
export function sureValue(id: string | undefined, { request, answers, limits }: Answered) {
  const menu = request.values.find((each) => each.id === id);
  const pick = menu && answers.choice(menu.id);
  const isSure =
    pick &&
    pick.confidence >= limits.target &&
    pick.probability - pick.runnerUp >= limits.target_lead;
  return isSure ? menu.meanings.get(pick.key) : undefined;
}

/** A faulty answer about another field costs only that field. */
function answerFor(kind: string, { idx }: ObservedRow, answered: Answered): string | undefined {
  try {
    return sureValue(`${kind}_e${idx}`, answered);
  } catch (error) {
    if (error instanceof InvalidAnswer) {
      return undefined;
    }
    throw error;
  }
}

function changeOf(row: ObservedRow, answered: Answered): string | boolean | undefined {
  if (isTickable(row)) {
    const state = answerFor('tick', row, answered);
    const isChange = isTicked(row) ? state === 'off' && row.role !== 'radio' : state === 'on';
    return isChange ? state === 'on' : undefined;
  }
  const text = answerFor('text', row, answered);
  const isFromPage = answered.spans.page.some((span) => span.text === text);
  const value = isFromPage ? undefined : (text ?? answerFor('option', row, answered));
  return value === row.value ? undefined : value;
}

/**
 * The other entries of the form in which this step makes one, from the same answers. No question sees
 * another's answer, so a text that two fields claim waits for a request of its own, as a page's text does.
 */
export function restOfForm({ op, target, value }: Decision, answered: Answered) {
  const { observation, steps } = answered.situation;
  const first = observation.rows.find(({ idx }) => idx === target);
  const enters =
    op === 'CLICK' ? first && isTickable(first) : op === 'TYPE_TEXT' || op === 'SELECT';
  if (!first || !enters) {
    return undefined;
  }
  const isOpen = (row: ObservedRow) =>
    row !== first &&
    isInput(row) &&
    inSameForm(row, first) &&
    !actsOf(steps).some((act) => isSameRow(act.row, row));
  const changes = inReadingOrder(observation.rows.filter(isOpen)).flatMap((row) => {
    const change = changeOf(row, answered);
    return change === undefined ? [] : { row, change };
  });
  const isShared = (row: ObservedRow, text: string) =>
    inFieldFormat(text, first) === value ||
    changes.some((other) => other.row !== row && other.change === text);
  const sequel = changes
    .filter(
      ({ row, change }) => typeof change === 'boolean' || row.options || !isShared(row, change),
    )
    .map(({ row, change }): ModelStep => ({ kind: 'set', target: row.idx, value: change }));
  return sequel.length > 0 ? sequel : undefined;
}
