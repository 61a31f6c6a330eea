import { expect, test } from '../support/fixtures';

const field = (name, more = '') => `<p><label>${name} <input name=${name} ${more}></label></p>`;
const GIFT = '<p><label><input type=checkbox name=Gift> Gift</label></p>';
const boxFor = (name, place) =>
  `<li><input type=checkbox name=${name} aria-label=Gift> for ${place}</li>`;
const TYPED = ':has([name=Code]:not(:placeholder-shown))';
const WHOLE = { Code: '4000123', City: 'Porto', Gift: 'on' };

/** What typing in the first field does, and what the server must get. */
const FORMS = {
  'does nothing else': { html: field('Code') + field('City') + GIFT },
  'reveals the next by script': {
    html: `${field('Code', 'oninput="more.hidden = false"')}<div id=more hidden>${field('City')}</div>${GIFT}`,
  },
  'reveals the next by style alone': {
    html: `<style>form:not(${TYPED}) #more { display: none }</style>
      ${field('Code', 'placeholder=" "')}<div id=more>${field('City')}</div>${GIFT}`,
  },
  'reformats its value': {
    html: field('Code', `oninput="value = value.replace('01', '0-1')"`) + field('City') + GIFT,
    posted: { ...WHOLE, Code: '4000-123' },
  },
  'draws the rest of the form anew': {
    html: `${field('Code', 'oninput="more.innerHTML = more.innerHTML"')}<div id=more>${field('City')}${GIFT}</div>`,
  },
  'ticks the box by script': {
    html: field('Code', 'oninput="form.Gift.checked = true"') + field('City') + GIFT,
    acts: 3,
  },
  'swaps the words beside two boxes by style alone': {
    html: `<style>form${TYPED} .old, form:not(${TYPED}) .new { display: none }</style>
      ${field('Code', 'placeholder=" "')}${field('City')}<ul>
      ${boxFor('Other', '<b class=old>Ann</b><b class=new>Bob</b>')}
      ${boxFor('Gift', '<b class=old>Bob</b><b class=new>Ann</b>')}</ul>`,
    box: 'Gift next to Ann',
  },
};

for (const [what, { html, posted = WHOLE, acts = 4, box = 'Gift' }] of Object.entries<{
  html: string;
  posted?: object;
  acts?: number;
  box?: string;
}>(FORMS)) {
  test(`a form is filled rightly when its first field ${what}`, async ({ client, site }) => {
    site.serve({ '/save': '<p>Saved.' });
    const url = site.page(`<form method=post action=/save>${html}<button>Save</button></form>`);
    const goal = `put "4000123" in Code, put "Porto" in City, tick ${box} and click Save`;
    const { status, reason, run_id } = await client.call('run', { url, goal, no_replay: true });
    const { receipts } = await client.call('receipts', { run_id });
    expect([status, site.requestsTo('/save').map(({ form }) => form)], reason).toEqual([
      'done',
      [posted],
    ]);
    const results = receipts.filter(({ op }) => /^(?:CLICK|TYPE_TEXT)$/.test(op));
    expect(results.map(({ result }) => result)).toEqual(Array(acts).fill('ok'));
  });
}

test('a plain field that the one before it has covered is not entered', async ({
  client,
  site,
}) => {
  const url = site.page(`${field('Code', 'oninput="veil.hidden = false"')}
    ${field('City', 'onfocus="report(name)"')}
    <div id=veil hidden style="position: absolute; inset: 45px 0 auto; height: 60px; background: red"></div>`);
  const { rows } = await client.call('open', { url });
  const typing = rows.map(({ idx }) => ({ op: 'TYPE_TEXT' as const, target: idx, value: 'a' }));
  const { steps } = await client.call('steps', { steps: typing });
  expect([steps.map(({ rung }) => rung), steps[1].ok, site.reports]).toEqual([[1, 0], false, []]);
});

test('a list of fields has every outcome stored when it answers, even if it stops early', async ({
  client,
  site,
}) => {
  const url = site.page(field('Code') + field('City', 'oninput="alert(value)"') + field('Street'));
  await client.call('open', { url });
  const steps = ['Code', 'City', 'Street'].map((target) => ({
    op: 'TYPE_TEXT' as const,
    target,
    value: 'a',
  }));
  const heard = new Map<number, string>();
  const reply = await client.call('steps', { steps }, (event) => {
    if (event.type === 'receipt') {
      heard.set(event.receipt.step, event.receipt.result);
    }
  });
  const told = [...heard.values()];
  const { receipts } = await client.call('receipts', { run_id: reply.run_id });
  expect([reply.ok, told[0], told.length]).toEqual([false, 'ok', reply.steps.length]);
  expect(told).not.toContain('unknown');
  expect(receipts.map(({ result }) => result)).toEqual(told);
  await client.call('act', { op: 'DIALOG', value: 'accept' });
});
