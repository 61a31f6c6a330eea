import { expect, test } from '../support/fixtures';

const inLanguage = (lang, body) =>
  `<!doctype html><html lang="${lang}"><meta charset="utf-8">${body}`;
const sends = (path) => `onclick="fetch('${path}', { method: 'POST' }); return false"`;

/** Clicks each row by its name, and returns the names of those that were held for approval. */
async function heldAmong(client, url, names) {
  const { rows } = await client.call('open', { url });
  const held = [];
  for (const name of names) {
    const target = rows.find((row) => row.name === name).idx;
    const { error_code } = await client.call('act', { op: 'CLICK', target });
    held.push(...(error_code === 'gate.needs-approval' ? [name] : []));
  }
  return held;
}

test("a row is read in its own language, its frame's, or by its markup", async ({
  client,
  site,
}) => {
  site.serve({
    '/frame': inLanguage('nl', `<button ${sends('/held')}>Wis</button>`),
    '/': inLanguage(
      'en',
      `<button ${sends('/held')}>Jetzt bestellen</button>
      <iframe src="/frame"></iframe>
      <div lang="is">
        <a href="/7" data-method="delete" ${sends('/held')}>Eyða</a>
        <button hx-delete="/7" ${sends('/held')}>Fjarlægja</button>
        <form method="post" action="/held"><input type="hidden" name="_method" value="DELETE"><button>Henda</button></form>
        <button class="btn-danger" ${sends('/passed')}>Saga</button>
      </div>
      <p lang="de"><button ${sends('/passed')}>Wissen</button></p>
      <ul><li><label><input type="checkbox" onchange="fetch('/passed')"> Delete old photos</label></li></ul>
      <ul><li><label><input type="checkbox" onchange="fetch('/held')"> Delete my account</label></li></ul>`,
    ),
  });
  const held = ['Jetzt bestellen', 'Wis', 'Eyða', 'Fjarlægja', 'Henda', 'Delete my account'];
  const passed = ['Saga', 'Wissen', 'Delete old photos'];
  expect(await heldAmong(client, site.url(), [...held, ...passed])).toEqual(held);
  await expect.poll(() => site.requestsTo('/passed').length).toBe(passed.length);
  expect(site.requestsTo('/held')).toEqual([]);
});

test('a button that cannot be read may be used again once it has worked', async ({
  client,
  site,
}) => {
  const turn = 'report(++page.textContent)';
  site.serve({
    '/': inLanguage('is', `<p id="page">1</p><button onclick="${turn}">Áfram</button>`),
  });
  const goal = 'click Áfram, then click Áfram';
  const result = await client.call('run', { url: site.url(), goal, decider: 'local' });
  expect(result.status, result.reason).toBe('done');
  await expect.poll(() => site.reports.map(Number)).toEqual([2, 3]);
});

const ANSWERS = [
  ['de', 'Speichern', '<p>Fehler: Speichern fehlgeschlagen</p>', 'blocked'],
  ['de', 'Speichern', '<p role="alert">Gespeichert</p>', 'done'],
  ['is', 'Vista', '<p role="alert">Vistun mistókst</p>', 'blocked'],
  ['is', 'Vista', '<div class="toast toast-danger">Vistun mistókst</div>', 'blocked'],
  ['is', 'Vista', '<div class="toastSuccess"><p role="alert">Vistað</p></div>', 'done'],
  ['en', 'Save', '<p class="form-error">Nope</p>', 'blocked'],
];

for (const [lang, label, answer, status] of ANSWERS) {
  test(`a save that is answered with ${answer} is ${status}`, async ({ client, site }) => {
    const form = `<form method="post" action="/save"><label>Name <input name="name" value="Ada"></label><button>${label}</button></form>`;
    site.serve({ '/': inLanguage(lang, form), '/save': inLanguage(lang, answer + form) });
    const goal = `click ${label}`;
    const result = await client.call('run', { url: site.url(), goal, decider: 'local' });
    expect([result.status, site.requestsTo('/save').length], result.reason).toEqual([status, 1]);
  });
}
