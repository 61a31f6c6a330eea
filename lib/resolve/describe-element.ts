import { holdsWords, PLACEHOLDER, toTemplate } from '../language/template';
import { terms } from '../language/terms';
import type { Flow, FlowTarget } from '../protocol/flow';
import type { ObservedRow } from '../protocol/row';
import { isField, rowsOfForm } from '../protocol/row-kinds';
import type { StepRecord } from '../protocol/step-record';
import { holdsToken } from '../redact/mask';
import { cellsOf } from './cells';

type Page = StepRecord['before'];
type Task = Pick<Flow, 'goal' | 'vars'>;

const MOST_FIELDS = 20;

export function surroundings({ context, facts }: ObservedRow): string {
  return [context, facts.rowText].join('\n');
}

export function describeElement(row: ObservedRow, page: Page, task: Task): FlowTarget {
  const { facts } = row;
  const template = (text?: string) => (text ? toTemplate(text, task.vars) : undefined);
  const sent = rowsOfForm(row, facts.submits ? page.fields : []);
  const fields = sent.filter(isField).slice(0, MOST_FIELDS);
  return {
    role: row.role,
    name: template(row.name) ?? '',
    origin: facts.origin,
    group: template(facts.group),
    form: template(facts.form?.title),
    fields: fields.length > 0 ? fields.map(({ name }) => template(name) ?? '') : undefined,
    region: facts.region,
    href: tellingAddress(row, page, task),
    ...(pickedByVariable(row, page, task) ?? {
      context: template(row.context),
      item: facts.rowText === row.name ? undefined : template(facts.rowText),
    }),
  };
}

function pickedByVariable(row: ObservedRow, page: Page, { goal, vars }: Task) {
  const around = surroundings(row);
  const named = Object.entries(vars).filter(([, value]) => holdsWords(around, value));
  const said = terms(goal.replace(PLACEHOLDER, ' ')).filter((word) => holdsWords(around, word));
  const near = [...named.map(([name]) => `{${name}}`), ...new Set(said)];
  const cells = cellsOf(row, page.text).map((cell) => toTemplate(cell, vars));
  return named.length > 0 ? { near, cells } : undefined;
}

/** A link's address, if that says which link it is when the number in its name has changed. */
function tellingAddress({ name, facts: { href } }: ObservedRow, page: Page, { goal }: Task) {
  const isAskedByNumber = name.match(/\d+/g)?.some((number) => holdsWords(goal, number));
  return href && href !== page.url && !isAskedByNumber && !holdsToken(href) ? href : undefined;
}
