import { dragPath } from '../../page/act/drag-path';
import type { FrameArgs, Gesture, InputFate, Key, Point } from '../../protocol/frame';
import type { FrameLink } from '../link/frame-link';
import { unlessInterrupted } from '../link/interruptions';
import { wasNeverSent } from '../link/tab-debugger';
import type { ElementRef } from '../see/row-numbers';
import type { Attempt } from './attempt';
import { Refused } from './refused';

export type Command = [method: string, params: Record<string, unknown>];

interface Guard {
  target: ElementRef;
  input: FrameArgs['guard']['input'];
}

const INPUT_MS = 15_000;
const MOUSE = 'Input.dispatchMouseEvent';
/** On macOS these shortcuts belong to the menu bar, so the debugger has to name them. */
const EDITING_COMMANDS: Record<string, string> = {
  a: 'selectAll',
  c: 'copy',
  v: 'paste',
  x: 'cut',
  z: 'undo',
  Z: 'redo',
};

export function mouseCommands(gesture: Gesture, point: Point): Command[] {
  const [button, buttons] = gesture === 'right' ? ['right', 2] : ['left', 1];
  const click = (clickCount: number): Command[] => [
    [MOUSE, { type: 'mousePressed', ...point, button, buttons, clickCount }],
    [MOUSE, { type: 'mouseReleased', ...point, button, clickCount }],
  ];
  const clicks = { hover: [], click: [1], right: [1], double: [1, 2] }[gesture];
  return [[MOUSE, { type: 'mouseMoved', ...point }], ...clicks.flatMap(click)];
}

export function dragCommands(from: Point, to: Point): Command[] {
  const held = { button: 'left', buttons: 1 };
  return [
    [MOUSE, { type: 'mousePressed', ...from, ...held, clickCount: 1 }],
    ...dragPath(from, to).map(
      (point): Command => [MOUSE, { type: 'mouseMoved', ...point, ...held }],
    ),
    [MOUSE, { type: 'mouseReleased', ...to, button: 'left', clickCount: 1 }],
  ];
}

export function keyCommands({ key, code, keyCode, text, alt, ctrl, meta, shift }: Key): Command[] {
  const modifiers = Number(alt) + 2 * Number(ctrl) + 4 * Number(meta) + 8 * Number(shift);
  const event = { key, code, windowsVirtualKeyCode: keyCode, modifiers };
  const commands = meta && EDITING_COMMANDS[key] ? [EDITING_COMMANDS[key]] : [];
  return [
    ['Input.dispatchKeyEvent', { ...event, type: text ? 'keyDown' : 'rawKeyDown', text, commands }],
    ['Input.dispatchKeyEvent', { ...event, type: 'keyUp' }],
  ];
}

/**
 * Rung 3. Returns false only on proof that the input did not reach its target: Chrome refused to send
 * it, or it landed elsewhere and was stopped there. The commands of a batch are sent together.
 */
export function sendRealInput(
  attempt: Attempt,
  batches: Command[][],
  guard?: Guard,
): Promise<boolean> {
  const send = () => sendGuarded(attempt, batches, guard);
  const pointsIntoFrame = guard?.input !== 'keys' && guard?.target.link.holder;
  const awaitsMove = batches.some((batch) => batch.at(-1)?.[1].type === 'mouseMoved');
  if (pointsIntoFrame || awaitsMove) {
    return attempt.tab.whileDrawing(attempt.signal, send);
  }
  attempt.tab.drawing.nudge();
  return send();
}

async function sendGuarded(
  attempt: Attempt,
  batches: Command[][],
  guard?: Guard,
): Promise<boolean> {
  const { tab, signal, rung: rungBefore } = attempt;
  if (guard) {
    const { target, input } = guard;
    const argsFor = (link: FrameLink) =>
      link === target.link ? { input, id: target.id } : { input };
    await tab.askAll('guard', argsFor, signal, target.link);
  }
  let sent = true;
  let fates: InputFate[] = [];
  try {
    sent = (await attempt.send(3, () => sendBatches(attempt, batches, guard?.target.link))) ?? true;
  } finally {
    // A run that is stopped still sends this, to give the user their input back, but awaits no answer.
    const ending = guard && tab.askAll('unguard', () => ({}), signal, guard.target.link);
    [fates = []] = await Promise.all([
      ending?.catch(unlessInterrupted),
      guard?.input === 'pointer' && attempt.peek(),
    ]);
  }
  if (fates.includes('cut')) {
    throw new Refused('act.stale/other-record-mid-click');
  }
  // What one frame stopped may have been the user's own input, so the target's frame has to agree.
  const stopped =
    fates.includes('stopped') && !fates.includes('arrived') && guard?.target.link.alive;
  if (!sent || (stopped && guard?.input !== 'keys')) {
    attempt.rung = rungBefore;
  }
  return sent && !stopped;
}

/** False when no command left: Chrome refused each outright, or the page was already leaving. */
async function sendBatches(
  { tab, signal }: Attempt,
  batches: Command[][],
  frame?: FrameLink,
): Promise<boolean> {
  let sent = false;
  for (const batch of batches) {
    // The rest would go to the next page.
    if (tab.activity.navigations.awaitsResponse() || frame?.alive === false) {
      break;
    }
    const sending = batch.map(([method, params]) =>
      tab.cdp.send(method, params).then(
        () => true,
        (error) => !wasNeverSent(error),
      ),
    );
    // Input that was on its way as the document was replaced may never be acknowledged.
    const hasLeft = () => frame?.alive === false;
    const outcomes = await tab.withTimeout(Promise.all(sending), INPUT_MS, signal, hasLeft);
    sent ||= outcomes.includes(true);
  }
  return sent;
}
