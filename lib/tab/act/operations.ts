import type { Problem } from '../../protocol/errors';
import type { Gesture } from '../../protocol/frame';
import type { PageOp } from '../../protocol/ops';
import type { Act } from '../../protocol/page-driver';
import type { ObservedRow, Rung } from '../../protocol/row';
import { isBareIcon } from '../../protocol/row-kinds';
import { problem } from '../../wording/problem';
import { unlessInterrupted } from '../link/interruptions';
import type { ElementRef } from '../see/row-numbers';
import type { Spot } from '../see/spot';
import { callTool, clickAt, reload } from './agent-operations';
import { aimAt } from './aiming';
import type { Attempt } from './attempt';
import { dragOnto } from './drag-onto';
import { climb } from './ladder';
import { moveInHistory } from './move-in-history';
import { press } from './press-key';
import { mouseCommands, sendRealInput } from './real-input';
import { Refused } from './refused';
import { selectOption } from './select-option';
import { typeText } from './type-text';
import { uploadFile } from './upload-file';

export type Target = ElementRef & { row: ObservedRow };

/** An act with its rows found. */
export interface Job extends Omit<Act, 'row' | 'dropOn'> {
  target?: Target;
  dropOn?: Target;
  spot?: Spot;
  site?: string;
  lowest: Rung;
  recheck(how?: { strictly: boolean }): Promise<void>;
}

/** Each returns what was read back, if anything, and throws `Refused` unless it worked. */
type Operation = (attempt: Attempt, job: Job) => Promise<string | undefined>;

/** Effects that only show a form's validation errors. They do not mean that it was sent. */
const VALIDATION_EFFECTS = ['attribute', 'focus', 'scroll'];

/** A tooltip comes after a delay, and may fade in with no change of the markup. */
const TOOLTIP_MS = 1100;
const TOOLTIP_LOOK_MS = 150;

function required<T>(value: T | undefined, what: string): T {
  if (value === undefined) {
    throw new Refused('act.invalid-value/needs', { wanted: what });
  }
  return value;
}

/** Waits for the page to settle, and throws if the input changed nothing. */
async function conclude(attempt: Attempt, obstacle?: Problem): Promise<undefined> {
  await attempt.settle();
  const telling = attempt.effects.filter(
    (effect) => !obstacle || !VALIDATION_EFFECTS.includes(effect),
  );
  if (telling.length === 0) {
    throw new Refused(obstacle ?? problem('act.no-effect/nothing-seen'));
  }
}

function pointing(gesture: Gesture): Operation {
  return async (attempt, { target: given, once, lowest, recheck }) => {
    const target = required(given, 'a row');
    const { ops, facts } = target.row;
    if (ops.includes('TYPE_TEXT') && gesture === 'click') {
      // Taking the focus is all that a click on a field has to do.
      await climb(attempt, target, { gesture, once: true, worked: async () => true });
      attempt.add('focus');
      return conclude(attempt);
    }
    return conclude(
      attempt,
      await climb(attempt, target, { gesture, once, only: facts.rung, lowest, recheck }),
    );
  };
}

/** Only real input brings on `:hover`. A hover may show nothing, so no effect is asked for. */
const hover: Operation = async (attempt, job) => {
  const target = required(job.target, 'a row');
  const { point } = await aimAt(attempt, target, { hover: true });
  // Content revealed by CSS alone causes no mutation, so the visible elements are counted.
  const shown = () => attempt.ask(target, 'shown', {}).catch(unlessInterrupted);
  const isIcon = isBareIcon(target.row);
  const hasTooltip = (hovered: boolean) =>
    attempt.ask(target, 'tooltip', { id: target.id, hovered }).catch(unlessInterrupted);
  const [before] = await Promise.all([shown(), isIcon && hasTooltip(false), attempt.arm(target)]);
  if (
    !attempt.tab.cdp.attached ||
    !(await sendRealInput(attempt, [mouseCommands('hover', point)]))
  ) {
    await attempt.send(2, () =>
      attempt.ask(target, 'point', { id: target.id, gesture: 'hover', rung: 2 }),
    );
  }
  const deadline = performance.now() + TOOLTIP_MS;
  while (isIcon && (await hasTooltip(true)) === false && performance.now() < deadline) {
    await attempt.nextChange(TOOLTIP_LOOK_MS);
  }
  if (!isIcon && (await shown()) === before) {
    await attempt.verdict();
  }
  await attempt.settle();
  if ((await shown()) !== before) {
    attempt.add('dom');
  }
  return undefined;
};

function scrolling(direction: 1 | -1): Operation {
  return async (attempt, { target }) => {
    const place = target ?? { link: await attempt.tab.top(attempt.signal) };
    await attempt.arm();
    if (
      (await attempt.send(1, () => attempt.ask(place, 'scroll', { id: target?.id, direction }))) ===
      false
    ) {
      throw new Refused('act.no-effect/scroll-end', { isDown: direction === 1 });
    }
    attempt.add('scroll');
    return conclude(attempt);
  };
}

const dialog: Operation = async (attempt, { value = '' }) => {
  const { tab } = attempt;
  const [, verb, promptText] = /^(accept|dismiss)(?::(.*))?$/is.exec(value) ?? [];
  const accept = required(verb, 'accept, accept:TEXT or dismiss').toLowerCase() === 'accept';
  const open = tab.activity.dialog;
  if (!open) {
    throw new Refused('act.no-dialog/none-open');
  }
  tab.activity.arm();
  const answer = { accept, promptText: promptText ?? tab.activity.defaultPrompt };
  await attempt.send(3, () => tab.cdp.send('Page.handleJavaScriptDialog', answer));
  await tab.waiter.until(() => tab.activity.dialog !== open, 1000, attempt.signal);
  attempt.add('dialog');
  if (accept) {
    // What was held up, such as a form or a link, goes ahead a moment later.
    const held = open.type === 'beforeunload' ? 1000 : 50;
    await tab.waiter.until(() => tab.activity.verdict().effects.length > 0, held, attempt.signal);
  }
  return conclude(attempt);
};

const go: Operation = async (attempt, { value }) => {
  const link = await attempt.tab.top(attempt.signal);
  await attempt.arm();
  await attempt.send(1, () => attempt.ask({ link }, 'go', { url: required(value, 'an address') }));
  await attempt.verdict();
  return conclude(attempt);
};

export const OPERATIONS: Record<PageOp, Operation> = {
  CLICK: pointing('click'),
  DOUBLE_CLICK: pointing('double'),
  RIGHT_CLICK: pointing('right'),
  HOVER: hover,
  TYPE_TEXT: (attempt, { target, value, secret = false, site }) =>
    typeText(attempt, required(target, 'a row'), {
      value: required(value, 'a text'),
      secret,
      site,
    }),
  SELECT: (attempt, { target: given, value, once }) => {
    const target = required(given, 'a row');
    return selectOption(attempt, target, {
      row: target.row,
      label: required(value, "an option's label"),
      once,
    });
  },
  PRESS: async (attempt, { target, value = '' }) =>
    conclude(attempt, await press(attempt, target, value)),
  UPLOAD: async (attempt, { target: given, file }) => {
    const target = required(given, 'a row');
    await uploadFile(attempt, target, target.row, required(file, 'a file'));
    return file?.name;
  },
  DRAG: async (attempt, { target, dropOn, recheck }) => {
    const onto = required(dropOn, 'the row to drop on');
    await dragOnto(attempt, required(target, 'a row'), onto, recheck);
    return conclude(attempt);
  },
  SCROLL_UP: scrolling(-1),
  SCROLL_DOWN: scrolling(1),
  DIALOG: dialog,
  BACK: async (attempt) => conclude(attempt, await moveInHistory(attempt, 'back')),
  FORWARD: async (attempt) => conclude(attempt, await moveInHistory(attempt, 'forward')),
  RELOAD: async (attempt) => conclude(attempt, await reload(attempt)),
  GO: go,
  CLICK_AT: async (attempt, { spot }) =>
    conclude(attempt, await clickAt(attempt, required(spot, 'a point'))),
  CALL: (attempt, { target, value = '{}' }) => callTool(attempt, required(target, 'a row'), value),
  SWITCH_TAB: () => Promise.reject(new Error('The session switches its tabs itself.')),
};
