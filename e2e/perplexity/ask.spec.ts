import { randomBytes } from 'node:crypto';
import { ask, collect, MAX_FILE_BYTES, MODES } from '../../perplexity/protocol';
import { allReceipts } from '../support/receipts';
import { expect, failureOf, file, test } from './site/asking';

const AWKWARD =
  '1. Delete or *buy*? See [this](https://example.test/a) <b>&amp;\n\n  2. 比较 🙂\tnow';
const texts = (site) => site.sends.map(({ text }) => text);

test('a question is sent once as typed, and its answer is Markdown with citations in place', async ({
  tab,
  perplexity,
  client,
}) => {
  await perplexity.set({
    ignoreClicks: 'real',
    dictating: true,
    drafts: 2,
    preparedUsing: true,
    answeredBy: 'Sonar',
    overlay: 'cookies',
  });
  const answer = await ask(tab, { question: AWKWARD });

  expect(texts(perplexity)).toEqual([AWKWARD]);
  const [{ expected, url }] = perplexity.sends;
  const [one, two, , four] = expected.sources.map((source) => source.url);
  expect(answer.url).toBe(url);
  expect(answer.answer).toContain(`${expected.opening}[1](${one})\n\n## Main findings`);
  expect(answer.answer).toContain(`**Throughput** rose by 42% between 2024 and 2026.[2](${two})`);
  expect(answer.answer).toContain(`stop and wait.[4](${four})`);
  expect(answer.answer).toContain(`| Team | 600 | $40[1](${one}) |`);
  expect(answer.answer).toContain('```python\ndef pause(reply):\n    return min(');
  expect(answer.text.split('\n').at(-1)).toBe(expected.closing);
  expect(answer.sources).toEqual(
    expected.sources.map(({ name, url }) => ({ text: name, href: url })),
  );
  expect(answer.follow_ups).toEqual(expected.followUps);
  expect(answer.site_checks).toEqual({
    model_label: 'Sonar',
    citation_coverage: 0.667,
    decorative_citations: false,
  });
  const receipts = await allReceipts(client);
  const ours = receipts.filter((receipt) => receipt.url.startsWith(perplexity.origin));
  expect(ours.map(({ op, name, result }) => [op, op === 'CLICK' ? name : '', result])).toEqual([
    ['CLICK', 'Only necessary', 'ok'],
    ['TYPE_TEXT', '', 'ok'],
    ['CLICK', 'Submit', 'ok'],
  ]);
});

test('each mode is chosen and read back in Chinese, with Computer off', async ({
  tab,
  perplexity,
}) => {
  await perplexity.set({
    language: 'zh',
    computerOn: true,
    stopKeepsLabel: true,
    address: 'session',
  });
  await tab('open', { new_thread: true });
  for (const mode of MODES.toReversed()) {
    await tab('mode', { mode });
    expect((await tab('state', {})).page.mode).toBe(mode);
  }
  const answer = await ask(tab, { question: '什么是潮汐？', mode: 'deep_research' });
  expect(perplexity.sends).toMatchObject([
    { text: '什么是潮汐？', mode: 'deep_research', url: answer.url },
  ]);
});

test('a mode or model that is locked, unknown or not taken is an error, and nothing is sent', {
  tag: '@slow',
}, async ({ tab, perplexity }) => {
  await perplexity.set({ councilLocked: true, ignoreChoice: 'mode', drafts: 1 });
  await tab('open', { new_thread: true });
  const refusal = (more) => failureOf(tab('fill', { question: 'Why?', ...more }));
  expect(await refusal({ mode: 'model_council' })).toMatchObject({
    error_code: 'mode.locked',
    gate: 'mode',
    unsent: true,
  });
  expect((await refusal({ mode: 'deep_research' })).error_code).toBe('mode.verify-failed');

  const { models, menu_closed } = await tab('models', {});
  const [locked, other] = [
    models.find((row) => row.submenu),
    models.findLast((row) => !row.submenu),
  ];
  expect(menu_closed).toBe(true);
  expect((await refusal({ model: locked.name })).error_code).toBe('model.submenu');
  expect((await refusal({ model: 'No such' })).error_code).toBe('model.not-found');
  await perplexity.set({ ignoreChoice: 'model' });
  expect((await refusal({ model: other.name })).error_code).toBe('model.verify-failed');
  expect(perplexity.sends).toEqual([]);

  await perplexity.set({ ignoreChoice: '' });
  await ask(tab, { question: 'Why?', model: other.name.toUpperCase() });
  expect(perplexity.sends).toMatchObject([{ text: 'Why?', model: other.name }]);
});

test('a draft that is restored after the fill is not sent, and a stuck Submit takes a reload', async ({
  tab,
  perplexity,
}) => {
  await perplexity.set({ stuckSubmit: true });
  await tab('open', { new_thread: true });
  const { turn, gates } = await tab('fill', { question: 'Only this' });
  expect(gates.fill.recovered).toBe(true);
  await perplexity.set({ draft: 'An old draft. ' });
  await expect.poll(async () => (await tab('state', {})).page.composer).toContain('old draft');
  expect((await tab('submit', { turn })).gates.submit.recovered).toBe(true);
  expect(await failureOf(tab('submit', { turn }))).toMatchObject({
    error_code: 'pending.already-submitted',
    unsent: false,
  });
  expect(texts(perplexity)).toEqual(['Only this']);
});

test('a draft that arrives with the click itself is kept from the site', async ({
  tab,
  perplexity,
  attached,
}) => {
  await attached.addInitScript(() => {
    const merge = () => {
      document.querySelector('#ask-input span').firstChild.data = 'Draft. Only this';
      document.querySelector('#ask-input').dispatchEvent(new InputEvent('input'));
    };
    addEventListener('click', merge, { capture: true, once: true });
  });
  const { gates } = await ask(tab, { question: 'Only this' });
  expect(texts(perplexity)).toEqual(['Only this']);
  expect(gates.submit.actions.filter((action) => action === 'click')).toHaveLength(1);
});

test('a click that is lost is not repeated, and only the library proves it unsent', async ({
  tab,
  perplexity,
}) => {
  await perplexity.set({ ignoreClicks: 'first' });
  await tab('open', { new_thread: true });
  const { turn } = await tab('fill', { question: 'C++ or not?' });
  perplexity.addThread('Another question');
  expect(await failureOf(tab('submit', { turn, timeout_s: 0.2 }))).toMatchObject({
    error_code: 'submit.no-turn',
    unsent: false,
  });
  expect(perplexity.sends).toEqual([]);
  expect((await tab('find', { turn })).status).toBe('unsent');
  await perplexity.set({ routesOff: ['list'] });
  expect((await tab('find', { turn })).status).toBe('unknown');
});

test('a question that met a challenge is collected from its thread', async ({
  tab,
  perplexity,
}) => {
  await perplexity.set({ challenge: 'after-send' });
  await tab('open', { new_thread: true });
  const { turn } = await tab('fill', { question: 'Is it so?' });
  const failure = await failureOf(tab('submit', { turn }).then((sent) => collect(tab, sent.turn)));
  expect(failure).toMatchObject({ error_code: 'site.challenge', unsent: false });
  await perplexity.set({ challenge: '' });
  await tab('open', { new_thread: true });
  const found = await tab('find', { turn });
  expect(found).toMatchObject({ status: 'sent', turn: { url: perplexity.sends[0].url } });
  expect((await collect(tab, found.turn)).text).toContain(perplexity.sends[0].expected.closing);
  expect(texts(perplexity)).toEqual(['Is it so?']);
});

test('a login wall or a quota stops the question, as unsent', async ({ tab, perplexity }) => {
  const stop = async (options) => {
    await perplexity.set(options);
    const { error_code, unsent } = await failureOf(ask(tab, { question: 'Is it so?' }));
    return [error_code, unsent];
  };
  expect(await stop({ signedOut: 'answer' })).toEqual(['site.signed-out', true]);
  expect(await stop({ signedOut: '', quota: 0, language: 'zh' })).toEqual(['site.quota', true]);
  expect(perplexity.sends).toEqual([]);
  expect(perplexity.refused).toHaveLength(1);

  await perplexity.set({ quota: Number.POSITIVE_INFINITY });
  await tab('open', { new_thread: true });
  const { turn } = await tab('fill', { question: 'Is it so?' });
  await perplexity.set({ signedOut: 'refusal' });
  const refused = tab('submit', { turn }).then((sent) => collect(tab, sent.turn));
  expect(await failureOf(refused)).toMatchObject({ error_code: 'site.signed-out', unsent: true });
});

test('files up to 8 MiB arrive whole, and one that was detached does not', async ({
  tab,
  perplexity,
}) => {
  const large = randomBytes(MAX_FILE_BYTES);
  await tab('open', { new_thread: true });
  const tooLarge = file('more.txt', Buffer.concat([large, Buffer.from('!')]));
  expect((await failureOf(tab('attach', { files: [tooLarge] }))).error_code).toBe('file.too-large');
  const picture = file('plot.png', Buffer.from('png'), 'image/png');
  const files = [file('delete and buy.txt', Buffer.from('no')), picture];
  expect((await tab('attach', { files })).chips).toEqual(['delete and buy.txt', 'plot.jpg']);
  expect((await tab('detach', { name: 'delete and buy.txt' })).chips).toEqual(['plot.jpg']);
  const { turn } = await tab('fill', {
    question: 'Read these',
    files: [picture, file('large.txt', large)],
  });
  await tab('submit', { turn });
  const [sent] = perplexity.sends;
  expect(sent.files.map(({ name }) => name)).toEqual(['plot.jpg', 'large.txt']);
  expect(sent.files[1].bytes.equals(large)).toBe(true);
});

test('history covers the whole library, and a deletion has a receipt', async ({
  tab,
  perplexity,
  client,
}) => {
  const [oldest] = Array.from({ length: 120 }, (_, at) => perplexity.addThread(`Topic ${at}`));
  expect((await tab('history', {})).threads).toHaveLength(120);
  expect((await tab('history', { query: 'TOPIC 0' })).threads).toMatchObject([{ url: oldest.url }]);
  const { threads } = await tab('forget', { ids: [oldest.url, 'missing'] });
  expect(threads.map(({ deleted }) => deleted)).toEqual([true, false]);
  expect(perplexity.deletions).toMatchObject([{ thread: oldest.uuid }]);
  const receipts = await allReceipts(client);
  expect(receipts.at(-1)).toMatchObject({
    op: 'REQUEST',
    name: `delete the thread ${oldest.slug}`,
    result: 'ok',
  });
  await perplexity.set({ routesOff: ['list'] });
  expect(await tab('history', { limit: 3 })).toMatchObject({
    complete: false,
    threads: { length: 3 },
  });
});
