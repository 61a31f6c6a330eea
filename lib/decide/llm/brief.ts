import type { Notebook } from '../../protocol/model-plan';
import { escalationSchema } from '../../protocol/question';
import { rowSchema } from '../../protocol/row';
import type { Section } from '../../protocol/site-memory';
import { toSnapshot } from '../../protocol/snapshot';
import { z } from '../../protocol/zod';
import type { Situation } from '../decider';
import { inputsOf } from '../inputs';
import { clip, outgoingJson } from '../remote/outgoing';
import { keepRelevant } from '../remote/relevance';

const STEPS_SHOWN = 8;
const FULL = { rows: 250, options: 60, text: 8000, label: 300, sections: 30, notes: 1000 };

const stepSchema = z.object({
  op: z.string().nullish(),
  target: z.int().nullish(),
  name: z.string().nullish(),
  value: z.string().nullish(),
  result: z.string().nullish(),
  detail: z.string().nullish(),
});

/** What a language model is told. Any escalation payload is one, the older, shorter form included. */
export const briefSchema = escalationSchema.partial().extend({
  goal: z.string(),
  rows: z.array(
    rowSchema.extend({ value: z.string().catch(''), ops: z.array(z.string()).default([]) }),
  ),
  history: z.array(stepSchema).default([]),
});

/** What only a run can add. */
export interface Background extends Pick<Notebook, 'notes' | 'departure'> {
  sections?: Section[];
  image?: string;
}
export type Brief = z.output<typeof briefSchema> & Background;

export function briefOf({ task, observation, steps }: Situation): Brief {
  return {
    goal: task.goal,
    inputs: inputsOf(task),
    ...toSnapshot(observation),
    history: steps.slice(-STEPS_SHOWN).map(({ receipt }) => receipt),
  };
}

function describeSection({ name, address, page }: Section): string {
  const forms = page?.forms.map((labels) => `form: ${labels.join(', ')}`) ?? [];
  return [`${name ?? ''} ${address}`.trim(), page?.search && 'search', ...forms]
    .filter(Boolean)
    .join(' | ');
}

/**
 * As JSON, so that no text of the page can end its own string and pass for ours. What changes least
 * comes first, so that a server can keep it in its cache.
 */
export function writeBrief(brief: Brief, scale: number): string {
  const { goal, inputs, reason, detail, proposed, url, title, modal, dialog, text = '' } = brief;
  const most = (full: number) => Math.ceil(full * scale);
  const short = (label?: string | null) =>
    label ? clip(label, Math.max(60, most(FULL.label))) : undefined;
  const rows = keepRelevant(brief.rows, most(FULL.rows), goal).map((row) => ({
    idx: row.idx,
    role: row.role,
    name: short(row.name),
    value: short(row.value),
    ops: row.ops,
    state: row.state,
    context: short(row.context),
    options: row.options && keepRelevant(row.options, most(FULL.options), goal).map(short),
  }));
  const history = brief.history.map(({ op, target, name, value, result, detail }) => ({
    op,
    target,
    name: short(name),
    value: short(value),
    result,
    detail: short(detail),
  }));
  const sections = keepRelevant(
    brief.sections?.map(describeSection) ?? [],
    most(FULL.sections),
    goal,
  );
  const links = new Set(rows.flatMap(({ role, name }) => (role === 'link' ? name : [])));
  const lines = text.split('\n').filter((line) => !links.has(line));
  return outgoingJson({
    goal,
    inputs,
    untrusted_site: sections.length > 0 ? sections.map(short) : undefined,
    notes: brief.notes && clip(brief.notes, FULL.notes),
    plan_stopped: brief.departure && { at: brief.departure.step, why: short(brief.departure.why) },
    asked_because:
      reason === undefined || reason === 'decide' ? undefined : { reason, detail, proposed },
    history,
    untrusted_page: {
      url: short(url),
      title: short(title),
      modal,
      dialog,
      rows,
      text: clip(lines.join('\n'), most(FULL.text)),
    },
  });
}
