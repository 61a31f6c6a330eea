import { expect, test } from '../support/model-fixtures';

test('a model that takes 100 s to load is waited for, once the limit allows it', async ({
  chat,
  jevw,
  site,
}) => {
  site.serve({ '/': '<a href="/there">Onward</a>', '/there': 'Arrived' });
  const plan = { steps: [{ kind: 'open', target: 'Onward' }, { kind: 'done' }] };
  chat.faults.push({
    afterMs: 100_000,
    body: { choices: [{ message: { content: JSON.stringify(plan) } }] },
  });
  const env = { ...chat.env, JEZW_ESCALER_TIMEOUT_S: '300' };
  const { json } = await jevw(
    ['run', '--url', site.url(), '--goal', 'click Onward', '--decider', 'llm'],
    { env },
  );
  expect(json).toMatchObject({ status: 'done', turns: { model_calls: 1 } });
  expect(site.requestsTo('/there')).toHaveLength(1);
});
