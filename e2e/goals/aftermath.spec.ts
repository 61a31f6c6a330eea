import { expect, test } from '../support/hands';

const local = { decider: 'local', no_replay: true } as const;

test('a download is credited to the one session that asked for it', async ({
  hands,
  client,
  site,
}) => {
  site.serve({ '/list.txt': 'a, b' });
  await hands.open(`<a download=list.csv href="list.txt">Get list</a>
    <button onclick="out.textContent++">Count</button><p id=out>0</p>`);
  expect((await hands.click('Get list')).downloads).toHaveLength(1);
  const run = await client.call('run', { ...local, url: site.url(), goal: 'click Get list' });
  expect(run.downloads).toHaveLength(1);
  expect((await hands.click('Count')).downloads).toBeUndefined();
});

test('a worker or a stream that an act starts does not hold the step up', async ({
  hands,
  site,
}) => {
  const stream = (flushes: boolean) => (_, response) => {
    response.setHeader('content-type', 'text/event-stream');
    return flushes ? response.flushHeaders() : undefined;
  };
  site.serve({
    '/w.js': 'onmessage = () => {}',
    '/events': stream(true),
    '/silent': stream(false),
  });
  const starts = {
    Worker: "new Worker('w.js?1')",
    Module: "new Worker('w.js?2', { type: 'module' })",
    Blob: "new Worker(window.URL.createObjectURL(new Blob([''])))",
    Shared: "new SharedWorker('w.js?3')",
    Events: "new EventSource('/events')",
    Silent: "new EventSource('/silent')",
    Stream: "fetch('/events?2')",
  };
  const buttons = Object.entries(starts).map(
    ([name, code]) => `<button onclick="hits.push(${code}); this.append('.')">${name}</button>`,
  );
  await hands.open(buttons.join(''));
  for (const name of Object.keys(starts)) {
    const started = Date.now();
    expect((await hands.click(name)).ok, name).toBe(true);
    expect(Date.now() - started, name).toBeLessThan(2000);
  }
});

test('a sign-in that answers Save needs the user, and is no proof afterwards', async ({
  client,
  site,
  devtools,
}) => {
  const url = site.page(`<label>Name <input></label><button onclick="d.showModal()">Save</button>
    <dialog id=d><h2>Sign in to continue</h2><label>Password <input type=password></label><button>Sign in</button></dialog>`);
  const run = await client.call('run', {
    ...local,
    url,
    goal: 'type Robin in Name and click Save',
  });
  expect(run).toMatchObject({ status: 'blocked', error_code: 'run.needs-user' });
  await devtools.evaluate(url, 'd.close()');
  const resumed = await client.call('resume', { run_id: run.run_id });
  expect(resumed.reason).toContain('Nothing shows that the last step went through');
  await devtools.evaluate(url, "document.body.append('Changes saved.')");
  expect((await client.call('resume', { run_id: run.run_id })).status).toBe('done');
});

test('a question that the last act raised has to be answered', async ({ client, site }) => {
  const url =
    site.page(`<label>Name <input></label><button onclick="q.hidden = false">Release</button>
    <div id=q hidden><p>Two parts are incomplete. Do you still want to release?</p>
    <button>Cancel</button><button onclick="q.remove(); report('released')">Release anyway</button></div>`);
  const goal = 'type Blue in Name and click Release';
  const run = await client.call('run', { ...local, url, goal });
  expect(run.status).toBe('blocked');
  expect(run.reason).toContain('Do you still want to release?');
  const answered = await client.call('run', {
    ...local,
    url,
    goal: `${goal}, then click Release anyway`,
  });
  expect(answered.status, answered.reason).toBe('done');
  await expect.poll(() => site.reports).toEqual(['released']);
});

test('a menu that was opened only to look is closed again', async ({ client, site }) => {
  const url = site.page(`<div role=menubar><span role=menuitem aria-haspopup=true tabindex=0
      onmousedown="m.hidden = false; side.hidden = false">Project</span></div>
    <div id=m role=menu hidden style="position:absolute;top:30px;left:0;width:300px;height:200px;background:#eee">
      <div role=menuitem>Open</div><div role=menuitem>Quit</div></div>
    <div id=side hidden style="margin-top:30px"><button onclick="report('made')">Make folder</button></div>
    <script>onkeydown = (event) => { m.hidden ||= event.key === 'Escape' }</script>`);
  const run = await client.call('run', { ...local, url, goal: 'click Make folder' });
  expect(run.status, run.reason).toBe('done');
  await expect.poll(() => site.reports).toEqual(['made']);
});

test('an item of the menu just opened comes before a column of that name', async ({
  client,
  site,
}) => {
  const url =
    site.page(`<style>#m li{position:relative;width:8em} #m li ul{display:none;position:absolute;left:7em;top:0} #m li:hover>ul{display:block}</style>
    <table><thead><tr><th>Job<th><a href="#s" onclick="report('sorted')">Urgency</a><th></thead>
    ${['Fix door', 'Paint wall'].map((job) => `<tr><td>${job}<td>Low<td><a href="#" onclick="m.hidden = false; return false">Actions</a>`).join('')}</table>
    <ul id=m hidden style="position:absolute;left:200px;top:60px;background:#eee"><li><a href="#e">Edit</a>
      <li><a href="#" onclick="return false">Urgency</a><ul><li><a href="#h" onclick="report('high')">High</a></ul></ul>`);
  const goal = 'click Actions in the Fix door row, then choose Urgency > High';
  const run = await client.call('run', { ...local, url, goal });
  expect(run.status, run.reason).toBe('done');
  await expect.poll(() => site.reports).toEqual(['high']);
});

test('News is not the way to something new', async ({ client, site }) => {
  const url = site.page(`<nav><a href="#" onclick="m.hidden = false; return false">+</a>
    <a id=m hidden href="#new" onclick="f.hidden = false">New ticket</a>
    <a href="#news" onclick="report('news')">News</a></nav>
    <form id=f hidden onsubmit="event.preventDefault(); report('made')"><label>Subject <input></label>
    <label>Description <input></label><button>Create</button></form>`);
  const goal = 'Create a ticket with subject Lamp and description Broken';
  const run = await client.call('run', { ...local, url, goal });
  expect(run.status, run.reason).toBe('done');
  await expect.poll(() => site.reports).toEqual(['made']);
});

test('a choice goes to the list that the last step brought up, not to a link of that name', async ({
  site,
  client,
  devtools,
}) => {
  const url = site.page(`<form><input aria-label=Database></form><a href=#sorted>city</a>
    <button onclick="terms.hidden = false">Search</button><form id=terms hidden>
    <select id=column><option>name<option>city</select><input id=wanted></form>`);
  await client.call('run', {
    url,
    session: 'terms',
    goal: 'click Search, choose city, type Porto',
  });
  expect(await devtools.evaluate(url, '[column.value, wanted.value, location.hash]')).toEqual([
    'city',
    'Porto',
    '',
  ]);
});

test('a file that was only chosen is not yet uploaded', async ({ site, client }) => {
  const url = site.page('<input type=file aria-label=File><button>Upload</button>');
  const files = [{ path: '/notes.txt', name: 'notes.txt', mime: 'text/plain', base64: btoa('a') }];
  const run = (goal) => client.call('run', { url, goal, files, no_replay: true });
  expect((await run('upload notes.txt')).status).toBe('blocked');
  expect((await run('attach notes.txt')).status).toBe('done');
});

test('an item that a click only selects is opened by a double click', async ({ site, client }) => {
  const list = (
    opens,
  ) => `<ul id=files onclick="event.target.className = 'picked'" ondblclick="${opens}">
    <li>alpha.txt<li>beta.txt</ul>`;
  const run = (html) =>
    client.call('run', { url: site.page(html), goal: 'open beta.txt', no_replay: true });
  expect((await run(list('report(event.target.innerText); files.after(`Editor`)'))).status).toBe(
    'done',
  );
  await expect.poll(() => site.reports).toEqual(['beta.txt']);
});
