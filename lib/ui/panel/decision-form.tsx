import { MousePointerClick } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Decision } from '../../protocol/decision';
import { personNamesRow } from '../../protocol/ops';
import type { Escalation, Stuck } from '../../protocol/question';
import { useAction } from '../use-action';
import { type OfferedOp, OP_LABELS, offeredOps, rowLabel, rowsFor } from './decision-choices';
import { DecisionValue, takesValue } from './decision-value';

interface Choice {
  decision: Decision;
  leads_there: boolean;
}

interface Props {
  escalation: Escalation;
  stuck: Stuck | undefined;
  onDecide(choice: Choice): void;
  /** Resolves when the user has picked a row on the page, or has given that up. */
  onPick(choice: Choice): Promise<unknown>;
  onTarget(idx: number | undefined): void;
}

export function DecisionForm({ escalation, stuck, onDecide, onPick, onTarget }: Props) {
  const { proposed } = escalation;
  const ops = offeredOps(escalation);
  // A claim that the check has just refused is not put forward again.
  const suggestedOp = ops.find((each) => each === proposed?.op && each !== 'DONE');
  const stepOp = ops.find((each) => each === stuck?.ops[0]);
  const [op, setOp] = useState(suggestedOp ?? stepOp ?? ops[0] ?? 'WAIT');
  const [target, setTarget] = useState(proposed?.target ?? null);
  const [value, setValue] = useState((suggestedOp ? proposed?.value : stuck?.value) ?? '');
  const [isStep, setIsStep] = useState(true);
  const picking = useAction();
  const rows = rowsFor(op, escalation.rows);
  const row = rows.find((each) => each.idx === target);
  const needsRow = personNamesRow(op);

  useEffect(() => onTarget(row?.idx), [row?.idx]);

  const choice = {
    decision: { op, target: row?.idx ?? null, confidence: 1, value: takesValue(op) ? value : null },
    leads_there: !isStep,
  };

  function submit(event: Event): void {
    event.preventDefault();
    onDecide(choice);
  }

  function changeOp(next: OfferedOp): void {
    setOp(next);
    setValue((stuck?.ops.includes(next) && stuck.value) || '');
  }

  return (
    <form class="decision" onSubmit={submit}>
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
      {stuck?.step && stuck.ops.includes(op) && (
        <label class="row wide">
          <input
            type="checkbox"
            checked={isStep}
            onChange={(event) => setIsStep(event.currentTarget.checked)}
          />
          <span>This takes the place of: {stuck.step}</span>
        </label>
      )}
      <div class="row wide wrapping">
        <button type="submit" class="primary">
          Do this
        </button>
        {needsRow && (
          <button
            type="button"
            disabled={takesValue(op) && op !== 'TYPE_TEXT' && value === ''}
            onClick={() => picking.start(() => onPick(choice))}
          >
            <MousePointerClick />
            Pick on the page
          </button>
        )}
      </div>
      <p class="wide muted picking" role="status">
        {picking.busy && 'Click the control on the page, or press Escape there.'}
      </p>
    </form>
  );
}
