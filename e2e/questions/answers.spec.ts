import { expect, test } from '../support/fixtures';
import { shop } from './support/shop';

/** Where it is asked, the question, and the answer with its quote. With none, the site does not say. */
type Case = [at: string, question: string, answer?: string, quote?: string];

const CASES: Record<string, Case[]> = {
  'labelled values': [
    ['/orders/88', "What is the order's status?", 'shipped', 'Status shipped'],
    ['/orders/88', 'tell me the carrier', 'Parcel Post', 'Carrier: Parcel Post'],
    ['/orders/88', 'What is the billing city?', 'Ghent', 'City Ghent'],
    ['/orders/88', 'What is the city?'],
    ['/orders/88', 'What is the tracking number?'],
    ['/', 'How many open returns are there?', '7', '7 Open returns'],
    ['/account', 'What is my time zone?', 'Lisbon', 'Time zone Lisbon'],
  ],
  cells: [
    ['/customers', "What is Bob Fox's city?", 'Oslo', 'Bob Fox Oslo'],
    ['/customers', 'Where does Bob Foxley live?', 'Ghent', 'Bob Foxley Ghent'],
    ['/customers', 'Who lives in Leeds?', 'Dev Patel', 'Dev Patel Leeds'],
    ['/customers', "What is Bob's city?"],
    ['/customers', "What is Ann Adler's credit?"],
    ['/orders', 'When is order 12 due?', '2027-01-13'],
  ],
  'whole lists': [
    ['/orders', 'How many orders are there?', '90', 'Orders 1–30 of 90'],
    ['/orders', 'How many orders are shipped?', '45'],
    [
      '/orders',
      'Which order is the most expensive?',
      '61',
      '61 Cleo Marsh open 2027-03-03 €999.50',
    ],
    ['/customers', 'What is the total credit of the customers?', '3900'],
    ['/customers', 'Which customers have a credit over 1000?', 'Bob Fox, Dev Patel'],
    ['/customers', 'Who is the newest customer?', 'Bob Foxley'],
    ['/broken', 'How many orders are shipped?'],
  ],
  prose: [
    ['/help', 'How long does delivery take?', '3 days', 'Delivery takes 3 days.'],
    ['/help', 'What is the capital of Chile?', 'Santiago'],
    ['/help', 'What is the capital of Peru?'],
    ['/help', 'Who founded the shop?', 'Eva Lind'],
    ['/help', 'What is the wifi password?'],
    ['/help', 'What is the return fee?'],
  ],
  'other pages': [
    ['/', 'What is the carrier of order 88?', 'Parcel Post'],
    ['/', 'How many customers live in Ghent?', '1'],
    ['/', 'What is my time zone?', 'Lisbon'],
  ],
};

for (const [kind, cases] of Object.entries(CASES)) {
  const details = /lists|other|prose/.test(kind) ? { tag: '@slow' } : {};
  test(`answers from ${kind}, or not at all`, details, async ({ site, client }) => {
    site.serve(shop);
    for (const [at, goal, answer, quote] of cases) {
      const options = { goal, url: site.url(at), decider: 'local', no_replay: true } as const;
      const result = await client.call('run', options);
      expect.soft(result, `${goal} ${result.reason}`).toMatchObject({
        status: answer ? 'done' : 'blocked',
        answer: answer ?? null,
        ...(answer && { evidence: { quote: quote ?? expect.any(String) }, proof: 'shown' }),
      });
    }
    expect(site.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  });
}

test('the evidence of an extreme is on the page that has the record', async ({ site, jevw }) => {
  site.serve(shop);
  const goal = 'What is the highest total?';
  const { json, stderr } = await jevw(['run', '--url', site.url('/orders'), '--goal', goal]);
  const url = site.url('/orders?page=3');
  expect(json).toMatchObject({ answer: '€999.50', url, evidence: { url } });
  expect(stderr).toContain('The page says: "61 Cleo Marsh');
});

test('a value that is read fills a later step, every time afresh', async ({ site, jevw }) => {
  let code = 'A-17';
  site.serve({
    '/': () => `<p>Voucher: <b>${code}</b></p><a href=/redeem>Redeem</a>`,
    '/redeem':
      '<form method=post action=/use><label>Code <input name=code></label><button>Submit</button></form>',
    '/use': 'Thank you.',
  });
  const goal = 'read the voucher as {v}, then click Redeem, type {v} in Code and click Submit';
  for (code of ['A-17', 'B-42']) {
    const { json } = await jevw(['run', '--url', site.url(), '--goal', goal]);
    expect(json).toMatchObject({ status: 'done', values: { v: code }, answer: null });
  }
  expect(site.requestsTo('/use').map(({ form }) => form.code)).toEqual(['A-17', 'B-42']);
});

test('nothing is typed for a value that the page does not have', async ({
  site,
  client,
  devtools,
}) => {
  const url = site.page('<p>No vouchers today.</p><label>Code <input></label>');
  const goal = 'read the voucher as {v}, then type {v} in Code';
  const result = await client.call('run', { goal, url, decider: 'local' });
  expect(result.status).toBe('blocked');
  expect(await devtools.evaluate(url, 'document.querySelector("input").value')).toBe('');
});

test('a question after steps is asked of the page that they lead to', async ({ site, client }) => {
  site.serve(shop);
  const goal = "click Customers and tell me Dev Patel's credit";
  // The second run replays the click.
  for (const _ of [1, 2]) {
    const result = await client.call('run', { goal, url: site.url(), decider: 'local' });
    expect(result).toMatchObject({ status: 'done', answer: '2400' });
  }
});

test("a caller's answer needs a quote that the page has, about what was asked", async ({
  site,
  client,
}) => {
  site.serve(shop);
  const claim = async (goal: string, value: string, quote: string) => {
    const options = { goal, url: site.url('/help'), decider: 'caller', no_replay: true } as const;
    const decision = { op: 'DONE', value, quote } as const;
    return client.call('run', { ...options, caller: { escalations: 'program' } }, (event) => {
      const { run_id = '', question } = event.type === 'run' ? event.run : {};
      if (question) {
        void client.call('answer', {
          run_id,
          question_id: question.id,
          answer: { kind: 'decision', decision },
        });
      }
    });
  };
  const [why, quote] = ['Why is the shop closed?', 'We are closed today because of the flood.'];
  expect(await claim(why, 'the flood', quote)).toMatchObject({
    answer: 'the flood',
    evidence: { quote },
  });
  const refused = [
    await claim(why, 'a strike', 'We are closed today because of a strike.'),
    await claim(why, 'a strike', quote),
    await claim('What is the capital of Peru?', 'Santiago', 'The capital of Chile is Santiago.'),
  ];
  expect(refused.map(({ status, answer }) => [status, answer])).toEqual(
    Array(3).fill(['blocked', null]),
  );
});

test('a value that was read stays as it is when another is read', async ({ client, site }) => {
  const url = site.page(`<dl><dt>Voucher<dd>A{city}1<dt>Town<dd>Faro</dl>
    <input aria-label=Code onchange="report(value)">`);
  const goal = 'read the voucher as {v}, then read the town as {city}, then type {v} in Code';
  const { reason } = await client.call('run', { url, goal, decider: 'local' });
  expect(site.reports, reason).toEqual(['A{city}1']);
});
