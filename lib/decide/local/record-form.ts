/** Reaches the form of a record, and keeps a step to the fields that are the record's. */
import { meaningOfLabel } from '../../language/labels';
import { begins } from '../../language/lexicon';
import { commands } from '../../language/records';
import { textOf } from '../../language/tokens';
import type { FindStep, Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isInput } from '../../protocol/row-kinds';
import { findSettings } from '../../resolve/find-setting';
import { among, canTake, holders } from './holders';
import { inHand } from './locate';
import { absent, MET, type Move, prepare, type Scene, wasTried } from './move';
import { contextMenuOf, opensMenu, staysOnRecord } from './record-page';
import { MOST_OPENINGS } from './reveal';
import { nearestPlaces } from './twins';

/** The page as a step on a record sees it: its own row, then its form without the tables in it, and filled rows before a blank one. */
export function ofRecord(step: Step, scene: Scene): Scene {
  const all = holders(step, scene.page.rows, scene);
  const own = holders(step, inHand(step, scene).controls ?? [], scene);
  const places = [own, all.filter(({ facts }) => !facts.column), all.filter(({ value }) => value)];
  const scoreIn = (rows: ObservedRow[]) =>
    'pairs' in step
      ? findSettings(step, { ...scene.page, rows })[0]?.score
      : canTake(step, among(rows, scene));
  const fits = (rows: ObservedRow[]) =>
    scoreIn(rows) && (rows === own || scoreIn(rows) === scoreIn(all));
  return among(places.find(fits) ?? all, scene);
}

/** Of fields with one name, a new thing's are those in the form that adds. */
export function ofNewThing(step: Step, scene: Scene): Scene {
  const isNew = scene.plan.parts.some(({ readings }) =>
    readings.some((steps) => steps.includes(step) && steps.at(-1)?.kind === 'create'),
  );
  const adds = ({ facts }: ObservedRow) => begins('newThing', facts.form?.submitName ?? '');
  const own = among(isNew ? scene.page.rows.filter(adds) : [], scene);
  return isNew && canTake(step, own) ? own : scene;
}

export function findRecordForm(step: FindStep, scene: Scene): Move {
  const { page, upcoming, tried, revealed } = scene;
  const { controls = [], opener, isOpen } = inHand(step, scene);
  const rows = isOpen
    ? page.rows.filter((row) => !(row.facts.listed && row.facts.column))
    : controls;
  if (upcoming.some((next) => canTake(next, among(holders(next, rows, scene), scene)))) {
    return MET;
  }
  const mayOpen = (row: ObservedRow) =>
    !isInput(row) &&
    !row.facts.submits &&
    !hasState(row, 'disabled', 'expanded') &&
    !meaningOfLabel(row.name).irreversible &&
    !tried.some((act) => act.row?.name === row.name);
  const general = isOpen ? page.rows.filter((row) => staysOnRecord(row, step, scene)) : [];
  const opened = tried.at(-1)?.row;
  const menu = revealed.filter(
    ({ facts }) => opened && (facts.region === 'menu' || (opensMenu(opened) && !facts.column)),
  );
  const openers = [...new Set([...menu, ...controls, ...general])].filter(mayOpen);
  const [way] = (step.ways ?? []).flatMap(({ words }) =>
    nearestPlaces(
      openers.filter(({ name }) => commands(name, textOf(words), step.record, page)),
      scene,
    ),
  );
  const folded = general.filter(
    (row) =>
      mayOpen(row) &&
      !row.facts.popup &&
      (hasState(row, 'collapsed') || (row.role === 'tab' && !hasState(row, 'selected'))),
  );
  // A row that is no link may do nothing when it is clicked, so its menu comes first.
  const entrance =
    isOpen || (opener && !mayOpen(opener) && wasTried(scene, opener)) ? undefined : opener;
  const link = entrance?.facts.href ? entrance : undefined;
  const next = way ?? link ?? openers.find(opensMenu) ?? entrance ?? folded[0];
  const move = next ? prepare('CLICK', next) : contextMenuOf(opener, scene);
  return absent(
    'the field, or a way to it such as "Edit"',
    tried.filter(({ isLook }) => !isLook).length < MOST_OPENINGS ? move : undefined,
  );
}
