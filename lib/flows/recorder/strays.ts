import { isField, isTextField } from '../../protocol/row-kinds';
import { type Done, hasConsequence, isEntry, onSameControl, ticks } from './done';

/** Leaves out the clicks and keys that the job does not need. */
export function withoutStrays(deeds: Done[]): Done[] {
  const kept: Done[] = [];
  for (const [at, deed] of deeds.entries()) {
    const last = kept.at(-1);
    const { op, target, value } = deed;
    const isAway = (op === 'CLICK' && !target) || (op === 'PRESS' && value === 'Escape');
    const undoes = isAway || (op === 'CLICK' && onSameControl(deed, last) && !ticks(deed));
    const isOpener = last?.op === 'CLICK' && !hasConsequence(last) && !ticks(last);
    if (deed.closes && undoes && isOpener && !hasConsequence(deed)) {
      kept.pop();
    } else if (op === 'DOUBLE_CLICK') {
      const isMeant = target?.row.ops.includes(op) || target?.row.role === 'generic';
      const first = onSameControl(deed, last) && last?.op === 'CLICK' ? kept.pop() : undefined;
      const once = { ...deed, op: 'CLICK', write: first?.write ?? deed.write } as const;
      kept.push(...(isMeant ? [deed] : target && isTextField(target.row) ? [] : [once]));
    } else if (leavesField(deed, last)) {
      const key = last?.op === 'TYPE_TEXT' ? 'Tab' : 'Escape';
      kept.push({ ...deed, op: 'PRESS', value: key, target: last?.choice?.field ?? last?.target });
    } else if (!isStray(deed, deeds[at + 1])) {
      kept.push(deed);
    }
  }
  return kept;
}

/** Some pages save a field, or a list of choices, as one clicks elsewhere. */
function leavesField({ op, target, value, write }: Done, last: Done | undefined): boolean {
  const isAway =
    (op === 'CLICK' && (!target || isField(target.row))) ||
    (op === 'PRESS' && /^(?:Tab|Escape)$/.test(value ?? ''));
  return isAway && !!write && !!last && (isEntry(last) || ticks(last) || !!last.choice);
}

function isStray(deed: Done, next: Done | undefined): boolean {
  const { op, target, value = '', changed, after, before } = deed;
  const row = target?.row;
  const showsNews = before?.text !== after?.text;
  if (op === 'TYPE_TEXT') {
    return deed.value === undefined && !deed.isSecret;
  }
  if (op === 'PRESS') {
    const isEnter = /^(?:Shift\+)?Enter$/.test(value) && row !== undefined;
    const isEmptied = !after?.fields.some(({ name }) => name === row?.name);
    const breaksLine = isEnter && row.facts.tag !== 'input' && !isEmptied && !deed.moved;
    const isIdle = !hasConsequence(deed) && !showsNews && !isEnter && next?.op !== 'DIALOG';
    return value.endsWith('Tab') || breaksLine || isIdle;
  }
  if (!op.endsWith('CLICK')) {
    return false;
  }
  // A click that wrote stays, though no run can make it, so that none is done without it.
  if (!row) {
    return !deed.write;
  }
  const opensSomething = next?.opener === deed.id || next?.op === 'DIALOG';
  if (isField(row)) {
    // Typing or choosing takes the keyboard by itself.
    return !opensSomething || onSameControl(deed, next);
  }
  const mayBeIdle = row.role === 'generic' || op === 'RIGHT_CLICK';
  return mayBeIdle && !changed && !hasConsequence(deed) && !opensSomething;
}
