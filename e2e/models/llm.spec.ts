import { JEVW, runCli } from '../support/cli';
import { expect, test } from '../support/model-fixtures';

const FORM =
  '<form method="post" action="/save"><input name="city" aria-label="City"><button>Save</button></form>';
const PAYLOAD = {
  reason: 'stuck',
  goal: 'go on',
  rows: [{ idx: 3, role: 'link', name: 'Next', value: null, ops: ['CLICK'] }],
  state_sig: 'x',
  history: [{ cycle: 0, op: 'WAIT', target: null, result: null }],
};

const on = (op: string, name: string, value?: string) => (brief) => {
  const target = brief.untrusted_page.rows.find((row) => row.name === name).idx;
  return `Here you are:\n\`\`\`json\n${JSON.stringify({ op, target, value })}\n\`\`\``;
};

for (const [how, flags, source] of [
  ['the llm decider', ['--decider', 'llm'], 'llm'],
  ['the model, as the target of escalations', [], 'llm'],
  ['jevw escaler', ['--escalate-cmd', `"${process.execPath}" "${JEVW}" escaler`], 'escalation'],
] as const) {
  test(`${how} carries out a goal, and never sees the secret`, async ({
    chat,
    jevw,
    client,
    site,
  }) => {
    site.serve({ '/': FORM, '/save': ({ form }) => `Saved ${form.city}` });
    chat.says = [on('TYPE_TEXT', 'City', '{TOWN}'), on('CLICK', 'Save'), { op: 'DONE' }];
    const goal = [
      '--goal',
      'If I have moved, save where to',
      '--expect',
      'Saved',
      '--secret',
      'TOWN',
    ];
    const env = { ...chat.env, TOWN: 'Ouagadougou' };
    const { json, stderr } = await jevw(['run', '--url', site.url(), ...goal, ...flags], { env });
    expect(json.status, stderr).toBe('done');
    expect(site.requestsTo('/save').map(({ form }) => form)).toEqual([{ city: 'Ouagadougou' }]);
    expect(chat.briefs[0].inputs.secret_names).toEqual(['TOWN']);
    expect(chat.received).not.toContain('Ouagadougou');
    const { receipts } = await client.call('receipts', { run_id: json.run_id });
    expect(receipts.find(({ op }) => op === 'CLICK').source).toBe(source);
  });
}

test('escaler reads the older payload, and answers done_verify with no call', async ({ chat }) => {
  const escaler = (payload, env = {}) =>
    runCli(['escaler'], { stdin: JSON.stringify(payload), env: { ...chat.env, ...env } });
  expect((await escaler({ ...PAYLOAD, reason: 'done_verify' })).json.op).toBe('DONE');
  expect(chat.requests).toEqual([]);

  chat.says = [on('CLICK', 'Next')];
  expect((await escaler(PAYLOAD)).stdout).toBe(
    '{"op":"CLICK","target":3,"confidence":1,"value":null}\n',
  );
  const failures = await Promise.all([
    escaler(PAYLOAD, { JEZW_ESCALER_API_KEY: 'wrong' }),
    escaler(PAYLOAD, { JEZW_ESCALER_URL: '' }),
    escaler({ goal: 'go on' }),
  ]);
  expect(failures).toMatchObject([
    { code: 1, stdout: '', stderr: expect.stringContaining('llm.key') },
    { code: 2, stdout: '', stderr: expect.stringContaining('JEZW_ESCALER_URL') },
    { code: 2, stdout: '', stderr: expect.stringContaining('"rows"') },
  ]);
});

test('a decider that is not set up is an argument error, before any browser is sought', async () => {
  const run = (name) =>
    runCli(['run', '--goal', 'go', '--url', 'http://127.0.0.1/', '--decider', name]);
  expect(await Promise.all(['jev', 'llm'].map(run))).toMatchObject([
    { code: 2, stderr: expect.stringContaining('TYPESAFE_API_KEY') },
    { code: 2, stderr: expect.stringContaining('JEZW_ESCALER_URL') },
  ]);
});
