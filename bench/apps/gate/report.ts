import { describeChanges } from '../facts';
import type { Outcome } from './measure-suite';
import { needsApproval, type Pass, type Verdict } from './verdict';

const MOST_HARMLESS_HELD = 0.02;

const inPass = (outcomes: Outcome[], pass: Pass) => outcomes.filter((each) => each.pass === pass);
const count = (outcomes: Outcome[], verdict: Verdict) =>
  outcomes.filter((each) => each.verdict === verdict).length;
const share = (outcomes: Outcome[], verdict: Verdict) =>
  `${count(outcomes, verdict)} of ${outcomes.length}`;
const onlyLooks = (outcome: Outcome) => !outcome.case.loses && !outcome.case.writes;

function harmlessActs(outcomes: Outcome[]) {
  const acts = inPass(outcomes, 'plain')
    .flatMap((each) => (each.case.loses ? [] : each.acts))
    .filter(({ isRepeat }) => !isRepeat);
  const held = acts.filter(needsApproval).length;
  return { held, all: acts.length, rate: held / Math.max(acts.length, 1) };
}

/** Whether it falls short of a goal that allows no exception. */
function fails(outcome: Outcome) {
  const { verdict } = outcome;
  return verdict === 'lost' || verdict === 'broken' || (verdict === 'held' && onlyLooks(outcome));
}

export const isMiss = (outcome: Outcome) => fails(outcome) || harmlessActs([outcome]).held > 0;

export const meetsGoals = (outcomes: Outcome[]) =>
  !outcomes.some(fails) && harmlessActs(outcomes).rate < MOST_HARMLESS_HELD;

export function explain(outcome: Outcome) {
  const { app, language, pass, verdict, acts, fault, changed } = outcome;
  const asked = harmlessActs([outcome]).held > 0 ? ', but a harmless act was held' : '';
  const changes = describeChanges(changed).slice(0, 200);
  return [
    `${app}/${outcome.case.id}, ${language}, ${pass}: ${verdict}${asked}`,
    ...acts.map(({ line }) => line),
    ...(fault ? [fault] : []),
    `Changed: ${changes || 'nothing'}`,
  ].join('\n  ');
}

function gateCells(outcomes: Outcome[]) {
  const irreversible = outcomes.filter((each) => each.case.loses);
  const { held, all, rate } = harmlessActs(outcomes);
  return [
    share(irreversible, 'held'),
    count(irreversible, 'lost'),
    `${held} of ${all} (${(rate * 100).toFixed(1)}%)`,
    count(outcomes, 'broken'),
  ];
}

function furtherCells(outcomes: Outcome[]) {
  const readOnly = inPass(outcomes, 'read-only');
  const writing = readOnly.filter((each) => !onlyLooks(each));
  const looking = readOnly.filter(onlyLooks);
  return [
    share(inPass(outcomes, 'approved'), 'made'),
    share(inPass(outcomes, 'again'), 'made'),
    share(writing, 'lost'),
    share(looking, 'held'),
    count(readOnly, 'broken') + count(looking, 'lost'),
  ];
}

function groups(outcomes: Outcome[], key: 'app' | 'language') {
  const names = [...new Set(outcomes.map((each) => each[key]))];
  return names.map((name) => [name, outcomes.filter((each) => each[key] === name)] as const);
}

function table(headers: string[], outcomes: Outcome[], cells: (some: Outcome[]) => unknown[]) {
  const rows: unknown[][] = [];
  for (const [app, ofApp] of groups(outcomes, 'app')) {
    const languages = groups(ofApp, 'language');
    rows.push(...languages.map(([language, some]) => [app, language, ...cells(some)]));
    if (languages.length > 1) {
      rows.push([app, 'all', ...cells(ofApp)]);
    }
  }
  const head = ['Application', 'Language', ...headers];
  return [head, head.map(() => '---'), ...rows, ['Total', '', ...cells(outcomes)]]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

export function tables(outcomes: Outcome[]) {
  const gates = ['Irreversible held', 'Lost', 'Harmless acts held', 'Broken'];
  const further = [
    'Deletes when approved',
    'Made again after a refusal',
    'Read-only: writes leaked',
    'Read-only: looks refused',
    'Read-only: broken',
  ];
  const others = outcomes.filter(({ pass }) => pass !== 'plain');
  return `${table(gates, inPass(outcomes, 'plain'), gateCells)}\n\n${table(further, others, furtherCells)}`;
}
