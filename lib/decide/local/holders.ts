import {
  hasSaveApart,
  isInBlankForm,
  isSearchBox,
  isTextArea,
  selectsRow,
  signsIn,
} from '../../language/controls';
import { begins, contains, isWord, says } from '../../language/lexicon';
import { hasStems, titlesOf } from '../../language/records';
import { isKnownAction } from '../../language/synonyms';
import { mentions, terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { namesState } from '../../language/views';
import type { Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import {
  isInput,
  isList,
  isSameRow,
  isTextField,
  isTickable,
  rowsOfForm,
} from '../../protocol/row-kinds';
import { goesByNeighbour } from '../../resolve/match-row';
import { isSiteWide } from '../../resolve/record-items';
import type { Scene } from './move';
import { setField, tick } from './set';

export const among = (rows: ObservedRow[], scene: Scene): Scene => ({
  ...scene,
  page: { ...scene.page, rows },
  whole: scene.whole ?? scene.page,
});

export function canTake(step: Step, scene: Scene): boolean {
  const fresh = { ...scene, tried: [], made: [] };
  const move =
    'pairs' in step ? setField(step, fresh) : 'on' in step ? tick(step, fresh) : undefined;
  return move !== undefined && move.kind !== 'absent';
}

/** What stands under "Emergency contact" is somebody else's, unless the goal says "emergency". */
export function isAboutPerson({ facts: { group = '' } }: ObservedRow, scene: Scene): boolean {
  const [sort = '', ...rest] = terms(group).filter((term) => !isWord(term, 'ownPart'));
  return (
    isWord(rest.at(-1), 'personNoun') &&
    group !== scene.page.heading &&
    !isWord(sort, 'ownWords') &&
    !mentions(scene.task.goal, sort)
  );
}

/** A form that was found by trial, and is filled in with another name than the record's, is somebody else's. */
function bearsOtherName(row: ObservedRow, { record = [] }: Step, scene: Scene): boolean {
  const { page, whole = page, acts } = scene;
  if (!record[0] || !row.facts.form || !acts.some(({ memo }) => memo?.includes('"isGuess"'))) {
    return false;
  }
  const texts = rowsOfForm(row, whole.rows).filter((each) => isTextField(each) && each.value);
  const isRecords = ({ value }: ObservedRow) =>
    hasStems(titlesOf(page), value) ||
    record.some(({ words }) => words && hasStems(value, textOf(words)));
  const names = texts.filter(({ name }) => says('headFields', name));
  const wasTyped = names.some((name) => acts.some((act) => isSameRow(act.row, name)));
  return names.length > 0 && !wasTyped && !names.some(isRecords);
}

/** What can hold a value of the record or the setting: no filter, no link, and no form that makes something new. */
export function holders(step: Step, rows: ObservedRow[], scene: Scene): ObservedRow[] {
  const { page, whole } = scene;
  const mayAdd =
    'pairs' in step &&
    step.by === 'typing' &&
    says('remarkFields', step.pairs[0]?.field?.words ?? '');
  const renames = 'pairs' in step && step.renames;
  const asksName = begins('renames', page.modal ?? '');
  const isName = ({ name, value }: ObservedRow) =>
    step.record?.some(({ words }) =>
      words && !/^#?\d+$/.test(words)
        ? hasStems(value, textOf(words))
        : hasStems(titlesOf(page), value) ||
          (!words &&
            contains('nameFields', name) &&
            page.text.split('\n').some((line) => line.endsWith(value) && value !== '')),
    );
  // A switch is not the value 5 because its row has a 5, nor is "Email the admin" the value admin.
  const isOnlyNear = (row: ObservedRow) =>
    'pairs' in step &&
    (step.record || goesByNeighbour(row)) &&
    row.role !== 'radio' &&
    isTickable(row) &&
    step.pairs.every(
      ({ field, value }) => !field && !namesState(row.name, textOf(value.words), step.record),
    );
  return rows.filter((row) => {
    const { form, popup, group = '' } = row.facts;
    const isUnderNew =
      step.record !== undefined && !row.value && begins('newThing', form?.title ?? group);
    const isBlankLine = isTextField(row) && !isTextArea(row) && !row.value;
    // A button that only stands near a filled field says nothing of it.
    // Nor does the first button of a filled form that a script sends, such as "Add picture".
    const isFilled = (each: ObservedRow) => isTextField(each) && each.value !== '';
    const isSentByIt = () =>
      form?.native &&
      (form.method === 'post' ||
        rowsOfForm(row, (whole ?? page).rows).filter(({ facts }) => facts.submits).length < 2 ||
        !rowsOfForm(row, (whole ?? page).rows).some(isFilled));
    const makesNew =
      (begins('newThing', form?.submitName ?? '') || isUnderNew) &&
      !mayAdd &&
      (isBlankLine || isSentByIt());
    // A record's page may have a form to subscribe or to invite, whose empty Name is not the record's.
    const deed = form?.submitName ?? '';
    const isForDeed =
      form?.native &&
      isBlankLine &&
      !mayAdd &&
      isKnownAction(terms(deed)[0] ?? '') &&
      !(['keepsChanges', 'bulkApply', 'carriesOn', 'edits', 'publishes'] as const).some((each) =>
        contains(each, deed),
      ) &&
      !mentions(scene.task.goal, terms(deed)[0] ?? '');
    // A form that a script sends has no method, and nor has a filter.
    const isScripted =
      begins('savesOnly', form?.submitName ?? '') || (row.role === 'switch' && !form?.submitName);
    const holds = mayAdd
      ? isTextArea(row) || says('remarkFields', form?.submitName ?? '')
      : renames
        ? isTextField(row) && (isName(row) || (asksName && !row.value))
        : isInput(row) || popup || row.role === 'option';
    return (
      holds &&
      !(form?.search && (form.native || isSearchBox(row) || (isList(row) && !row.facts.column))) &&
      (step.record ||
        form?.method !== 'get' ||
        isScripted ||
        hasSaveApart(row, (whole ?? page).rows)) &&
      !makesNew &&
      !isForDeed &&
      !(step.record && !mayAdd && !asksName && isInBlankForm(row, (whole ?? page).rows)) &&
      !bearsOtherName(row, step, scene) &&
      !isOnlyNear(row) &&
      !selectsRow(row) &&
      !signsIn(row) &&
      !isSiteWide(row)
    );
  });
}
