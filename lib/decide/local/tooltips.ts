/** An icon's name may be only a tooltip, which is read by resting the pointer on it. */
import { wordsForIcon } from '../../language/icon-names';
import { isWord } from '../../language/lexicon';
import { terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import type { Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isBareIcon } from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import { isSiteWide } from '../../resolve/record-items';
import { type Move, prepare, type Scene } from './move';
import { openedMenuLast } from './reveal';

const MOST_HOVERS = 6;
const MOST_UNRELATED_TWINS = 2;

function wordsOf(step: Step): string[] {
  const { target, record = [] } = step;
  const ways = ('ways' in step && step.ways) || [];
  const names = [target, ...ways, ...record].map((each) => each?.words);
  const all = ['verb' in step ? step.verb : '', target?.within, ...names];
  return terms(textOf(all.join(' '))).filter((term) => !isWord(term, 'stopWord', 'relation'));
}

const pressesControl = (step: Step) =>
  step.kind === 'do' ||
  step.kind === 'create' ||
  (step.kind === 'find' ? step.ways !== undefined : step.kind !== 'set' && !!step.target);

/** How many of the step's words the icon may stand for. */
function promiseOf({ name }: ObservedRow, said: string[]): number {
  const meant = wordsForIcon(name);
  return new Set(said.filter((term) => meant.includes(term))).size;
}

/** The icons that have not been read. Of those that each record has, only the named record's. */
function unreadIcons(said: string[], { page, tried, acts }: Scene): ObservedRow[] {
  const hovers = tried.filter((act) => did(act, 'HOVER') && act.row && isBareIcon(act.row));
  // A menu may close as the pointer leaves it.
  const mayLook = hovers.length < MOST_HOVERS && !openedMenuLast(acts.at(-1));
  const mayHaveOne = ({ role, ops, facts }: ObservedRow) =>
    !facts.chip && (role !== 'generic' || ops.includes('HOVER'));
  const icons = mayLook ? page.rows.filter(isBareIcon).filter(mayHaveOne) : [];
  const nearness = ({ facts }: ObservedRow) =>
    said.filter((term) => terms(facts.rowText ?? '').includes(term)).length;
  const twinsOf = (row: ObservedRow) => icons.filter(({ name }) => name === row.name);
  const isNamed = (row: ObservedRow) =>
    twinsOf(row).length <= MOST_UNRELATED_TWINS ||
    twinsOf(row).every(
      (other) => other.facts.rowText === row.facts.rowText || nearness(other) < nearness(row),
    );
  return icons
    .filter((row) => !hasState(row, 'disabled') && !hovers.some((act) => act.row?.idx === row.idx))
    .filter(isNamed)
    .sort(
      (a, b) =>
        promiseOf(b, said) - promiseOf(a, said) ||
        (promiseOf(a, said) && a.name.length - b.name.length) ||
        Number(isSiteWide(a)) - Number(isSiteWide(b)) ||
        nearness(b) - nearness(a) ||
        a.facts.order - b.facts.order,
    );
}

/** Reads an icon whose picture fits the step, and fits it better than `chosen` does. */
export function readLikelyIcon(step: Step, scene: Scene, chosen?: ObservedRow): Move | undefined {
  const said = pressesControl(step) ? wordsOf(step) : [];
  const [icon] = said[0] && (!chosen || isBareIcon(chosen)) ? unreadIcons(said, scene) : [];
  const isLikely = icon && promiseOf(icon, said) > (chosen ? promiseOf(chosen, said) : 0);
  return isLikely ? prepare('HOVER', icon) : undefined;
}

/** The last resort for a control that the goal names: any icon may be it. */
export function readAnyIcon(step: Step, scene: Scene): Move | undefined {
  const isNamed = pressesControl(step) && step.kind !== 'find' && scene.looks.length === 0;
  const [icon] = isNamed ? unreadIcons(wordsOf(step), scene) : [];
  return icon && prepare('HOVER', icon);
}
