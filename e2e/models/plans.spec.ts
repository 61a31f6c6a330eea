import { expect, test } from '../support/model-fixtures';

const run = (client, chat, url: string, goal: string, rest = {}) =>
  client.call('run', { goal, url, decider: 'llm', models: { llm: chat.settings }, ...rest });
const idxOf = (brief, name: string) =>
  brief.untrusted_page.rows.find((row) => row.name === name).idx;
const [SAVE, DONE] = [{ kind: 'save' }, { kind: 'done' }];
const FORM =
  '<form method="post" action="/save"><input name="city" aria-label="City"><button>Save</button></form>';

/** A home page, a list behind a link, each ticket's page and its form. */
function serveTickets(site) {
  const tickets = { Jam: 'Low', Lamp: 'Low' };
  const nav = '<nav><a href="/">Home</a> <a href="/tickets">Tickets</a></nav>';
  const rows = Object.keys(tickets).map(
    (name) => `<tr><td><a href="/tickets/${name}">${name}</a><td>open`,
  );
  site.serve({
    '/': `<title>Desk</title>${nav}<h1>Welcome</h1>`,
    '/tickets': `<title>Tickets</title>${nav}<table><tr><th>Name<th>State${rows.join('')}</table>`,
  });
  for (const name of Object.keys(tickets)) {
    const home = `/tickets/${name}`;
    site.serve({
      [home]: () =>
        `<title>Ticket ${name}</title>${nav}<h1>${name}</h1><p>Priority: ${tickets[name]}</p><a href="${home}/edit">Edit</a>`,
      [`${home}/edit`]: `<title>Edit ticket ${name}</title>${nav}<form method="post" action="${home}/update">
        <label>Priority <select name="priority"><option>Low<option>High</select></label><button>Save</button></form>`,
      [`${home}/update`]: ({ form }, response) => {
        tickets[name] = form.priority;
        response.writeHead(303, { location: home }).end();
      },
    });
  }
  return tickets;
}

test('one call finds, edits and saves, and the next run needs none', async ({
  jevw,
  site,
  chat,
  client,
}) => {
  const tickets = serveTickets(site);
  const change = { kind: 'set', record: 'Jam', noun: 'ticket', target: 'Priority', value: 'High' };
  chat.says = [{ steps: [change, SAVE, DONE] }, { op: 'BLOCKED' }];
  const goal = 'set the priority of the ticket {name} to High';
  const first = await run(client, chat, site.url(), goal, { vars: { name: 'Jam' } });
  expect(first, first.reason).toMatchObject({ status: 'done', turns: { model_calls: 1 } });
  expect(first.tokens.input).toBeGreaterThan(500);
  expect(tickets).toEqual({ Jam: 'High', Lamp: 'Low' });

  const { flows } = await client.call('flows', {});
  const shown = await jevw(['flows', 'show', flows.find((flow) => flow.goal === goal).id]);
  expect(shown.stdout).toMatch(
    /2 steps[\s\S]*1\. Set “Priority” of “\{name\}” to “High”\n {2}2\. Save/,
  );

  const second = await run(client, chat, site.url(), goal, { vars: { name: 'Lamp' } });
  expect(second, second.reason).toMatchObject({ status: 'done', turns: { model_calls: 0 } });
  expect(second.tokens).toBeUndefined();
  expect(tickets).toEqual({ Jam: 'High', Lamp: 'High' });
  expect(chat.requests).toHaveLength(1);

  await run(client, chat, site.url(), 'is anything urgent?');
  expect(chat.briefs[1].untrusted_site.join('\n')).toContain('Tickets /tickets');
});

test('the model is asked again where the page departs, with its notes and the same start', async ({
  site,
  chat,
  client,
}) => {
  site.serve({ '/': '<a href="/form">Profile</a>', '/form': FORM, '/save': 'Saved' });
  const set = (target) => ({ kind: 'set', target, value: 'Porto' });
  chat.says = [
    (brief) => ({
      steps: [{ kind: 'open', target: idxOf(brief, 'Profile') }, set('Birthday'), SAVE, DONE],
      notes: 'The form is under Profile.',
    }),
    (brief) => ({ steps: [set(idxOf(brief, 'City')), SAVE, DONE] }),
  ];
  const result = await run(client, chat, site.url(), 'set City to Porto and save');
  expect(result, result.reason).toMatchObject({ status: 'done', turns: { model_calls: 2 } });
  expect(site.requestsTo('/save').map(({ form }) => form)).toEqual([{ city: 'Porto' }]);
  expect(chat.briefs[1]).toMatchObject({
    notes: 'The form is under Profile.',
    plan_stopped: { at: set('Birthday') },
  });
  const [one, other] = chat.requests.map(({ body }) =>
    body.slice(0, body.indexOf('Porto and save')),
  );
  expect(one).toBe(other);
  expect(one.length).toBeGreaterThan(3000);
});

test("a plan's own done proves nothing, and an answer needs the page's words", {
  tag: '@slow',
}, async ({ site, chat, client }) => {
  site.serve({ '/': `${FORM}<p>Doors unlock at nine on weekdays.</p>` });
  chat.says = [{ steps: [{ kind: 'set', target: 'City', value: 'Porto' }, DONE] }];
  const unsaved = await run(client, chat, site.url(), 'set City to Porto and click Save');
  expect(unsaved.status).toBe('blocked');
  expect(chat.briefs[1].asked_because.detail).toContain('DONE was refused');
  expect(chat.requests.length).toBeLessThan(7);

  const ask = (answer: string, quote: string) => {
    chat.says = [{ steps: [{ ...DONE, answer, quote }] }];
    return run(client, chat, site.url(), 'how early can I come?');
  };
  expect(await ask('eight', 'Doors unlock at eight')).toMatchObject({
    status: 'blocked',
    answer: null,
  });
  expect(await ask('nine', 'Doors unlock at nine')).toMatchObject({
    status: 'done',
    answer: 'nine',
    evidence: { quote: 'Doors unlock at nine' },
  });
});

test('plans that cannot be begun end the run after three calls', { tag: '@slow' }, async ({
  site,
  chat,
  client,
}) => {
  chat.says = [
    { steps: [{ kind: 'do', target: 999 }] },
    { steps: [{ kind: 'do', target: 'Launch' }] },
  ];
  const result = await run(client, chat, site.page(FORM), 'click Save');
  expect(result).toMatchObject({ status: 'blocked', turns: { model_calls: 3 } });
  expect(result.reason).toContain('3 plans');
  expect(chat.briefs[1].plan_stopped.why).toContain('no row');
});

test('an escalation is answered by a plan, which goes on after an approval', {
  tag: '@slow',
}, async ({ site, chat, client }) => {
  site.serve({ '/': FORM, '/save': '<a href="/end">Finish</a>', '/end': 'All set' });
  const steps = [
    { kind: 'set', target: 'City', value: 'Porto' },
    SAVE,
    { kind: 'open', target: 'Finish' },
    DONE,
  ];
  chat.says = [{ steps }, { op: 'BLOCKED' }];
  const rest = { decider: 'local', expect: ['All set'], pause_before: ['Save'] };
  const held = await run(client, chat, site.url(), 'If I live in Porto, save that', rest);
  expect(held.error_code, held.reason).toBe('gate.needs-approval');
  const calls = chat.requests.length;
  expect((await client.call('resume', { run_id: held.run_id, yes: true })).status).toBe('done');
  expect(site.requestsTo('/save').map(({ form }) => form)).toEqual([{ city: 'Porto' }]);
  expect(chat.requests).toHaveLength(calls);
});

test('a picture goes along only if it is allowed, and never where a secret may show', {
  tag: '@slow',
}, async ({ site, chat, jevw }) => {
  const sendsPicture = async (html: string, allowed: string, ...flags: string[]) => {
    const before = chat.requests.length;
    const env = { ...chat.env, JEZW_ESCALER_SCREENSHOTS: allowed, PW: 'hunter2222' };
    await jevw(
      ['run', '--url', site.page(html), '--goal', `look ${before}`, '--decider', 'llm', ...flags],
      { env },
    );
    return chat.requests[before].body.includes('"url":"data:image/jpeg;base64,/9j/');
  };
  expect(await sendsPicture(FORM, '')).toBe(false);
  expect(await sendsPicture(FORM, '1')).toBe(true);
  expect(await sendsPicture('<p>4242 4242 4242 4242</p>', '1')).toBe(false);
  expect(await sendsPicture(FORM, '1', '--secret', 'PW')).toBe(false);
});

test('a file that a model names without its folder counts for the proof', { tag: '@slow' }, async ({
  site,
  chat,
  client,
}) => {
  site.serve({ '/': '<input type="file" aria-label="Receipt">' });
  chat.says = [
    (brief) => ({ op: 'UPLOAD', target: idxOf(brief, 'Receipt'), value: brief.inputs.files[0] }),
    { op: 'DONE' },
  ];
  const files = [
    { path: '/home/ann/quote.txt', name: 'quote.txt', mime: 'text/plain', base64: 'aGk=' },
  ];
  const result = await run(client, chat, site.url(), 'attach quote.txt', { files });
  expect(result, result.reason).toMatchObject({ status: 'done', verified_by: 'actions' });
});

test('Jev fills twelve fields from one request', async ({ site, jev, client }) => {
  const texts = {
    First: 'Ann',
    Last: 'Lee',
    Street: 'Rua Nova',
    Number: '12',
    City: 'Porto',
    Zip: '4000',
    Phone: '5550100',
    Company: 'Acme',
    Desk: 'B7',
  };
  const inputs = Object.keys(texts).map((name) => `<input name="${name}" aria-label="${name}">`);
  site.serve({
    '/': `<form method="post" action="/save">${inputs.join('')}<input name="Fax" aria-label="Fax">
      <select name="Size" aria-label="Size"><option>Small<option>Large</select>
      <label><input type="checkbox" name="Lunch">Lunch</label>
      <label><input type="checkbox" name="News" checked>News</label><button>Save</button></form>`,
    '/save': 'Saved',
  });
  const wanted = {
    ...Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, `"${text}"`])),
    Size: 'Large',
    Lunch: 'on',
    News: 'off',
  };
  const answersAll = ({ questions }) => ({
    ...Object.fromEntries(
      Object.entries(questions).map(([id, { instructions }]) => [
        id,
        wanted[/\] \w+ "(\w+)"/.exec(instructions)?.[1]],
      ]),
    ),
    action: 'type',
    type_target: '"First"',
  });
  jev.minds = [answersAll, { action: 'click', click_target: '"Save"' }, { goal_done: 0.99 }];
  const entries = Object.entries(texts).map(([name, text]) => `set ${name} to "${text}"`);
  const goal = `${entries.join(', ')}, set Size to Large, tick Lunch, untick News and click Save`;
  const result = await client.call('run', { goal, url: site.url(), models: { jev: jev.settings } });
  expect(result.tokens.input).toBeGreaterThan(1000);
  expect(result, result.reason).toMatchObject({
    status: 'done',
    turns: { model_calls: 3, escalations: 0 },
  });
  expect(site.requestsTo('/save').map(({ form }) => form)).toEqual([
    { ...texts, Fax: '', Size: 'Large', Lunch: 'on' },
  ]);
});
