import { expect, servePeople, test } from './support/people';

const MAIL = '<p role="alert">Error: the welcome mail could not be sent.</p>';
const fields = ({
  name = '',
  city = '',
}) => `<label>Name <input name="name" value="${name}"></label>
  <label>City <input name="city" value="${city}"></label>`;
const form = (values = {}, button = 'Save') =>
  `<form method="post" action="/save">${fields(values)}<button>${button}</button></form>`;

/** Each row's city says how the site answers. Only those that begin with "No" are not stored. */
async function enterTwice({ site, client, jevw, sheet }, cities: string[], routes) {
  const { flow } = await servePeople(site, client);
  const stored: string[] = [];
  site.serve({
    ...routes.pages,
    '/save': ({ form: sent }, response) => {
      stored.push(...(sent.city.startsWith('No') ? [] : [sent.city]));
      return routes.answers[sent.city](sent, response);
    },
  });
  const file = sheet(...cities.map((city) => `Ana,${city}`));
  const run = async () => (await jevw(['flows', 'run', flow, '--rows', file])).json;
  const refused = cities.filter((city) => city.startsWith('No'));
  const tally = { failed: refused.length, unknown: cities.length - refused.length };
  expect(await run()).toMatchObject(tally);
  expect(await run()).toMatchObject(tally);
  expect(stored).toEqual(cities.filter((city) => !refused.includes(city)));
  expect(site.requestsTo('/save')).toHaveLength(cities.length + refused.length);
}

const redirect = (response, location) => void response.writeHead(302, { location }).end();
const PAGES = {
  Message: () => MAIL,
  Emptied: () => MAIL + form(),
  Nowhere: (sent) => `<p>There is no such city.</p>${form(sent)}`,
  Editable: (sent) => MAIL + form(sent, 'Update'),
  Hedged: (sent) => `<p role="alert">Saved but the mail failed.</p>${form(sent)}`,
  Listed: (sent) => `${MAIL}<p>${sent.name}, ${sent.city}</p>${form(sent)}`,
  Sticky: ({ city }) => MAIL + form({ city }),
  Nonsense: ({ name }) => `<p>The city is invalid.</p>${form({ name })}`,
  Moved: (_, response) => redirect(response, '/edit?id=1'),
  Nope: (sent, response) => void response.writeHead(422).end(`Invalid city ${sent.city}`),
};

for (const cities of [Object.keys(PAGES).slice(0, 5), Object.keys(PAGES).slice(5)]) {
  test(`a page with an error is retried only if it refused the row: ${cities}`, {
    tag: '@slow',
  }, async ({ site, client, jevw, sheet }) => {
    const pages = { '/edit': MAIL + form({ name: 'Ana', city: 'Moved' }) };
    await enterTwice({ site, client, jevw, sheet }, cities, { pages, answers: PAGES });
  });
}

test('a form that a script sends is retried only if the reply finds fault with a value', {
  tag: '@slow',
}, async ({ site, client, jevw, sheet }) => {
  const page = `<p role="alert" id="said"></p><form>${fields({})}<button>Save</button></form><script>
    document.forms[0].onsubmit = async (event) => {
      event.preventDefault();
      const post = (path) => fetch(path, { method: 'POST', body: new URLSearchParams(new FormData(event.target)) });
      let reply = await (await post('/save')).json();
      reply = reply.next ? await (await post(reply.next)).json() : reply;
      said.textContent = reply.error ?? reply.note;
    };</script>`;
  const json = (body) => (_, response) =>
    void response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  const answers = {
    Noted: json({ error: 'The city is invalid.' }),
    Shown: json({ note: 'Error: the welcome mail could not be sent.' }),
    Reported: json({ error: 'The welcome mail could not be sent.' }),
    Twofold: json({ next: '/tag' }),
  };
  const pages = { '/': page, '/tag': json({ error: 'The tag is invalid.' }) };
  await enterTwice({ site, client, jevw, sheet }, Object.keys(answers), { pages, answers });
});
