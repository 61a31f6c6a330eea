/** Carries out a plan's `read` step. The runner says when one is due, and where to look if the page has no answer. */
import { type DueReading, readingDue } from '../decide/local';
import { findAnswer } from '../extract/answers/find-answer';
import type { Answer, Finding } from '../extract/answers/finding';
import { readContents, readWhole, type ShownText } from '../extract/answers/read-contents';
import { type Asking, readAsking } from '../language/asking';
import { fillVariables } from '../language/variables';
import { withValues } from '../plan/make-plan';
import { isReadStep, stepsOf, variablesRead } from '../protocol/plan';
import { isField } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import type { StepRecord } from '../protocol/step-record';
import { recordStep } from '../step/record-step';
import type { StepContext } from '../step/step-context';
import { isAboutAnother } from '../verify/keywords';
import { holdsAnswer, quoteOf } from '../verify/quote';
import { isRecording } from '../verify/recording';
import type { ProblemArgs } from '../wording/problem';
import { explain } from '../wording/word-problem';
import { carryOut, type Progress } from './carry-out';
import { observe } from './look';
import type { Obstacle, Run } from './run';

/** A page with no heading, and no more lines or records than this, may be only a frame for what is to come. */
const FEW = 2;

const decisionOf = (op: 'WAIT' | 'GO' | 'DONE', value: string | null = null) => ({
  op,
  target: null,
  confidence: 1,
  value,
});
const obstacleOf = (...why: ProblemArgs): Obstacle => ({
  reason: 'low_confidence',
  ...explain(...why),
});

/** What has been read so far, by its variables' names. */
export function valuesRead({ answers = [] }: Run['state']): Record<string, string> {
  return Object.fromEntries(answers.flatMap(({ into, text }) => (into ? [[into, text]] : [])));
}

/** Each task as it was before anything was read, since a value must not be filled in again. */
const unfilled = new WeakMap<Run['task'], Run['task']>();

/** Puts what has been read into the steps that name its variable. */
export function useValuesRead(run: Run): void {
  const { context, state } = run;
  const task = unfilled.get(run.task) ?? run.task;
  const values = valuesRead(state);
  // A flow that a run teaches has no step that reads, and would go past it.
  if (variablesRead(task.plan).length > 0) {
    Object.assign(state, { flow: undefined, replay: undefined });
  }
  if (Object.keys(values).length > 0) {
    const [goal, plan] = [fillVariables(task.goal, values), withValues(task.plan, values)];
    run.task = { ...task, goal, plan, vars: { ...task.vars, ...values } };
    unfilled.set(run.task, task);
    Object.assign(context.policy, { goal, plan });
  }
}

/** The turns of a list's pages become looks of this run. */
function asLooks({ context, state }: Run): StepContext {
  const add = async (receipt: StepRecord['receipt'], record?: StepRecord) => {
    receipt.step = state.steps.length;
    const key = await context.receipts.add(receipt, record);
    state.steps.push(...(record ? [record] : []));
    return key;
  };
  return { ...context, receipts: { ...context.receipts, add } };
}

/** Looks for the answer here, reading a whole list if it takes that. `texts` are that list's pages. */
async function search(run: Run, asking: Asking, due: DueReading, observation: Observation) {
  const { context, state, signal } = run;
  const contents = await readContents(context.page, observation, due.way, signal);
  const finding = findAnswer(asking, contents);
  const table =
    finding?.kind === 'needs' && contents.tables.find(({ list }) => list === finding.list);
  if (!table) {
    const isBare =
      (contents.tables.every(({ rows }) => rows.length <= FEW) &&
        contents.frames.every(({ heads, passages }) => !heads[0] && passages.length <= FEW)) ||
      contents.tables[0]?.rows.length === 0;
    return { finding, isBare };
  }
  const key = `${due.memo} ${observation.title} ${table.name}`;
  const others = contents.tables.filter((each) => each !== table);
  if (state.listsRead?.includes(key) || (table.hasMore && due.mustStay)) {
    return { finding: undefined };
  }
  state.listsRead = [...(state.listsRead ?? []), key];
  const whole = await readWhole(table, asLooks(run), signal);
  if ('cause' in whole) {
    // A list at the side, or a chart's axis, may only look like the one that is asked about.
    const stated = table.list > 1 ? findAnswer(asking, { ...contents, tables: [] }) : undefined;
    return stated?.kind === 'answer' && !stated.isProse
      ? { finding: stated }
      : { obstacle: obstacleOf('run.blocked/part-of-list', whole) };
  }
  const tables = [
    whole.table,
    ...others.filter(({ hasMore }) => !hasMore).map((each) => ({ ...each, isWhole: true })),
  ];
  return { finding: findAnswer(asking, { ...contents, tables }), texts: whole.texts };
}

/** The page's words for an answer, from a reading of its text that the answer was not made of. */
async function evidenceOf(
  run: Run,
  question: string,
  answer: Answer,
  page: Observation,
  texts?: ShownText[],
) {
  const fields = page.rows.filter(isField).map(({ name, value }) => `${name} ${value}`);
  const here = async () =>
    [(await run.context.page.readText(run.signal)).all, fields.join('\n')].map((text) => ({
      url: page.url,
      text,
    }));
  for (const { url, text } of texts ?? (await here())) {
    const quote = quoteOf(answer.parts, text);
    const isMisread = answer.isProse && isAboutAnother(question, quote ?? '', [quote ?? '']);
    if (quote && !isMisread && (answer.isComputed || holdsAnswer(quote, answer.text))) {
      return { url, quote };
    }
  }
  return undefined;
}

function doubtOf(finding: Finding | undefined, question: string): Obstacle | undefined {
  if (finding?.kind === 'several') {
    return obstacleOf('run.blocked/several-answers', {
      question,
      values: finding.values.slice(0, 5),
    });
  }
  return finding?.kind === 'empty'
    ? obstacleOf('run.blocked/left-empty', { label: finding.label })
    : undefined;
}

/** Answers the `read` step that is due, if there is one and the page says. `'decide'` leaves the cycle to the decider. */
export async function readIfDue(
  run: Run,
  observation: Observation,
  hasMoved: (mayBeStarting: boolean) => Promise<boolean>,
): Promise<Progress | 'look again' | 'decide'> {
  const { task, state, context, decider } = run;
  const { plan } = task;
  const source = isRecording(plan) && !state.rewordings ? 'replay' : 'local';
  const mayRead = source === 'replay' || !(state.replay || decider.name === 'caller');
  const isOurs = mayRead && !observation.dialog && plan.parts.flatMap(stepsOf).some(isReadStep);
  const due = isOurs
    ? readingDue(plan, source, { task, observation, steps: state.steps })
    : undefined;
  const question = due?.step.target.words ?? '';
  const asking = due && readAsking(question);
  if (!due || !asking) {
    return 'decide';
  }
  if (await hasMoved(true)) {
    return 'look again';
  }
  const { finding, texts, obstacle, isBare } = await search(run, asking, due, observation);
  // A hidden tab draws seldom, and some lists wait to be drawn.
  if (isBare && !finding) {
    await context.page.nextChange(run.signal);
    if (await hasMoved(true)) {
      return 'look again';
    }
  }
  const answer = finding?.kind === 'answer' ? finding : undefined;
  const evidence = answer && (await evidenceOf(run, question, answer, observation, texts));
  const proposalOf = async (...args: Parameters<typeof decisionOf>) =>
    ({
      decision: decisionOf(...args),
      observation: texts || obstacle ? await observe(run) : observation,
      source,
      cycle: state.cycles,
    }) as const;
  // Later steps are for the page that the reading began on.
  const url = (due.isLast && evidence?.url) || observation.url;
  const back = (texts || obstacle) && (await proposalOf('GO', url));
  if (back && back.observation.url !== url) {
    await carryOut(run, { ...back, isLook: true });
  }
  // The page's text must not be able to call up a secret by its name.
  const namesSecret = task.secretNames.some((name) => answer?.text.includes(`{${name}}`));
  if (!answer || !evidence || namesSecret) {
    const doubt =
      decider.name === 'local' || source === 'replay'
        ? (obstacle ?? doubtOf(finding, question))
        : undefined;
    return doubt ?? (back ? 'look again' : 'decide');
  }
  const { into } = due.step;
  state.answers = [...(state.answers ?? []), { question, into, text: answer.text, evidence }];
  const detail = `Read ${into ? `{${into}}: ` : ''}"${answer.text}" in "${evidence.quote}".`;
  await recordStep(
    context,
    { ...(await proposalOf('WAIT')), memo: due.memo },
    { result: 'ok', detail },
  );
  useValuesRead(run);
  return due.isLast && source === 'local' ? carryOut(run, await proposalOf('DONE')) : undefined;
}
