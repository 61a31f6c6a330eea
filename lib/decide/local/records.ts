import { says } from '../../language/lexicon';
import { mentions } from '../../language/terms';
import { textOf } from '../../language/tokens';
import type { DoStep, RecordUse, Step, Target } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { inSameForm, isInput, isTicked } from '../../protocol/row-kinds';
import { mainWrites } from '../../protocol/writes';
import { findControl } from '../../resolve/find-control';
import { findRecords } from '../../resolve/find-record';
import { absent, doubt, finish, MET, type Move, type Scene } from './move';

const MOST_NAMED = 5;

/** A control in a table's cell belongs to that row, and not to the record in hand. */
const outsideCells = (rows: ObservedRow[]) => rows.filter(({ facts }) => !facts.column);

function controlFor({ by, verb = '' }: RecordUse, name: string, own: ObservedRow[], scene: Scene) {
  const { rows } = scene.page;
  const naming = own.filter((row) => mentions(row.name, name) && row.role !== 'checkbox');
  const opener = naming.find(({ facts }) => facts.href) ?? naming[0];
  if (by !== 'selecting') {
    return by === 'opening' ? opener : own.find((row) => says('edit', row.name));
  }
  const box = own.find(({ role }) => role === 'checkbox');
  // A toolbar acts on every record that is ticked.
  const hasOthers = rows.some(
    (row) =>
      row !== box &&
      row.role === 'checkbox' &&
      isTicked(row) &&
      row.facts.box.x === box?.facts.box.x,
  );
  const command: Step = { kind: 'do', verb, target: { words: verb }, after: 'written' };
  const hasToolbar = findControl(command, outsideCells(rows)) !== undefined;
  return !hasOthers && (hasToolbar || !opener) ? box : undefined;
}

/** Takes the one record of that name in hand. Two that fit are a question for the user. */
export function takeRecord(target: Target, use: RecordUse, scene: Scene): Move {
  const name = textOf(target.words);
  const what = `the ${use.noun ?? 'record'} "${name}"`;
  const records = findRecords(name, use.isPartial === true, scene.page);
  if (records.length > 1) {
    const label = ([row]: ObservedRow[]) => `${row?.idx} "${row?.facts.rowText ?? row?.name}"`;
    const named = records.slice(0, MOST_NAMED).map(label);
    return doubt('ambiguous_target', 'run.blocked/several-fit', {
      count: records.length,
      what,
      named,
    });
  }
  const row = controlFor(use, name, records[0] ?? [], scene);
  return !row ? absent(what) : isTicked(row) && use.by === 'selecting' ? MET : finish('CLICK', row);
}

/** Makes the step that writes an outcome, among the controls that can belong to the record in hand. */
export function write(step: DoStep, scene: Scene, move: (scene: Scene) => Move): Move {
  const { page, acts } = scene;
  const entry = acts.findLast(({ row }) => row && isInput(row));
  if (!step.target && mainWrites(entry?.traffic).length > 0) {
    // The page saved the field as it was set.
    return MET;
  }
  const rows = step.target
    ? outsideCells(page.rows)
    : page.rows.filter((row) => inSameForm(row, entry?.row));
  return move(scene.made.length > 0 ? scene : { ...scene, page: { ...page, rows } });
}
