import type { Decision } from '../../protocol/decision';
import type { Escalation } from '../../protocol/question';
import type { Row } from '../../protocol/row';
import { type OfferedOp, OP_LABELS } from './decision-choices';
import './suggestions.css';

interface Props {
  escalation: Escalation;
  onDecide(decision: Decision): void;
  onTarget(idx: number | undefined): void;
}

function describe({ op, value }: Decision, { name, role, state, context }: Row): string {
  const target = `“${name}”${context ? ` (${context})` : ''}`;
  if (value !== null) {
    return `${op === 'SELECT' ? 'Choose' : 'Type'} “${value}” in ${target}`;
  }
  const ticks = op === 'CLICK' && /checkbox|switch/.test(role);
  const verb = state?.includes('checked') ? 'Untick' : 'Tick';
  return `${ticks ? verb : OP_LABELS[op as OfferedOp]} ${target}`;
}

/** The nearest records, or what the meaning model puts first. One click makes that act the step, as the user's own choice. */
export function Suggestions({ escalation: { suggested = [], rows }, onDecide, onTarget }: Props) {
  const offers = suggested.flatMap((decision) => {
    const row = rows.find(({ idx }) => idx === decision.target);
    return row ? { decision, row, text: describe(decision, row) } : [];
  });

  // The second half of a double click may land on the next question.
  function choose({ detail: clicks }: MouseEvent, decision: Decision): void {
    if (clicks <= 1) {
      onDecide(decision);
    }
  }

  return offers.length === 0 ? null : (
    <fieldset class="suggestions">
      <legend class="label">Did you mean one of these?</legend>
      {offers.map(({ decision, row, text }) => (
        <button
          key={text}
          type="button"
          onClick={(event) => choose(event, decision)}
          onFocus={() => onTarget(row.idx)}
          onPointerEnter={() => onTarget(row.idx)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}
