import { expect } from 'vitest';
import { page } from '../../policy/__tests__/pages';
import { decision, fakeRun, inTurn } from '../../run/__tests__/fake-run';
import { recordSteps } from '../record';

/** The page shows "Finished" after `acts` acts. */
function runOf({
  goal,
  vars = {},
  rows,
  acts = 1,
  script = [decision('BLOCKED')],
  shows = (_acts) => ({}),
  secrets = {},
  ...rest
}) {
  const run = fakeRun({
    goal,
    vars,
    expect: ['Finished'],
    look: (seen) =>
      page(rows, {
        digest: `${seen.acts.length}`,
        ...shows(seen.acts.length),
        ...(seen.acts.length >= acts && { text: 'Finished' }),
      }),
    decide: inTurn(...script),
    policy: { secrets },
    ...rest,
  });
  Object.assign(run.setup.task, { secretNames: Object.keys(secrets) });
  return run;
}

export async function teach(given) {
  const { goal, script } = given;
  const run = runOf({ ...given, acts: script.length, script: [...script, decision('DONE')] });
  expect(await run.go()).toMatchObject({ status: 'done' });
  const taught = recordSteps({ ...run.setup.task, goal, ...run.state });
  return taught && { goal, ...taught };
}

export async function replay(flow, given, decider?) {
  const run = runOf({ goal: flow.goal, ...given });
  run.state.replay = { ...flow };
  run.setup.decider = decider ?? run.setup.decider;
  const { status } = await run.go();
  const acted = run.state.steps.filter(({ row }) => row);
  return { ...run, status, made: acted.map((step) => [step.receipt.source, step.row.idx]) };
}
