import { meaningOfLabel } from '../../language/labels';
import { toTemplate, usesVariable } from '../../language/template';
import { fillVariables } from '../../language/variables';
import type { Sighting } from '../../protocol/deed';
import type { Flow, FlowStep, FlowTarget } from '../../protocol/flow';
import { isField, isTickable, isTicked } from '../../protocol/row-kinds';
import { mapText } from '../../redact/map-text';
import { holdsToken, maskForModel } from '../../redact/mask';
import { cellsOf } from '../../resolve/cells';
import { isOn } from '../settings';
import type { Done } from './done';
import { Variables } from './variables';

export type Taught = Pick<Flow, 'steps' | 'vars' | 'secrets'>;

/** The steps of what a person did. Each value that they typed or chose, each box that they set and each record that they picked, is a variable. */
export function toSteps(deeds: Done[]): Taught {
  const variables = new Variables();
  /** What stands for each deed's value. A secret's deed has a mark in place of its value, equal for equal secrets. */
  const given = new Map<string, string>();
  const lastWriter = deeds.findLast(({ write }) => write);
  const steps = deeds.flatMap((deed) => {
    // An autosave may fall on any click, so only a write that the job is plainly for is demanded again.
    const isOwn = deed === lastWriter || commits(deed);
    const step = toStep(isOwn ? deed : { ...deed, write: undefined }, variables, given);
    return step ? [step] : [];
  });
  // Where a page echoed a secret, a run will read its name.
  const named = mapText(steps, (text) => fillVariables(text, Object.fromEntries(given)));
  return { steps: named, vars: variables.vars, secrets: variables.secrets };
}

function commits({ op, target, value }: Done): boolean {
  const { name = '', facts } = target?.row ?? {};
  const isCommand = op === 'CLICK' && (facts?.submits || meaningOfLabel(name, facts?.lang).commits);
  return isCommand || op === 'DIALOG' || (op === 'PRESS' && value === 'Enter');
}

function labelsOf({ label, target, dialog }: Done): (string | undefined)[] {
  const { name, facts } = target?.row ?? {};
  return [label, name, facts?.column, facts?.placeholder, facts?.group, facts?.hints, dialog];
}

function enteredBy(deed: Done, variables: Variables, given: Map<string, string>) {
  const { op, value = '', isSecret, before } = deed;
  const lead = op === 'DIALOG' ? 'accept:' : '';
  const text = value.slice(lead.length);
  if (op === 'GO') {
    return maskForModel(value);
  }
  if (
    !/^(?:TYPE_TEXT|SELECT|UPLOAD|DIALOG)$/.test(op) ||
    !value.startsWith(lead) ||
    (text === '' && !isSecret)
  ) {
    return deed.value;
  }
  const key = isSecret ? text : deed.id;
  const labels = labelsOf(deed);
  const filled = isSecret
    ? (given.get(key) ??
      variables.addSecret(...labels.slice(0, 2), deed.dialog, deed.target?.row.facts.secret))
    : variables.add(op === 'UPLOAD' ? ['file'] : labels, text, before?.text);
  given.set(key, filled);
  return lead + filled;
}

function toStep(deed: Done, variables: Variables, given: Map<string, string>) {
  const { op, target, onto, dialog, write } = deed;
  if (op === 'WAIT') {
    return undefined;
  }
  const row = op === 'CLICK' ? target?.row : undefined;
  const step: FlowStep = {
    op,
    target: target && describe(target, deed, variables),
    onto: onto && describe(onto, deed, variables),
    dialog: dialog && maskForModel(variables.template(dialog)),
    value: enteredBy(deed, variables, given),
    effects: [],
  };
  if (row && step.target && deed.sameAs) {
    step.target = { ...bare(step.target), name: given.get(deed.sameAs) ?? step.target.name };
  } else if (row && step.target && deed.choice) {
    step.target = { ...bare(step.target), name: variables.add([deed.label], row.name) };
    step.on = true;
  } else if (row && step.target && row.role === 'radio' && row.name !== '') {
    const labels = [row.facts.group, target?.selectors.at(-1)?.split('"')[1], 'choice'];
    step.target = {
      ...bare(step.target),
      group: step.target.group,
      name: variables.add(labels, row.name),
    };
    step.on = true;
  } else if (row && isTickable(row)) {
    step.on = deed.on ?? !isTicked(row);
    // The box of a record only picks it, and what follows would act on the wrong ones without it.
    const isSetting = !target?.record && !row.role.endsWith('radio');
    step.value = isSetting ? variables.addBox(labelsOf(deed), step.on) : undefined;
  } else if (row && isOn(row) === false && !write) {
    step.on = true;
  }
  if (
    write &&
    Number(write.status) < 400 &&
    /CLICK|PRESS|DIALOG|DRAG/.test(op) &&
    step.on === undefined
  ) {
    step.wrote = { method: write.method, status: write.status };
    step.leaves = leaves(deed) || undefined;
  }
  return step;
}

function leaves({ before, after }: Done): boolean {
  const isKept = (was: { name: string; value: string }) =>
    after?.fields.some(({ name, value }) => name === was.name && value === was.value);
  return !!before && !!after && before.fields.length > 0 && !before.fields.every(isKept);
}

function bare({ role, name, origin, region }: FlowTarget): FlowTarget {
  return { role, name, origin, region };
}

function describe(sighting: Sighting, deed: Done, variables: Variables): FlowTarget {
  const { row, selectors, twin } = sighting;
  const { facts } = row;
  const picked = pick(sighting, deed, variables);
  const template = (text?: string) =>
    text && !holdsToken(text) ? variables.template(text) : undefined;
  const target: FlowTarget = {
    role: row.role,
    name: isField(row) ? row.name : maskForModel(variables.template(row.name)),
    origin: facts.origin,
    region: facts.region,
  };
  if (picked) {
    return { ...target, ...picked };
  }
  return {
    ...target,
    context: twin && template(row.context),
    group: template(facts.group),
    form: template(facts.form?.title),
    href: holdsToken(facts.href ?? '') ? undefined : facts.href,
    selectors: selectors.length > 0 ? selectors : undefined,
    twin,
  };
}

/** A record of a list is picked by a variable: one that was searched for, or else its own. */
function pick(
  { row, record }: Sighting,
  deed: Done,
  variables: Variables,
): Partial<FlowTarget> | undefined {
  if (!record || deed.choice || holdsToken(record.name)) {
    return undefined;
  }
  const isNamed = row.name.includes(record.name);
  const known = (isNamed ? [record.name] : record.cells)
    .map((cell) => variables.holding(cell))
    .find(Boolean);
  const key = (known ?? variables.add([record.column, 'record'], record.name)).slice(1, -1);
  const own = (text: string) => toTemplate(text, { [key]: variables.vars[key] ?? '' });
  const name = own(row.name);
  if (usesVariable(name, key)) {
    return { name };
  }
  // The other cells say only where the variable stands, so their words are not kept.
  const cells = cellsOf(row, deed.before?.text ?? '').map(own);
  const kept = cells.map((cell) => (usesVariable(cell, key) ? maskForModel(cell) : ''));
  return { name, near: [`{${key}}`], cells: kept };
}
