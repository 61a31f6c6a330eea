import type { Action, Goal } from '../../goal/action';
import type { Found } from '../../goal/match/find-rows';
import { hasState } from '../../goal/match/kinds';
import type { EscalationReason } from '../../protocol/decision';
import type { Op } from '../../protocol/ops';
import type { ObservedRow } from '../../protocol/row';
import type { Observation } from '../../protocol/snapshot';
import type { StepRecord } from '../../protocol/step-record';
import type { Task } from '../decider';

/** All that is known when one action is planned. */
export interface Scene {
  task: Task;
  goal: Goal;
  page: Observation;
  /** The rows that have come up since the last act began. */
  revealed: ObservedRow[];
  /** Every step that reached the page. */
  steps: StepRecord[];
  /** Those of them that were made for this action. */
  tried: StepRecord[];
  /** The ways of reading what comes after it. */
  upcoming: Action[];
}

export interface Act {
  kind: 'act';
  op: Op;
  row?: ObservedRow;
  value?: string;
  /** The action is over once this step is made. Otherwise it is planned again. */
  completes: boolean;
}

export interface Doubt {
  kind: 'doubt';
  reason: EscalationReason;
  detail: string;
  /** Nothing on the page fits, so it may be behind a tab or a menu. */
  absent?: boolean;
}

export type Move = Act | Doubt | { kind: 'met' };

export const MET: Move = { kind: 'met' };

export function finish(op: Op, row?: ObservedRow, value?: string): Act {
  return { kind: 'act', op, row, value, completes: true };
}

export function advance(op: Op, row?: ObservedRow, value?: string): Act {
  return { kind: 'act', op, row, value, completes: false };
}

export function doubt(reason: EscalationReason, detail: string): Doubt {
  return { kind: 'doubt', reason, detail };
}

export function absent(what: string): Doubt {
  return { ...doubt('low_confidence', `Nothing on the page fits ${what}.`), absent: true };
}

export function wasTried(scene: Scene, row: ObservedRow, op?: Op): boolean {
  return scene.tried.some(
    (step) =>
      step.row?.idx === row.idx && step.row.name === row.name && (!op || step.receipt.op === op),
  );
}

const MOST_ROWS_NAMED = 5;

/** Goes on with the one row that was found. Among twins, that of the form being filled is meant. */
export function withOne(
  found: Pick<Found, 'rows'>,
  what: string,
  scene: Scene,
  then: (row: ObservedRow) => Move,
): Move {
  const last = scene.steps.at(-1);
  const isFilling =
    last?.before.url === scene.page.url && !last.row?.facts.submits && last.row?.role !== 'button';
  const form = isFilling ? last.row?.facts.form?.id : undefined;
  const inForm = found.rows.filter((row) => form !== undefined && row.facts.form?.id === form);
  const [row, ...twins] = inForm.length === 1 ? inForm : found.rows;
  if (!row) {
    return absent(what);
  }
  if (twins.length > 0) {
    const named = found.rows
      .slice(0, MOST_ROWS_NAMED)
      .map((each) => `${each.idx} "${each.name}"${each.context ? ` (${each.context})` : ''}`);
    return doubt(
      'ambiguous_target',
      `${found.rows.length} rows fit ${what}: ${named.join(', ')}. Say which, by its row, section or position.`,
    );
  }
  return hasState(row, 'disabled') ? doubt('blocked', `"${row.name}" is disabled.`) : then(row);
}

/** Of links with one name, that which leads further into the present page is the page's own. */
export function nearestPlaces(rows: ObservedRow[], { page }: Scene): ObservedRow[] {
  const here = `${page.url.replace(/[?#].*/, '').replace(/\/$/, '')}/`;
  const own = rows.filter((row) => row.facts.href?.startsWith(here));
  return own.length === 1 && rows.every((row) => row.facts.href) ? own : rows;
}
