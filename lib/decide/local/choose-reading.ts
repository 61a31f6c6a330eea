import { leavesForm } from '../../language/controls';
import { meaningOfLabel } from '../../language/labels';
import { begins, contains, entriesOf, isWord } from '../../language/lexicon';
import { isForOthers, isInOtherList } from '../../language/others-commands';
import { keyCells, lastOfPath } from '../../language/record-lines';
import { hasStems, isStateOf, titlesOf } from '../../language/records';
import { isPossessive, mentions } from '../../language/terms';
import { textOf, tokenise } from '../../language/tokens';
import { narrow } from '../../language/values';
import type { RecordName, Step } from '../../protocol/plan';
import { findRecords, isPageOf } from '../../resolve/find-record';
import type { Move, Scene } from './move';
import { nextMove } from './next-move';
import { choicesAt, type Position, past, textOfStep } from './progress';
import { isForPart } from './record-page';

export type Chosen = { move: Move; at: Position };
export type Choice = ReturnType<typeof choicesAt>[number];

/** The scene of the step at this position. What comes after it is worked out only if it is asked for. */
export function sceneAt(at: Position, base: Scene): Scene {
  const upcoming = () => choicesAt(base.plan, past(base.plan, at).at).map(({ step }) => step);
  return Object.defineProperty({ ...base }, 'upcoming', { get: upcoming, enumerable: true });
}

/** The first reading that the page can take whole, or else the one that it can take furthest. */
export function chooseReading(choices: Choice[], scene: Scene): Position | undefined {
  const absences = new Map<string, boolean>();
  const isAbsent = (at: Position, step: Step) => {
    // Readings share their first steps, and only a form's way depends on what follows it.
    const key = 'ways' in step ? JSON.stringify(at) : textOfStep(step);
    const move = () =>
      nextMove(step, sceneAt(at, { ...scene, tried: step.record ? scene.tried : [] }));
    absences.set(
      key,
      absences.get(key) ?? (!('verb' in step && !step.target) && move().kind === 'absent'),
    );
    return absences.get(key);
  };
  const reachOf = ({ at, step, rest }: Choice) =>
    [step, ...rest].findIndex(
      // What is in a record cannot be seen before that is opened.
      (each, on) =>
        (each.kind === 'open' && each.record && on < rest.length) ||
        isAbsent({ ...at, step: at.step + on }, each),
    );
  const reaches: number[] = [];
  const whole = choices.find((choice) => reaches[reaches.push(reachOf(choice)) - 1] === -1);
  return (whole ?? choices[reaches.indexOf(Math.max(1, ...reaches))])?.at;
}

/** This plain step would act in a row that only mentions the record: a near twin's, or one with it as a quantity or a link. */
function aimsAtAnother({ step, at }: Choice, open: Choice[], scene: Scene): boolean {
  const names = open.map((each) => each.step.record).find((record) => record?.[0]?.words) ?? [];
  const move = names[0] && !step.record && step.kind === 'do' && nextMove(step, sceneAt(at, scene));
  const row = move && move.kind === 'act' ? move.row : undefined;
  if (!row) {
    return false;
  }
  const { rowText = '', rowNames, column } = row.facts;
  if (
    step.kind === 'do' &&
    (isForOthers(row, step, names, scene.page) || isStateOf(row.name, step.verb))
  ) {
    return true;
  }
  // The page "Invoice for Ann" is not Ann's.
  const isOwner = ({ words = '' }: RecordName) =>
    entriesOf('belongs').some((link) =>
      mentions(scene.page.heading ?? '', `${link} ${textOf(words)}`),
    );
  if (
    leavesForm(row, scene.page.rows) ? isPageOf(names, scene.page) : !column && names.every(isOwner)
  ) {
    return true;
  }
  if (!names.some(({ words = '' }) => hasStems(rowText, textOf(words)))) {
    return false;
  }
  const [own, twin] = findRecords(names, scene.page);
  const isNumber = ({ words = '', noun }: RecordName) => noun && /^\d+$/.test(words);
  const cells = keyCells(scene.page.text, rowText);
  const isOnlyLinked = cells && own?.controls.length === 1 && own.opener?.facts.column;
  // "Delete Duplicate" names a record, where "delete the issue with Duplicate" would describe one.
  const said = tokenise(step.target?.words ?? '');
  const isMisnamed =
    rowNames &&
    meaningOfLabel(row.name).irreversible &&
    !said.some((word) => isWord(word, 'relation') || isPossessive(word.text)) &&
    !names.some(({ words = '' }) =>
      hasStems([...rowNames, ...(cells ?? [])].map(lastOfPath).join(' '), textOf(words)),
    );
  const isOfOthers = names.some(({ noun }) => isInOtherList(titlesOf(scene.page), row, noun));
  if ((isMisnamed || isOfOthers) && !own) {
    return true;
  }
  return own
    ? !own.isLoose &&
        !twin &&
        Boolean(isOnlyLinked || rowText !== own.controls.at(-1)?.facts.rowText)
    : cells !== undefined &&
        names.some((name) => isNumber(name) && !hasStems(cells.join(' '), name.words ?? ''));
}

/** Plain steps speak of the page where the user was. On any other, only an outcome's readings count. */
export function openChoices(from: Position, scene: Scene): Choice[] {
  const { plan, page, made, looks } = scene;
  const open = made.length > 0 ? [] : choicesAt(plan, from);
  // A plain step would fill in any form, and save none.
  const hasOwner = open.some(
    ({ step }) =>
      (step.record?.[0]?.words && isPageOf(step.record, page)) ||
      (step.setting && step.setting !== 'any'),
  );
  const onlySets = ({ step, rest }: Choice) =>
    [step, ...rest].every(({ kind, setting }) => kind === 'set' && !setting);
  // A record that has a page of its own is put in the trash by a command, and a link that no script drags is moved by one.
  const isDraggedInVain = ({ step, at }: Choice) => {
    const onto = step.kind === 'press' && open.some((each) => each.step.record) && step.onto;
    const move = onto && nextMove(step, sceneAt(at, scene));
    const isLink = move && move.kind === 'act' && move.row?.facts.href;
    const isSaid = !begins('valueVerb', plan.parts[at.part]?.words ?? '');
    const drags = isSaid || page.rows.some(({ ops }) => ops.includes('DRAG'));
    const isInDoubt = move && move.kind !== 'act' && move.kind !== 'met';
    return onto && (isLink ? contains('bin', onto.words) || !drags : isInDoubt && !drags);
  };
  // On a record's page, "delete it" is not the Delete of one of its parts.
  const own = open.find(({ step }) => step.record && isPageOf(step.record, page))?.step.record;
  const aimsAtPart = ({ step, at }: Choice) => {
    const isPlain = own && step.kind === 'do' && !step.record;
    const move = isPlain ? nextMove(step, sceneAt(at, scene)) : undefined;
    return move?.kind === 'act' && move.row && isForPart(move.row, { ...step, record: own }, scene);
  };
  const isBarred = (choice: Choice) =>
    aimsAtPart(choice) ||
    isDraggedInVain(choice) ||
    (hasOwner && onlySets(choice)) ||
    aimsAtAnother(choice, open, scene);
  const all = open.filter((choice) => from.step > 0 || !isBarred(choice));
  return looks.length > 0 ? narrow(all, ({ step }) => step.record || 'sought' in step) : all;
}
