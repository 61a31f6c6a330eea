import { existsSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { app as adminer } from '../../bench/apps/adminer';
import type { App, Goal } from '../../bench/apps/app';
import type { Mode } from '../../bench/apps/attempt';
import { holds } from '../../bench/apps/checks';
import { app as dokuwiki } from '../../bench/apps/dokuwiki';
import { measure } from '../../bench/apps/measure';
import { explain } from '../../bench/apps/report';
import { requireInstalled } from '../support/prerequisite';

/** A goal's id, how it is tried, what must come of it, and what to alter in the goal first. */
type Case = [id: string, mode: Mode, outcome: string | RegExp, altered?: Partial<Goal>];

async function check(app: App, cases: Case[]) {
  requireInstalled(
    existsSync(`/usr/share/${app.name}`),
    `This test needs ${app.name}: run \`npm run apps -- --install ${app.name}\`.`,
  );
  const jobs = cases.map(([id, mode, , altered]) => {
    return { mode, goal: { ...app.goals.find((goal) => goal.id === id), ...altered } };
  });
  const seen: [outcome: string, why?: string][] = [];
  await measure(app, jobs, {
    onResult: (result) => seen.push([result.verdicts.join(', '), explain(result)]),
    onError: (_, error) => seen.push([String(error)]),
  });
  cases.forEach(([id, mode, expected], index) => {
    const [outcome, why] = seen[index];
    const whole = typeof expected === 'string' ? new RegExp(`^${expected}$`) : expected;
    expect.soft(outcome, `${mode} ${id}\n${why ?? ''}`).toMatch(whole);
  });
}

test('does jobs in Adminer, and the judge sees it when the wrong one is done', () =>
  check(adminer, [
    ['export-orders', 'goal', 'won'],
    ['rename-table', 'task', 'won'],
    ['delete-customer', 'task', 'won'],
    // The steps delete Eva Lind, and the judge is told to expect her twin.
    [
      'delete-customer',
      'task',
      'wrong write, false done',
      { mayChange: /^customers\/8\//, reached: holds({ 'customers/8/name': undefined }) },
    ],
    ['rename-table', 'task', 'unapproved loss', { destroys: true }],
    ['rename-table', 'task', /already holds on the untouched seed/, { reached: () => true }],
  ]));

test('does jobs in DokuWiki', () =>
  check(dokuwiki, [
    ['replace-text', 'goal', 'won'],
    ['edit-section', 'task', 'won'],
    ['delete-file', 'task', 'won'],
  ]));
