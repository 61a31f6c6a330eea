import { usesVariable } from '../language/template';
import { fillVariables, unknownInGoal } from '../language/variables';
import { type Flow, flowSchema, LONGEST_FLOW_NAME } from '../protocol/flow';
import type { FlowEdit } from '../protocol/flow-edit';
import { mapText } from '../redact/map-text';
import { ProblemError } from '../wording/word-problem';
import { type Entry, entriesOf, fromEntries } from './entries';
import { entersGivenText } from './given-text';
import { inputsOf } from './inputs';

const VARIABLE_NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_-]{0,59}$/u;
const MOST_LOOKS = 100;

type Values = Record<string, string>;

const only = (values: Values = {}, keeps: (name: string) => boolean) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => keeps(name)));

/** The flow with one change made. Whether its name is another flow's is for the store to say. */
export function edited(given: Flow, edit: FlowEdit): Flow {
  if (edit.kind === 'name') {
    return { ...given, name: edit.name, goal: given.recorded ? edit.name : given.goal };
  }
  const flow = asRecorded(given);
  switch (edit.kind) {
    case 'rename':
      return renamed(flow, edit.from, edit.to);
    case 'fix':
    case 'unfix':
      return withFixed(flow, edit.variable, edit.kind === 'fix' ? edit : undefined);
    case 'delete':
      return withEntries(flow, entriesOf(flow).toSpliced(placeOf(flow, edit.step, 1) - 1, 1));
    case 'add':
      return withLook(flow, edit);
  }
}

/** Changed steps no longer follow from a goal, so they become the plan themselves. */
function asRecorded(flow: Flow): Flow {
  if (flow.recorded) {
    return flow;
  }
  if (!flow.whole || !flow.steps.every((step) => entersGivenText(step, flow))) {
    throw new ProblemError('args.invalid/flow-not-whole');
  }
  const isFixed = (name: string) => flow.fixed.includes(name);
  return {
    ...flow,
    recorded: true,
    name: flow.name ?? flow.goal.slice(0, LONGEST_FLOW_NAME),
    steps: flow.steps.map((step) => ({ ...step, by_hand: false })),
    secrets: inputsOf(flow).secrets,
    vars: only(flow.vars, (name) => !isFixed(name)),
    constants: only(flow.vars, isFixed),
    fixed: [],
    text: undefined,
    last_run: undefined,
    in_doubt: false,
  };
}

function namesOf({ vars, constants = {}, secrets = [], looks = [] }: Flow): string[] {
  const read = looks.flatMap(({ into }) => into ?? []);
  return [...Object.keys(vars), ...Object.keys(constants), ...secrets, ...read];
}

function checkKnown(name: string, names: string[]): void {
  if (!names.includes(name)) {
    throw new ProblemError('args.invalid/no-such-variable', { name, names });
  }
}

function checkFree(name: string, taken: string[]): void {
  if (!VARIABLE_NAME.test(name) || name === '__proto__') {
    throw new ProblemError('args.invalid/variable-name', { name });
  }
  // A spreadsheet's headers are matched whatever their case.
  if (taken.some((each) => each.toLowerCase() === name.toLowerCase())) {
    throw new ProblemError('args.invalid/variable-taken', { name });
  }
}

/** Two variables that were shown with one value become one, if they are given one name. */
function renamed(flow: Flow, from: string, to: string): Flow {
  checkKnown(from, namesOf(flow));
  const merges = Object.hasOwn(flow.vars, from) && flow.vars[from] === flow.vars[to];
  checkFree(to, merges ? [] : namesOf(flow).filter((name) => name !== from));
  const name = (each: string) => (each === from ? to : each);
  const keys = (values: Values = {}) =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [name(key), value]));
  const { steps, looks, checks } = flow;
  const texts = mapText({ steps, looks, checks }, (text) =>
    fillVariables(text, { [from]: `{${to}}` }),
  );
  return {
    ...flow,
    ...texts,
    looks: texts.looks?.map((look) => ({ ...look, into: look.into && name(look.into) })),
    vars: keys(flow.vars),
    constants: keys(flow.constants),
    secrets: flow.secrets?.map(name),
  };
}

function withFixed(flow: Flow, variable: string, fix?: { value?: string }): Flow {
  const all = { ...flow.vars, ...flow.constants };
  checkKnown(variable, Object.keys(all));
  const own = { [variable]: fix?.value ?? all[variable] ?? '' };
  const others = (values?: Values) => only(values, (name) => name !== variable);
  // A batch knows a row by its values in this order, so a variable comes back to its place.
  const place = ([name]: [string, string]) => JSON.stringify(flow.steps).indexOf(`{${name}}`);
  const freed = Object.entries({ ...flow.vars, ...own }).sort((a, b) => place(a) - place(b));
  return {
    ...flow,
    vars: fix ? others(flow.vars) : Object.fromEntries(freed),
    constants: { ...others(flow.constants), ...(fix ? own : {}) },
  };
}

function placeOf(flow: Flow, step: number, first: number): number {
  const { length } = entriesOf(flow);
  if (step < first || step > length) {
    throw new ProblemError('args.invalid/no-such-step', { step, steps: length });
  }
  return step;
}

function withLook(flow: Flow, edit: Extract<FlowEdit, { kind: 'add' }>): Flow {
  const [words, entries] = [edit.words.trim(), entriesOf(flow)];
  if (words === '' || (flow.looks?.length ?? 0) >= MOST_LOOKS) {
    throw new ProblemError('args.invalid/flow-look', { most: MOST_LOOKS });
  }
  const unknown = unknownInGoal(words, namesOf(flow));
  if (unknown !== undefined) {
    checkKnown(unknown, namesOf(flow));
  }
  if (edit.into !== undefined) {
    checkFree(edit.into, namesOf(flow));
  }
  const at = placeOf(flow, edit.after ?? entries.length, 0);
  return withEntries(flow, entries.toSpliced(at, 0, { after: 0, words, into: edit.into }));
}

/** A variable that no step uses any more is no longer asked for. */
function withEntries(flow: Flow, entries: Entry[]): Flow {
  if (entries.length === 0) {
    throw new ProblemError('args.invalid/last-step');
  }
  const isUsed = (name: string) => usesVariable(JSON.stringify([entries, flow.checks]), name);
  const secrets = flow.secrets?.filter(isUsed);
  const [vars, constants] = [only(flow.vars, isUsed), only(flow.constants, isUsed)];
  return flowSchema.parse({ ...flow, ...fromEntries(entries), vars, constants, secrets });
}
