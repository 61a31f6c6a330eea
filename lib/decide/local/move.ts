import { isPager } from '../../language/controls';
import type { EscalationReason } from '../../protocol/decision';
import type { Problem } from '../../protocol/errors';
import type { Op } from '../../protocol/ops';
import type { Plan, Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import {
  hasState,
  isField,
  isSameRow,
  isTickable,
  narrow,
  rowsOfForm,
} from '../../protocol/row-kinds';
import type { Observation } from '../../protocol/snapshot';
import type { StepRecord } from '../../protocol/step-record';
import type { Task } from '../../protocol/task';
import type { Found } from '../../resolve/find-rows';
import { type ProblemArgs, problem } from '../../wording/problem';

/** All that is known when the next act of one step is chosen. */
export interface Scene {
  task: Task;
  plan: Plan;
  page: Observation;
  /** The rows that have come up since the last act began. */
  revealed: ObservedRow[];
  /** Every act that reached the page. */
  acts: StepRecord[];
  /** Those of them, and the waits, that were made for this step. */
  tried: StepRecord[];
  /** The ways of reading the step after it. */
  upcoming: Step[];
}

interface Act {
  kind: 'act';
  op: Op;
  row?: ObservedRow;
  value?: string;
  /** The step is over once this act is made. Otherwise the step is looked at again. */
  completes: boolean;
}

interface Doubt {
  kind: 'doubt';
  reason: EscalationReason;
  problem: Problem;
  /** Nothing on the page fits, so it may be behind a tab or a menu. */
  absent?: boolean;
}

/** `met`: the page is as the step wants it. */
export type Move = Act | Doubt | { kind: 'met' };

export const MET: Move = { kind: 'met' };

export function finish(op: Op, row?: ObservedRow, value?: string): Act {
  return { kind: 'act', op, row, value, completes: true };
}

export function advance(op: Op, row?: ObservedRow, value?: string): Act {
  return { kind: 'act', op, row, value, completes: false };
}

export function doubt(reason: EscalationReason, ...why: ProblemArgs): Doubt {
  return { kind: 'doubt', reason, problem: problem(...why) };
}

export function absent(what: string): Doubt {
  return { ...doubt('low_confidence', 'run.blocked/nothing-fits', { what }), absent: true };
}

export function wasTried({ tried }: Scene, row: ObservedRow): boolean {
  return tried.some((act) => isSameRow(act.row, row));
}

const MOST_ROWS_NAMED = 5;

/** A list may have the same toolbar above and below it, and a long form the same button. */
function areRepeated([first, second, third]: ObservedRow[], { page }: Scene): boolean {
  const likeness = ({ role, name, options, facts }: ObservedRow) =>
    JSON.stringify([role, name, options, facts.form?.id, facts.submits]);
  if (
    !first?.facts.form?.native ||
    !second ||
    third ||
    likeness(first) !== likeness(second) ||
    first.facts.column
  ) {
    return false;
  }
  const isBetween = (row: ObservedRow) =>
    (isField(row) || isTickable(row)) &&
    row.facts.order > first.facts.order &&
    row.facts.order < second.facts.order &&
    row.facts.rowText !== first.facts.rowText;
  const isOneBar =
    first.facts.rowText === second.facts.rowText && first.facts.group === second.facts.group;
  return (
    isOneBar &&
    Boolean(first.options ?? first.facts.submits) &&
    rowsOfForm(first, page.rows).some(isBetween)
  );
}

/** Goes on with the one row that was found. Among twins, that of the form being filled is meant. */
export function withOne(
  found: Pick<Found, 'rows' | 'counted'> | undefined,
  what: string,
  scene: Scene,
  then: (row: ObservedRow) => Move,
): Move {
  const last = scene.acts.at(-1);
  const isFilling =
    last?.before.url === scene.page.url && !last.row?.facts.submits && last.row?.role !== 'button';
  const form = isFilling ? last.row?.facts.form?.id : undefined;
  const rows = narrow(
    found?.rows ?? [],
    (row) => form !== undefined && row.facts.form?.id === form,
  );
  const distance = ({ facts }: ObservedRow) =>
    Math.abs(facts.order - (last?.row?.options ? last.row.facts.order : 0));
  const [row, twin] = areRepeated(rows, scene)
    ? rows.sort((a, b) => distance(a) - distance(b)).slice(0, 1)
    : rows;
  if (!row) {
    return absent(what);
  }
  if (found?.counted && scene.page.omitted > 0) {
    return doubt('low_confidence', 'run.blocked/too-many-to-count', { what });
  }
  if (twin) {
    const named = rows
      .slice(0, MOST_ROWS_NAMED)
      .map(({ idx, name, context }) => `${idx} "${name}"${context ? ` (${context})` : ''}`);
    return doubt('ambiguous_target', 'run.blocked/several-fit', {
      count: rows.length,
      what,
      named,
    });
  }
  return hasState(row, 'disabled')
    ? doubt('blocked', 'run.blocked/disabled', { name: row.name })
    : then(row);
}

/** Of links with one name, that which leads further into the present page is the page's own. */
export function nearestPlaces(rows: ObservedRow[], { page }: Scene): ObservedRow[] {
  const here = `${page.url.replace(/[?#].*/, '').replace(/\/$/, '')}/`;
  const own = rows.filter((row) => row.facts.href?.startsWith(here));
  return own.length === 1 && rows.every((row) => row.facts.href) ? own : rows;
}

/** How many pages were turned for this step, counting back from its last act. */
export function pagesTurned({ tried }: Scene): number {
  return (
    tried.length -
    1 -
    tried.findLastIndex(({ row, receipt }) => !(receipt.op === 'CLICK' && row && isPager(row)))
  );
}
