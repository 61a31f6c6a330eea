/** An icon's name may be only a tooltip, which is read by resting the pointer on it. */
import { wordsForIcon } from '../../language/icon-names';
import { begins, isWord, says, wordFor } from '../../language/lexicon';
import { terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import type { Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isBareIcon, isField } from '../../protocol/row-kinds';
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
  const verb = 'verb' in step ? step.verb : '';
  const all = [verb, target?.within, ...names];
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

const isFar = (row: ObservedRow) => isSiteWide(row) || row.facts.href !== undefined;

/** The icons that have not been read. Of those that each record has, only the named record's. */
function unreadIcons(said: string[], { page, tried, acts, revealed }: Scene): ObservedRow[] {
  const hovers = tried.filter((act) => did(act, 'HOVER') && act.row && isBareIcon(act.row));
  // A menu may close as the pointer leaves it.
  const isInMenu = openedMenuLast(acts.at(-1)) && (revealed.length > 0 || tried.length === 0);
  const mayLook = hovers.length < MOST_HOVERS && !isInMenu;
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
        Number(isFar(a)) - Number(isFar(b)) ||
        nearness(b) - nearness(a) ||
        a.facts.order - b.facts.order,
    );
}

/** Reads an icon whose picture fits the step, and fits it better than `chosen` does. */
export function readLikelyIcon(step: Step, scene: Scene, chosen?: ObservedRow): Move | undefined {
  const sends = 'verb' in step && !step.target && !says('search', step.verb);
  // With no Save in sight, Enter in a field or an icon that has the verb is only a guess.
  const lacksSave = sends && !scene.page.rows.some(({ name }) => begins('saveButton', name));
  const isGuess = !chosen || isBareIcon(chosen) || (lacksSave && isField(chosen));
  const said = lacksSave ? [wordFor('saveButton')] : pressesControl(step) ? wordsOf(step) : [];
  const unread = isGuess && (said[0] || chosen) ? unreadIcons(said, scene) : [];
  // The way to a record's form is not among the site's links.
  const [icon] = (said[0] ? unread : []).filter(
    ({ facts }) => step.kind !== 'find' || !step.record || !facts.href,
  );
  const isLikelier = (row?: ObservedRow) =>
    row !== undefined && promiseOf(row, said) > (chosen ? promiseOf(chosen, said) : 0);
  if (isLikelier(icon)) {
    return prepare('HOVER', icon);
  }
  // A bin may be "Delete all", and no picture outweighs the tooltip of a likelier icon.
  const isInDoubt =
    step.kind === 'do' || scene.tried.some((act) => did(act, 'HOVER') && isLikelier(act.row));
  return chosen && isInDoubt && unread.includes(chosen) ? prepare('HOVER', chosen) : undefined;
}

/** The last resort for a control that the goal names: any icon may be it. */
export function readAnyIcon(step: Step, scene: Scene): Move | undefined {
  const isNamed = pressesControl(step) && step.kind !== 'find' && scene.looks.length === 0;
  const [icon] = isNamed ? unreadIcons(wordsOf(step), scene) : [];
  return icon && prepare('HOVER', icon);
}
