import type { Op } from '../../protocol/ops';
import type { Escalation } from '../../protocol/question';
import type { Row } from '../../protocol/row';
import { rowLabel } from './decision-choices';

const FIELDS: Partial<Record<Op, { label: string; hint?: string }>> = {
  TYPE_TEXT: { label: 'Text' },
  SELECT: { label: 'Option' },
  PRESS: { label: 'Key', hint: 'Enter, Escape, Control+a' },
  UPLOAD: { label: 'File', hint: 'A path that the run was given' },
  DRAG: { label: 'Onto' },
  DIALOG: { label: 'Reply', hint: 'accept:TEXT or dismiss' },
};

interface Props {
  op: Op;
  row: Row | undefined;
  escalation: Escalation;
  value: string;
  onChange(value: string): void;
}

export function takesValue(op: Op): boolean {
  return op in FIELDS;
}

export function DecisionValue(props: Props) {
  const { op, value, onChange } = props;
  const field = FIELDS[op];
  if (!field) {
    return null;
  }
  const choices = choicesOf(props);
  return (
    <>
      <label class="label" for="value">
        {field.label}
      </label>
      {choices ? (
        <select
          id="value"
          required
          value={value}
          onChange={(event) => onChange(event.currentTarget.value)}
        >
          <option value="">Choose…</option>
          {choices.map(([choice, label]) => (
            <option key={choice} value={choice}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <input
          id="value"
          autocomplete="off"
          required={op !== 'TYPE_TEXT'}
          placeholder={field.hint}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </>
  );
}

function choicesOf({ op, row, escalation }: Props): [value: string, label: string][] | undefined {
  if (op === 'DRAG') {
    return escalation.rows.map((each) => [String(each.idx), rowLabel(each)]);
  }
  if (op === 'DIALOG' && escalation.dialog?.type !== 'prompt') {
    return [
      ['accept', 'Accept'],
      ['dismiss', 'Dismiss'],
    ];
  }
  if (op === 'SELECT' && row?.options?.length) {
    return row.options.map((option) => [option, option]);
  }
  return undefined;
}
