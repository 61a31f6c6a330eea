/** Chrome DevTools' Recorder exports JSON, as described by `Schema.ts` of puppeteer/replay. */
import { type Flow, type FlowStep, type FlowTarget, LONGEST_FLOW_NAME } from '../../protocol/flow';
import { z } from '../../protocol/zod';
import { maskForModel } from '../../redact/mask';
import { parsePageUrl } from '../../validate/page-url';
import { ProblemError } from '../../wording/word-problem';
import { type Entry, fromEntries } from '../entries';
import { newFlow } from '../recorder/new-flow';
import { looksSecret, Variables } from '../recorder/variables';
import { hitsNothing, targetOf } from './selectors';

const stepSchema = z.object({
  type: z.string(),
  url: z.string().optional(),
  selectors: z.array(z.union([z.string(), z.array(z.string())])).default([]),
  value: z.string().optional(),
  key: z.string().optional(),
  button: z.string().optional(),
  visible: z.boolean().optional(),
  count: z.number().optional(),
  assertedEvents: z.array(z.object({ url: z.string().optional() })).default([]),
});
type Step = z.infer<typeof stepSchema>;

const exportSchema = z.object({ title: z.string(), steps: z.array(stepSchema) });

/** They set the browser up, or move the view, which a run does as it needs. */
const IGNORED = /^(?:setViewport|emulateNetworkConditions|scroll|close|keyUp)$/;
const POINTS = { click: 'CLICK', doubleClick: 'DOUBLE_CLICK', hover: 'HOVER' } as const;
const MODIFIERS = /^(?:Control|Meta|Alt|Shift)$/;

export function isRecorderExport(data: unknown): boolean {
  return typeof data === 'object' && data !== null && 'title' in data && !('v' in data);
}

const refuse = (cause: string) => new ProblemError('args.invalid/recorder-export', { cause });
const cssOf = ({ selectors }: Step) => targetOf(selectors).selectors ?? [];
const isOnSame = (one: Step, other: Step) =>
  cssOf(one).some((css) => cssOf(other).includes(css)) ||
  (one.selectors.length > 0 && String(one.selectors[0]) === String(other.selectors[0]));

/** The flow of an export. Its values become variables, and its passwords secrets. */
export function readExport(data: unknown): Flow {
  const parsed = exportSchema.safeParse(data);
  if (!parsed.success) {
    throw refuse(`"${parsed.error.issues[0]?.path.join('.')}" is missing or wrong`);
  }
  const { title, steps } = parsed.data;
  const start = steps.find(({ type, url = '' }) => type === 'navigate' && /^https?:/.test(url));
  if (!start?.url) {
    throw refuse('no step goes to a web page');
  }
  const variables = new Variables();
  const entries = steps.flatMap((step, at) =>
    at > steps.indexOf(start) || !/^(?:navigate|click)$/.test(step.type)
      ? toEntries(step, at, steps, variables)
      : [],
  );
  const { vars, secrets } = variables;
  const name =
    title
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, LONGEST_FLOW_NAME) || 'Imported';
  const { looks, steps: acts } = fromEntries(entries);
  const flow = newFlow(
    { id: '', name, url: parsePageUrl(start.url) },
    { steps: acts, vars, secrets },
  );
  const skipped = acts.length - flow.steps.length;
  return {
    ...flow,
    looks: looks?.map((look) => ({ ...look, after: Math.max(0, look.after - skipped) })),
  };
}

function toEntries(step: Step, at: number, all: Step[], variables: Variables): Entry[] {
  const { type, selectors, url = '', assertedEvents } = step;
  const act = (op: FlowStep['op'], more: Partial<FlowStep>): Entry[] => [
    { op, effects: [], leaves: leadsAway(at, all) || undefined, ...more },
  ];
  const named = (target: FlowTarget) => ({
    ...target,
    name: maskForModel(variables.template(target.name)),
  });
  if (type === 'navigate') {
    return /^https?:/.test(url) ? [{ op: 'GO', value: maskForModel(url), effects: [] }] : [];
  }
  if (type === 'click' || type === 'doubleClick' || type === 'hover') {
    const focuses = all.some((each) => isEntry(each, all) && isOnSame(each, step));
    const op = step.button === 'secondary' ? 'RIGHT_CLICK' : POINTS[type];
    const isStray = focuses || (hitsNothing(selectors) && assertedEvents.length === 0);
    return isStray ? [] : act(op, { target: named(aimed(step, at)) });
  }
  if (type === 'change') {
    const target = aimed(step, at, { isField: true });
    const isKept = isEntry(step, all) && !nextChanges(at, all).some((each) => isOnSame(each, step));
    return isKept
      ? [{ op: 'TYPE_TEXT', target, value: entered(step, target, variables), effects: [] }]
      : [];
  }
  if (type === 'keyDown') {
    const chord = chordAt(at, all);
    const field = all
      .slice(0, at)
      .findLast((each) => each.selectors.length > 0 || each.key === 'Tab');
    const isField = field?.type === 'change';
    const breaksLine =
      isField &&
      nextChanges(at, all).some((each) => isOnSame(each, field) && each.value?.includes('\n'));
    const target = isField ? aimed(field, at, { isField }) : undefined;
    return chord && !breaksLine ? act('PRESS', { value: chord, target }) : [];
  }
  if (type === 'waitForElement') {
    const { name } = named(targetOf(selectors));
    return name && step.visible !== false && step.count !== 0 ? [{ after: 0, words: name }] : [];
  }
  if (!IGNORED.test(type)) {
    throw refuse(
      `step ${at + 1} is a ${type}, and jevw runs no script or custom step. Delete it in the Recorder`,
    );
  }
  return [];
}

function aimed({ selectors }: Step, at: number, how?: { isField: boolean }): FlowTarget {
  const target = targetOf(selectors, how);
  if (target.name === '' && !target.selectors?.length) {
    throw refuse(`step ${at + 1} has no selector that jevw can follow`);
  }
  return target;
}

/** A box reports the change that its click made, with the value "on". */
function isEntry(step: Step, all: Step[]): boolean {
  const before = all[all.indexOf(step) - 1];
  const isTick = step.value === 'on' && before?.type === 'click' && isOnSame(before, step);
  return step.type === 'change' && !isTick;
}

/** The changes that follow before anything is sent. The Recorder begins another at each Shift or Backspace. */
function nextChanges(at: number, all: Step[]): Step[] {
  const later = all.slice(at + 1);
  const isTyping = (step: Step) =>
    /^(?:change|keyUp|keyDown)$/.test(step.type)
      ? step.assertedEvents.length === 0
      : all.some((each) => isEntry(each, all) && isOnSame(each, step));
  const end = later.findIndex((step) => !isTyping(step));
  return later.slice(0, end < 0 ? undefined : end).filter(({ type }) => type === 'change');
}

function chordAt(at: number, all: Step[]): string | undefined {
  const isHeld = (key: string) =>
    all.slice(0, at).findLast((each) => each.key === key)?.type === 'keyDown';
  const key = all[at]?.key ?? '';
  const held = ['Control', 'Meta'].filter(isHeld);
  const isCommand = /^(?:Enter|Escape)$/.test(key) || (held.length > 0 && /^[^acvxzy]$/i.test(key));
  return isCommand && !MODIFIERS.test(key) ? [...held, key].join('+') : undefined;
}

/** The page was at another path after this step. */
function leadsAway(at: number, all: Step[]): boolean {
  const pathOf = (step?: Step) =>
    (step?.assertedEvents[0]?.url ?? step?.url)?.replace(/[?#].*/, '');
  const [from, to] = [pathOf(all.slice(0, at).findLast(pathOf)), pathOf(all[at])];
  return to !== undefined && to !== from;
}

function entered({ value = '' }: Step, { name, selectors = [] }: FlowTarget, variables: Variables) {
  const marks = selectors.flatMap(
    (css) => /(?:#|\[(?:id|name|type|data-[\w-]+)=["']?)([\w-]+)["'\]]*$/.exec(css)?.[1] ?? [],
  );
  const labels = [name, ...marks.map((mark) => mark.replace(/([a-z])([A-Z])/g, '$1 $2'))];
  if (value === '') {
    return value;
  }
  return labels.some((label) => looksSecret(label, value))
    ? variables.addSecret(...labels)
    : variables.add(labels, value);
}
