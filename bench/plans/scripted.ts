import type { Row } from '../../lib/protocol/row';
import type { Goal } from '../apps/app';
import { fittingRows } from '../apps/find-row';

const MOST_WAITS = 3;

interface Told {
  untrusted_page: { rows: Partial<Row>[] };
  asked_because?: { reason: string; detail: string; proposed?: object };
}

/** A model that is always right: it gives the goal's own steps, one a call, and stands by each. */
export function rightModel({ steps = [] }: Goal) {
  const left = [...steps];
  let waits = 0;
  return ({ untrusted_page, asked_because }: Told) => {
    const rows = untrusted_page.rows.map((row) => ({ name: '', value: '', ...row }) as Row);
    const [op, name, value] = left[0] ?? [];
    if (asked_because?.proposed && asked_because.reason !== 'blocked') {
      return asked_because.proposed;
    }
    if (!op) {
      return asked_because ? { op: 'BLOCKED', value: asked_because.detail } : { op: 'DONE' };
    }
    const [row] = name ? fittingRows(rows, name, op) : [];
    if (name && !row) {
      return waits++ < MOST_WAITS ? { op: 'WAIT' } : { op: 'BLOCKED', value: 'No row fits.' };
    }
    left.shift();
    waits = 0;
    const onto = op === 'DRAG' && value ? fittingRows(rows, value)[0]?.idx : undefined;
    return { op, target: row?.idx, value: onto ?? value };
  };
}
