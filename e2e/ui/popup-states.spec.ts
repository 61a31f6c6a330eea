import { expect, test } from '../support/fixtures';
import { newPopupTab, review } from './support/popup-page';
import { openScripted } from './support/scripted-worker';

const url = 'https://trips.example/search';
const run = {
  run_id: 'r1',
  goal: 'Put Lisbon in Destination, untick Flexible and hit Search',
  url,
  session: 'trip',
  started_at: '2026-01-02T10:00:00Z',
  resumable: false,
};
const result = {
  status: 'done',
  answer: null,
  cycles: 4,
  turns: { escalations: 0, model_calls: 0 },
  wall_ms: 1200,
  session: 'trip',
  site_checks: {},
  run_id: 'r1',
  url,
  verified_by: 'keywords',
  downloads: [],
};
const receipt = (step, op, name, fields = {}) => ({
  ...{ v: 1, run_id: 'r1', step, ts: run.started_at, cycle: step, url, op, target: step, name },
  ...{ role: 'button', value: null, source: 'local', reason: null, confidence: 1, state_sig: 's' },
  ...{ result: 'ok', rung: 1, effects: [], duration_ms: 5, detail: null, pre_gate: null },
  ...{ escalated: false, ...fields },
});

test('an intent is under way only while its run is; afterwards it is unknown', async ({
  attached,
}) => {
  const popup = await newPopupTab(attached);
  const worker = await openScripted(
    popup,
    [run],
    [
      receipt(0, 'TYPE_TEXT', 'Destination', { value: 'Lisbon' }),
      receipt(1, 'CLICK', 'Flexible', { result: 'no_effect' }),
      receipt(2, 'CLICK', 'Flexible', { result: 'stale' }),
      receipt(3, 'CLICK', 'Search', { result: 'unknown' }),
    ],
  );
  const last = popup.getByRole('listitem').last();
  await expect(last).toHaveText('Click Search…');
  await review(popup, 'running');

  const failure = { error_code: 'tab.closed', message: 'The tab was closed. Run the goal again.' };
  await worker.emit({ type: 'run', run: { ...run, failure } });
  await expect(last).toHaveText('Began to click Search: outcome not known');
  await review(popup, 'failed');
});

test("a page's words stay text, fit the popup, and are copied whole", async ({ attached }) => {
  const markup = '<img src=x><b>bold</b>';
  const answer = `${markup}\n${'A long answer. '.repeat(80)}${'x'.repeat(300)}`;
  const downloads = [{ path: `/files/${markup}.pdf`, url, bytes: 9 }];
  const sources = [
    { text: markup, href: 'javascript:void 0' },
    { text: 'Lisbon in winter', href: 'https://guide.example/lisbon' },
  ];
  const ended = { ...result, answer, sources, downloads, url: 'javascript:void 0' };
  const popup = await newPopupTab(attached);
  const steps = Array.from({ length: 30 }, (_, step) => receipt(step, 'CLICK', markup));
  await openScripted(popup, [{ ...run, goal: answer, result: ended }], steps);
  await expect(popup.getByRole('log').getByRole('listitem').last()).toHaveText(`Clicked ${markup}`);
  await expect(popup.locator('main').locator('img, a')).toHaveText(['Lisbon in winter']);
  await review(popup, 'long-answer');

  await popup.getByRole('button', { name: 'Copy answer' }).click();
  await expect(popup.getByRole('button', { name: 'Copied' })).toBeVisible();
  await popup.getByRole('button', { name: 'New goal' }).click();
  await popup.keyboard.press('ControlOrMeta+v');
  await expect(popup.getByRole('textbox', { name: 'Goal' })).toHaveValue(
    `${answer}\n\n[1] ${markup} javascript:void 0\n[2] Lisbon in winter https://guide.example/lisbon`,
  );
});

test('neither a stray key nor half a double click approves', async ({ attached }) => {
  const message = 'Click "Delete" in the row "Invoice 7"? It cannot be undone.';
  const question = { kind: 'user', id: 'q1', need: 'approval', message, url };
  const popup = await newPopupTab(attached);
  const worker = await openScripted(popup, [{ ...run, question }]);
  await expect(popup.getByRole('heading', { name: 'Your approval is needed' })).toBeFocused();
  await popup.keyboard.press('Enter');
  await popup.getByRole('button', { name: 'Approve' }).dispatchEvent('click', { detail: 2 });
  await popup.getByRole('button', { name: 'Refuse' }).click();
  await expect.poll(worker.answers).toEqual([{ kind: 'person', proceed: false }]);
});

test('a list offers its options, and a run that asks shows over the form', async ({ attached }) => {
  const rows = [
    { idx: 1, role: 'button', name: 'Search', value: '', ops: ['CLICK'] },
    { idx: 2, role: 'combobox', name: 'Class', value: '', ops: ['SELECT'], options: ['A', 'B'] },
  ];
  const payload = {
    ...{ reason: 'low_confidence', detail: 'No control matches "cabin".', goal: run.goal, url },
    ...{ title: '', text: '', rows, state_sig: 's', history: [] },
  };
  const earlier = (goal, fields) => ({ ...run, run_id: goal, goal, started_at: '2026', ...fields });
  const popup = await newPopupTab(attached);
  const worker = await openScripted(popup, [
    earlier('Download the March invoice', { result }),
    earlier('Archive every read message', { result: { ...result, status: 'exhausted' } }),
    earlier('Renew the library books', {
      result: { ...result, status: 'blocked' },
      resumable: true,
    }),
  ]);
  await popup.getByRole('button', { name: 'New goal' }).click();
  await worker.emit({
    type: 'run',
    run: { ...run, question: { kind: 'escalation', id: 'q', payload } },
  });
  await review(popup, 'recent');
  await popup.getByRole('button', { name: /^Needs you/ }).click();
  await popup.getByLabel('Action').selectOption('Choose an option');
  await popup.getByLabel('Target').selectOption('Class (combobox)');
  await popup.getByLabel('Option', { exact: true }).selectOption('B');
  await review(popup, 'choose-option');
  await popup.getByRole('button', { name: 'Do this' }).click();
  const decision = { op: 'SELECT', target: 2, confidence: 1, value: 'B' };
  await expect.poll(worker.answers).toEqual([{ kind: 'decision', decision, leads_there: false }]);
});
