import type { ObservedRow } from '../../protocol/row';
import type { StepRecord } from '../../protocol/step-record';
import type { Action, Phrase, SetAction } from '../action';
import { fileFor } from '../mentions';
import { holds } from '../values';
import { modalAnswers } from './dialogs';
import { findSettings } from './find-setting';
import { isTextField, isTicked } from './kinds';
import { matchRow } from './match-row';
import { submitScore } from './submitting';
import { findClicked, findTicked } from './targets';

interface Given {
  text?: string;
  files: string[];
}

/** One row alone cannot show that it is the second, so a position is left for the caller to check. */
export function withoutOrdinal<Said extends Phrase>(
  phrase: Said,
  row: ObservedRow,
  leading = false,
): Said {
  if (matchRow(phrase, row, leading)?.ordinal === undefined) {
    return phrase;
  }
  const tokens = phrase.tokens.filter(
    (token, at) =>
      token.literal ||
      !(
        /^(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last|final|\d+(?:st|nd|rd|th))$/i.test(
          token.raw,
        ) ||
        (/^\d+$/.test(token.raw) && phrase.tokens[at - 1]?.raw === 'row')
      ),
  );
  return { ...phrase, tokens };
}

function servesSet(step: StepRecord, row: ObservedRow, action: SetAction, given: Given): boolean {
  const pairs = action.pairs.map((pair) => {
    const field = pair.field && withoutOrdinal(pair.field, row);
    const value = action.manner === 'choose' ? withoutOrdinal(pair.value, row) : pair.value;
    return field === pair.field && value === pair.value ? pair : { field, value };
  });
  const { op } = step.receipt;
  return findSettings({ ...action, pairs }, { rows: [row], text: step.before.text }).some(
    (setting) =>
      setting.picks
        ? op === 'CLICK' && isTicked(row) !== (setting.picks === 'on')
        : (op === 'TYPE_TEXT' || op === 'SELECT') &&
          !setting.value.shape &&
          holds(row, step.value ?? given.text ?? '', setting.text),
  );
}

/** Whether a step was aimed at what the action asks for. It says nothing of how the step went. */
export function serves(step: StepRecord, action: Action, given: Given): boolean {
  const { op } = step.receipt;
  const { row } = step;
  const names = (phrase?: Phrase, named = row) =>
    !phrase || (named !== undefined && matchRow(phrase, named) !== undefined);
  const isEnter = op === 'PRESS' && step.value === 'Enter';
  switch (action.kind) {
    case 'click': {
      if (!row) {
        return false;
      }
      const submitName = isEnter && isTextField(row) ? row.facts.form?.submitName : undefined;
      const pressed = submitName
        ? {
            ...row,
            role: 'button',
            name: submitName,
            ops: [],
            facts: { ...row.facts, placeholder: undefined, hints: undefined },
          }
        : row;
      const isOp =
        op === action.op ||
        (op === 'HOVER' && action.manner === 'expand') ||
        (op === 'DOUBLE_CLICK' && action.manner === 'place') ||
        (action.op === 'CLICK' && isEnter && !isTextField(pressed));
      const target = withoutOrdinal(action.target, pressed, action.manner === 'verb');
      return isOp && findClicked({ ...action, target }, [pressed]) !== undefined;
    }
    case 'tick':
      return (
        row !== undefined &&
        (op === 'CLICK' || op === 'PRESS') &&
        isTicked(row) !== action.on &&
        findTicked(
          {
            ...action,
            except: [],
            inTheirGroup: false,
            target: withoutOrdinal(action.target, row),
          },
          [row],
        ) !== undefined
      );
    case 'set':
      return row !== undefined && servesSet(step, row, action, given);
    case 'submit':
      return (
        row !== undefined &&
        (isEnter
          ? isTextField(row) && (row.facts.tag !== 'textarea' || action.verb !== 'save')
          : op === 'CLICK' && submitScore(action, row, [row]) > 0)
      );
    case 'press':
      return (
        op === 'PRESS' &&
        step.value?.toLowerCase() === action.key.toLowerCase() &&
        names(action.target)
      );
    case 'scroll':
      return op === action.op;
    case 'drag':
      return op === 'DRAG' && names(action.target) && names(action.onto, step.dropOn);
    case 'upload':
      return (
        op === 'UPLOAD' && step.value === fileFor(action.file, given.files) && names(action.target)
      );
    case 'dialog':
      return op === 'DIALOG'
        ? step.value?.startsWith('accept') === action.accept &&
            (action.text === undefined || step.value === `accept:${action.text}`)
        : op === 'CLICK' &&
            row !== undefined &&
            modalAnswers(action.accept, { rows: [row], modal: step.before.modal }).length > 0;
    case 'back':
      return op === 'BACK';
    default:
      return false;
  }
}
