import type { ReachAction } from '../../goal/action';
import { findRows } from '../../goal/match/find-rows';
import { findSettings } from '../../goal/match/find-setting';
import { hasState, isField } from '../../goal/match/kinds';
import type { ObservedRow } from '../../protocol/row';
import { absent, advance, MET, type Move, nearestPlaces, type Scene } from './move';
import { MOST_OPENINGS } from './reveal';

/** Follows a link or button to the form that the next action fills, unless that is showing. */
export function planReach(action: ReachAction, scene: Scene): Move {
  const isShowing = scene.upcoming.some((next) => {
    const [setting] = next.kind === 'set' ? findSettings(next, scene.page) : [];
    const isSearch = next.kind === 'set' && next.manner === 'search';
    return setting && (isSearch || !setting.rows[0]?.facts.form?.search);
  });
  if (isShowing) {
    return MET;
  }
  // A submit button or a plain "Add" may do the thing at once, with none of the goal's values.
  const asksPassword = scene.page.rows.some((row) => row.facts.secret === 'password');
  const sendsFields = ({ name, facts: { form } }: ObservedRow) =>
    form?.submitName === name &&
    !form.search &&
    scene.page.rows.some((row) => isField(row) && row.facts.form?.id === form.id);
  const ways = scene.page.rows.filter(
    (row) =>
      !(row.role === 'button' && (asksPassword || sendsFields(row))) &&
      !isField(row) &&
      !row.facts.submits &&
      !hasState(row, 'disabled') &&
      !scene.tried.some((step) => step.row?.name === row.name),
  );
  for (const opener of scene.tried.length < MOST_OPENINGS ? action.openers : []) {
    const [row, twin] = nearestPlaces(findRows(opener, ways, true)?.rows ?? [], scene);
    const isSafe =
      row &&
      (opener.tokens.length > 1 ||
        row.role === 'link' ||
        row.facts.popup ||
        /^(?:new|search|compose)/i.test(row.name));
    if (row && isSafe && !twin) {
      return advance('CLICK', row);
    }
  }
  return absent(`the form, or a way to it such as "${action.openers[0]?.text}"`);
}
