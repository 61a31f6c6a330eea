/** What a person tries when a record's page does not show what is wanted: each control that only shows more of it. */
import { meaningOfLabel } from '../../language/labels';
import { begins, contains, isWord, says, without } from '../../language/lexicon';
import { addressWords, hasStems, isWithin } from '../../language/records';
import { isKnownAction } from '../../language/synonyms';
import { terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { theOnly } from '../../language/values';
import { verbOf } from '../../language/verbs';
import type { Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, inReadingOrder, isInput, isSameRow } from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import { isSafeToLookAt } from '../../resolve/rank-links';
import { isSiteWide } from '../../resolve/record-items';
import type { Scene } from './move';
import { staysOnRecord } from './record-page';
import { idsIn } from './record-parts';

const LONGEST_TAB = 3;

/** The labels that the steps' fields may have. */
function labelsOf(steps: Step[]): string[] {
  return steps
    .flatMap((step) =>
      'pairs' in step ? step.pairs.map(({ field }) => field) : 'on' in step ? step.target : [],
    )
    .flatMap((field) => without('stopWord', textOf(field?.words ?? '')).join(' ') || []);
}

const speaksOfAny = (text: string | undefined, labels: string[]) =>
  labels.some((label) => hasStems(text ?? '', label));

/** Twins that lead to different places, or head different parts, are each worth a try. */
function untried({ page, tried }: Scene): ObservedRow[] {
  const wasTried = (row: ObservedRow) =>
    tried.some(
      (act) =>
        !did(act, 'HOVER') &&
        (isSameRow(act.row, row) ||
          (act.row?.name === row.name &&
            act.row.facts.href === row.facts.href &&
            (/[^#]$/.test(row.facts.href ?? '') || act.row.facts.rowText === row.facts.rowText))),
    );
  return inReadingOrder(page.rows).filter(
    (row) =>
      !isInput(row) &&
      !row.facts.submits &&
      !row.facts.request &&
      !row.facts.column &&
      !row.facts.opensTab &&
      !hasState(row, 'disabled', 'expanded', 'selected', 'current') &&
      !meaningOfLabel(row.name).irreversible &&
      !wasTried(row),
  );
}

/** Under "Account manager: Bob" or "Emergency contact", the fields are somebody else's. */
function isOwnPart({ facts: { group } }: ObservedRow, { page }: Scene): boolean {
  const words = terms(group ?? '');
  return words.length < 2 || group === page.heading || isWord(words.at(-1), 'ownPart');
}

/** The Edit of the one part of the page that shows the field's label. */
export function editOfPart(steps: Step[], scene: Scene): ObservedRow | undefined {
  const labels = labelsOf(steps);
  const edits = scene.page.rows.filter(
    ({ name, facts }) => says('edits', name) && speaksOfAny(facts.rowText, labels),
  );
  // A part may hold others, and several cards with that label are records of a list.
  const [nearest] = inReadingOrder(edits);
  const isOnePart =
    theOnly(edits.map(({ facts }) => facts.rowText)) &&
    nearest &&
    (!steps[0]?.record || isOwnPart(nearest, scene));
  return untried(scene).find((row) => isOnePart && row === nearest && !isSiteWide(row));
}

/** The likeliest of the record's other Edits and of its own further pages, for a field. */
export function furtherOpener(step: Step, scene: Scene): ObservedRow | undefined {
  const { page, upcoming } = scene;
  const labels = labelsOf(upcoming);
  const [here, ids] = [page.url.split('#')[0], idsIn(page.url.replace(/&.*/, ''))];
  const isOwn = (row: ObservedRow) => {
    const { href = '', origin } = row.facts;
    return (
      href.startsWith(`${origin}/`) &&
      ids.length > 0 &&
      idsIn(href).join() === ids.join() &&
      isWithin(href, page.url.replace(/&.*/, '')) &&
      staysOnRecord(row, step, scene)
    );
  };
  const rows = untried(scene).filter(isOwn);
  const wasSeen = (href = '') =>
    [here, ...scene.tried.map(({ before }) => before.url)].some(
      (url) => url?.split('#')[0] === href.split('#')[0],
    );
  const pages = rows.filter(
    ({ name, facts: { href = '' } }) =>
      !wasSeen(href) &&
      !href.includes('&') &&
      terms(name).length <= LONGEST_TAB &&
      !begins('newThing', name) &&
      isSafeToLookAt({ name, url: href }),
  );
  const sharesWord = (text: string) => speaksOfAny(text, labels.flatMap(terms));
  // A part of a panel may be a button with no verb, such as "Meta data" for the meta title.
  const isHeading = ({ name }: ObservedRow) =>
    sharesWord(name) &&
    !speaksOfAny(name, labels) &&
    terms(name).length <= LONGEST_TAB &&
    !verbOf(name) &&
    !meaningOfLabel(name).commits &&
    !isKnownAction(terms(name)[0] ?? '');
  const folds = untried(scene).filter(
    (row) =>
      row.role === 'button' &&
      !isSiteWide(row) &&
      !row.facts.popup &&
      (says('unfolds', row.name) || (scene.revealed.includes(row) && isHeading(row))),
  );
  const edits = ({ facts: { href } }: ObservedRow) =>
    contains('editButtons', addressWords(href).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
  return (
    folds.find(({ name, facts }) => sharesWord(`${name} ${facts.group}`)) ??
    rows.find((row) => says('edits', row.name) && isOwnPart(row, scene)) ??
    pages.find(({ name }) => speaksOfAny(name, labels)) ??
    folds[0] ??
    pages.find(edits) ??
    pages[0]
  );
}
