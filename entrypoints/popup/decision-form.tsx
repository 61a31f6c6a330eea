import { useEffect, useState } from 'preact/hooks';
import type { Decision } from '../../lib/protocol/decision';
import { personNamesRow } from '../../lib/protocol/ops';
import type { Escalation } from '../../lib/protocol/question';
import { dialogText } from '../../lib/wording/describe-dialog';
import { wordProblem } from '../../lib/wording/word-problem';
import { type OfferedOp, OP_LABELS, offeredOps, rowLabel, rowsFor } from './decision-choices';
import { DecisionValue, takesValue } from './decision-value';

interface Props {
  escalation: Escalation;
  onDecide(decision: Decision): void;
  onTarget(idx: number | undefined): void;
  onGiveUp(): void;
}

export function DecisionForm({ escalation, onDecide, onTarget, onGiveUp }: Props) {
  const { proposed, detail, problem, dialog, answer } = escalation;
  const ops = offeredOps(escalation);
  const suggestedOp = ops.find((each) => each === proposed?.op);
  const [op, setOp] = useState(suggestedOp ?? ops[0] ?? 'WAIT');
  const [target, setTarget] = useState(proposed?.target ?? null);
  const [value, setValue] = useState((suggestedOp && proposed?.value) || '');
  const rows = rowsFor(op, escalation.rows);
  const row = rows.find((each) => each.idx === target);
  const needsRow = personNamesRow(op);

  useEffect(() => onTarget(row?.idx), [row?.idx]);

  function submit(event: Event): void {
    event.preventDefault();
    onDecide({ op, target: row?.idx ?? null, confidence: 1, value: takesValue(op) ? value : null });
  }

  function changeOp(next: OfferedOp): void {
    setOp(next);
    setValue('');
  }

  return (
    <form class="decision" onSubmit={submit}>
      <p class="wide">{wordProblem('pages', problem) ?? detail}</p>
      {(dialog || answer) && <q class="wide">{dialog ? dialogText(dialog) : answer}</q>}
      <label class="label" for="op">
        Action
      </label>
      <select
        id="op"
        value={op}
        onChange={(event) => changeOp(ops[event.currentTarget.selectedIndex] ?? op)}
      >
        {ops.map((each) => (
          <option key={each} value={each}>
            {OP_LABELS[each]}
          </option>
        ))}
      </select>
      {rows.length > 0 && (
        <>
          <label class="label" for="target">
            Target
          </label>
          <select
            id="target"
            required={needsRow}
            value={row?.idx ?? ''}
            onChange={(event) =>
              setTarget(rows[event.currentTarget.selectedIndex - 1]?.idx ?? null)
            }
          >
            <option value="">{needsRow ? 'Choose…' : 'The page'}</option>
            {rows.map((each) => (
              <option key={each.idx} value={each.idx}>
                {rowLabel(each)}
              </option>
            ))}
          </select>
        </>
      )}
      <DecisionValue op={op} row={row} escalation={escalation} value={value} onChange={setValue} />
      <div class="row wide">
        <button type="button" onClick={onGiveUp}>
          Give up
        </button>
        <button type="submit" class="primary">
          Do this
        </button>
      </div>
    </form>
  );
}
