import type { Decision } from '../../lib/protocol/decision';
import { OPS, type Op, personNamesRow, TARGET_RULE } from '../../lib/protocol/ops';

const SHORT_NAMES = new Map<string, Op>([
  ['TYPE', 'TYPE_TEXT'],
  ['UP', 'SCROLL_UP'],
  ['DOWN', 'SCROLL_DOWN'],
  ['STOP', 'BLOCKED'],
]);

/** Reads a decision as a person types it: `3`, `click 3`, `type 2 New York`, `press Enter`, `done`. */
export function parseTypedDecision(line: string): Decision | undefined {
  const typed = line.trim().replace(/^\d+$/, 'click $&');
  const [, word = '', rest = ''] = /^(\S+)\s*(.*)$/s.exec(typed) ?? [];
  const name = word.toUpperCase().replaceAll('-', '_');
  const op = SHORT_NAMES.get(name) ?? OPS.find((known) => known === name);
  if (!op) {
    return undefined;
  }
  const row = TARGET_RULE[op] === 'none' ? null : /^(\d{1,15})(?:\s+(.*))?$/s.exec(rest);
  if (!row && personNamesRow(op)) {
    return undefined;
  }
  const value = (row ? row[2] : rest) || null;
  return { op, target: row ? Number(row[1]) : null, confidence: 1, value };
}
