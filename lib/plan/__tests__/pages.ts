import { positionsOf } from '../../language/places';
import type { ObservedRow } from '../../protocol/row';
import type { Observation } from '../../protocol/snapshot';
import type { StepRecord } from '../../protocol/step-record';
import { makeTask } from '../make-plan';

const OPS = { textbox: ['TYPE_TEXT', 'PRESS', 'CLICK'], combobox: ['SELECT'] };
const TAGS = { textbox: 'input', combobox: 'select' };

export function row(role: string, name: string, { facts = {}, ...rest } = {}): ObservedRow {
  const box = { x: 0, y: 0, width: 10, height: 10 };
  const known = { tag: TAGS[role] ?? role, origin: '', inViewport: true, box, order: 0, ...facts };
  return { idx: 0, role, name, value: '', ops: OPS[role] ?? ['CLICK'], facts: known, ...rest };
}

/** Rows are numbered from 1, in the order given. */
export function page(rows: ObservedRow[], rest = {}): Observation {
  return {
    url: 'http://a.test/',
    title: '',
    text: '',
    rows: rows.map((each, at) => ({ ...each, idx: at + 1, facts: { ...each.facts, order: at } })),
    omitted: 0,
    busy: false,
    alerts: [],
    canScroll: { up: false, down: false },
    canGoBack: false,
    frames: [],
    digest: '',
    ...rest,
  };
}

export function task(goal: string, { isQuestion = false, ...rest } = {}) {
  return makeTask({ goal, ...rest }, isQuestion ? goal : undefined);
}

/** A step that worked, unless `receipt` says otherwise. */
export function step(on: Observation, op, target, value = null, receipt = {}): StepRecord {
  const acted = on.rows.find(({ idx }) => idx === target);
  return {
    receipt: { op, target, result: 'ok', effects: ['dom'], rung: 1, source: 'caller', ...receipt },
    value,
    row: structuredClone(acted),
    readBack: op === 'TYPE_TEXT' || op === 'SELECT' ? value : undefined,
    once: false,
    before: {
      url: on.url,
      text: on.text,
      alerts: on.alerts,
      digest: on.digest,
      positions: acted && positionsOf(acted, on),
    },
  };
}
