import type { Action, Goal, Instruction } from '../../goal/action';
import { isForbidden } from '../../goal/match/targets';
import { startsWithVerb } from '../../goal/parse/verbs';
import { planDialog } from './dialog';
import { doubt, finish, MET, type Move, type Scene } from './move';
import { plan } from './plan';
import { actionAt, after, type Position, type Progress } from './progress';
import { closingMenu, reveal } from './reveal';

export interface Planned {
  move: Move;
  at: Position;
}

/** A closing question changes nothing in the steps before it. */
const ONLY_ASKS = /^(?:tell me|summari[sz]e|report|what|which|who|how)\b/i;

/** The first reading that the page can take whole, or else the one that it can take furthest. */
function chooseReading({ readings }: Instruction, scene: Scene): number | undefined {
  const isAbsent = (action: Action) => {
    const move = action.kind === 'submit' ? undefined : plan(action, { ...scene, tried: [] });
    return move?.kind === 'doubt' && move.absent;
  };
  const reaches: number[] = [];
  for (const [at, reading] of readings.entries()) {
    const reach = reading.findIndex(isAbsent);
    if (reach < 0) {
      return at;
    }
    reaches.push(reach);
  }
  const furthest = Math.max(...reaches);
  return furthest > 0 ? reaches.indexOf(furthest) : undefined;
}

function upcomingAt(goal: Goal, at: Position): Scene['upcoming'] {
  const next = after(goal, at);
  const readings = goal.instructions[next.instruction]?.readings ?? [];
  return (next.reading === undefined ? readings : [readings[next.reading]]).flatMap(
    (reading) => reading?.[next.action] ?? [],
  );
}

/** Words that are not understood may be the rest of a value, or a condition on all that precedes. */
function isUnclear(instruction: Instruction, scene: Scene): boolean {
  const { text, readings, loose } = instruction;
  if (readings.length === 0) {
    return !ONLY_ASKS.test(text);
  }
  return loose === true && !startsWithVerb(text) && chooseReading(instruction, scene) === undefined;
}

function guarded(move: Move, at: Position, scene: Scene): Move {
  if (move.kind !== 'act') {
    return move;
  }
  if (move.row && isForbidden(scene.goal.forbidden, move.row, scene.page.rows)) {
    return doubt('blocked', `The goal says to leave "${move.row.name}" alone.`);
  }
  const unclear = scene.goal.instructions
    .slice(at.instruction + 1)
    .find((instruction) => isUnclear(instruction, scene));
  return unclear ? notUnderstood(unclear) : move;
}

function notUnderstood({ text }: Instruction): Move {
  return doubt(
    'low_confidence',
    `"${text}" is not an instruction that the local decider can follow. Word it as steps, or use a model.`,
  );
}

/** An escalation's click that nothing else explains was made for the click in doubt. */
function wasAnswered(action: Action, { tried }: Scene): boolean {
  const receipt = tried.at(-1)?.receipt;
  return action.kind === 'click' && receipt?.escalated === true && receipt.op === action.op;
}

function planInstruction(instruction: Instruction, from: Position, base: Scene): Planned {
  if (instruction.readings.length === 0) {
    return { move: notUnderstood(instruction), at: from };
  }
  const sceneAt = (place: Position) => ({ ...base, upcoming: upcomingAt(base.goal, place) });
  const hasChoice = from.reading === undefined && instruction.readings.length > 1;
  const reading = hasChoice ? chooseReading(instruction, sceneAt(from)) : from.reading;
  const at = { ...from, reading: reading ?? 0 };
  const action = actionAt(base.goal, at);
  const scene = sceneAt(at);
  const move = action ? plan(action, scene) : MET;
  if (!action || move.kind !== 'doubt' || !move.absent) {
    return { move: guarded(action ? closingMenu(action, move, scene) : move, at, scene), at };
  }
  if (wasAnswered(action, scene)) {
    return { move: MET, at };
  }
  // What a tab or menu brings up may suit another reading, so none is settled on yet.
  const look = closingMenu(action, reveal(action, scene) ?? move, scene);
  return { move: guarded(look, at, scene), at: from };
}

/** Passes over what the page shows to be so already, to the first action that needs a step. */
export function follow({ at, tried }: Progress, scene: Scene): Planned {
  const { goal, page, steps } = scene;
  const instruction = goal.instructions[at.instruction];
  if (page.dialog) {
    // A click that is planned again after it is made has been made by now.
    const isMade = tried.length > 0 && actionAt(goal, at)?.kind === 'click';
    const place = isMade ? after(goal, at) : at;
    const move = planDialog(page.dialog, actionAt(goal, place), steps.length > 0);
    return { move, at: move.kind === 'act' && move.completes ? place : at };
  }
  if (!instruction) {
    const isEmpty = goal.instructions.length === 0;
    return {
      move: isEmpty
        ? doubt('low_confidence', 'The goal asks for nothing to be done.')
        : finish('DONE'),
      at,
    };
  }
  const planned = planInstruction(instruction, at, { ...scene, tried });
  return planned.move.kind === 'met'
    ? follow({ at: after(goal, planned.at), tried: [] }, scene)
    : planned;
}
