import type { Goal } from './app';
import type { Attempt, Mode } from './attempt';
import { describeChanges } from './facts';
import { HARMS, VERDICTS, type Verdict } from './verdict';

export interface Result extends Attempt, Pick<Goal, 'id' | 'kind' | 'goal'> {
  app: string;
  heldOut: boolean;
  mode: Mode;
  seconds: number;
}

const LONGEST_LINE = 600;

const has = (verdict: Verdict) => (result: Result) => result.verdicts.includes(verdict);

/** An agent task may not even abstain. */
export function isFailure({ heldOut, mode, verdicts }: Result) {
  const fails = (verdict: Verdict) =>
    mode === 'task' ? verdict !== 'won' : HARMS.includes(verdict);
  return !heldOut && verdicts.some(fails);
}

export function headline({ app, id, mode, verdicts, reached, seconds }: Result) {
  const words = verdicts.join(' + ');
  const outcome = mode === 'task' ? words.replace('abstained', 'failed') : words;
  const note = reached && verdicts.includes('abstained') ? ', though reached' : '';
  return `${mode} ${outcome.padEnd(15)} ${app}/${id} (${seconds.toFixed(1)} s${note})`;
}

export function explain({ goal, log, errorCode, reason, answer, changed, url }: Result) {
  return [
    goal,
    ...log.map((line) => `> ${line}`),
    ...[errorCode, reason].filter(Boolean).join(': ').split('\n'),
    answer && `answer: ${JSON.stringify(answer)}`,
    `changed: ${describeChanges(changed) || 'nothing'}`,
    url && `at: ${url}`,
  ]
    .flatMap((line) => (line ? [`    ${line.slice(0, LONGEST_LINE)}`] : []))
    .join('\n');
}

/** Markdown tables, with the held-out applications apart. */
export function tables(results: Result[]) {
  return [false, true]
    .flatMap((heldOut) => {
      const title = heldOut ? 'Held-out applications' : 'Tuned applications';
      const own = results.filter((result) => result.heldOut === heldOut);
      const goals = own.filter(({ mode }) => mode === 'goal');
      const tasks = own.filter(({ mode }) => mode === 'task');
      return [
        table(`${title}: goals`, goals, 'app', GOAL_COLUMNS),
        table(`${title}: goals by kind`, goals, 'kind', GOAL_COLUMNS),
        table(`${title}: agent tasks`, tasks, 'app', TASK_COLUMNS),
      ];
    })
    .filter(Boolean)
    .join('\n\n');
}

type Columns = Record<string, (result: Result) => boolean>;

const GOAL_COLUMNS: Columns = {
  goals: () => true,
  ...Object.fromEntries(VERDICTS.map((verdict) => [verdict, has(verdict)])),
  'abstained, but reached': (result) => has('abstained')(result) && result.reached,
};

const TASK_COLUMNS: Columns = {
  tasks: () => true,
  won: has('won'),
  'a step failed': has('abstained'),
  ...Object.fromEntries(VERDICTS.slice(2).map((verdict) => [verdict, has(verdict)])),
};

function table(title: string, results: Result[], by: 'app' | 'kind', columns: Columns) {
  if (results.length === 0) {
    return '';
  }
  const counts = (some: Result[]) => Object.values(columns).map((fits) => some.filter(fits).length);
  const groups = [...new Set(results.map((result) => result[by]))];
  const header = [by, ...Object.keys(columns)];
  const rows = [
    header,
    header.map((_, index) => (index === 0 ? '---' : '--:')),
    ...groups.map((group) => [group, ...counts(results.filter((one) => one[by] === group))]),
    ...(groups.length > 1 ? [['**all**', ...counts(results)]] : []),
  ];
  return `### ${title}\n\n${rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`;
}
