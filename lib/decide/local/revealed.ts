import type { ClickAction, SetAction } from '../../goal/action';
import type { Found } from '../../goal/match/find-rows';
import { findSettings, type Setting } from '../../goal/match/find-setting';
import { findClicked } from '../../goal/match/targets';
import { ordinalOf } from '../../goal/vocabulary';
import type { ObservedRow } from '../../protocol/row';
import type { Scene } from './move';

/** What a label may lose by its case or a word of padding. */
const MOST_SCORE_LOST = 0.12;

/** What the last act brought up comes before a namesake that was there all along. */
export function preferRevealed(action: ClickAction, found: Found, scene: Scene): Found {
  const isCounted = action.target.tokens.some(({ raw }) => ordinalOf(raw) !== undefined);
  const fresh = found.every || isCounted ? undefined : findClicked(action, scene.revealed);
  const [row] = fresh?.rows ?? [];
  if (!fresh || !row || found.score - fresh.score > MOST_SCORE_LOST) {
    return found;
  }
  const older = found.rows.filter((each) => !scene.revealed.includes(each));
  return older.some((each) => linesUp(each, row)) ? found : fresh;
}

/** A choice with no field named is looked for first in the lists that the last act brought up. */
export function likeliestSettings(action: SetAction, scene: Scene): Setting[] {
  const all = findSettings(action, scene.page);
  const isFresh = ({ rows, picks }: Setting) =>
    !picks && rows.some((row) => row.options && scene.revealed.includes(row));
  const isNavigation = all[0]?.picks && all[0].rows.every(({ facts }) => facts.href);
  return isNavigation && all.some(isFresh) ? all.filter(isFresh) : all;
}

/** A list that has grown has one more twin, which is no likelier than the others. */
function linesUp(one: ObservedRow, other: ObservedRow): boolean {
  const [a, b] = [one.facts.box, other.facts.box];
  return one.role === other.role && a.width === b.width && (a.x === b.x || a.y === b.y);
}
