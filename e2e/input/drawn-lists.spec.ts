import { recordFlow } from '../flows/support/recording';
import { expect, test } from '../support/fixtures';
import { JQUERY, pageWith } from './support/libraries';

const SELECT2 = [JQUERY, 'select2/dist/js/select2.js', 'select2/dist/css/select2.css'];
const each = (code) => `for (const list of document.querySelectorAll('select')) { ${code} }`;
const FROM_SERVER =
  each(`const all = [...list.options].map(({ value }) => ({ id: value, text: value }));
  list.replaceChildren(...list.selectedOptions);
  const transport = ({ data }, show) =>
    void fetch('/search').then(() => show({ results: all.filter(({ id }) => id.includes(data.term)) }));
  $(list).select2({ minimumInputLength: 2, ajax: { delay: 250, transport } })`);

const LIBRARIES = {
  Select2: [SELECT2, "$('select').select2()"],
  'Select2 that asks its server': [SELECT2, FROM_SERVER],
  'Select2 3': [
    [JQUERY, 'select2-3/select2.js', 'select2-3/select2.css'],
    "$('select').select2({ width: 300 })",
  ],
  Chosen: [[JQUERY, 'chosen-js/chosen.jquery.js', 'chosen-js/chosen.css'], "$('select').chosen()"],
  'Tom Select': [
    ['tom-select/dist/js/tom-select.complete.js', 'tom-select/dist/css/tom-select.css'],
    each('new TomSelect(list)'),
  ],
  Choices: [
    ['choices.js/public/assets/scripts/choices.js', 'choices.js/public/assets/styles/choices.css'],
    each('new Choices(list)'),
  ],
  Fomantic: [
    [
      JQUERY,
      ...['semantic.min.js', 'components/dropdown.css', 'components/transition.css'].map(
        (file) => `fomantic-ui-css/${file}`,
      ),
    ],
    "$('select').dropdown()",
  ],
};

const TOWNS = Array.from({ length: 80 }, (_, at) => `<option>Town ${at}`).join('');
const ROLES = '<option>Author<option>Editor<option>Senior editor';
/** The first two stand side by side, with the same choice. */
const FORM = `<!doctype html><style>select { width: 300px } form > * { display: block; margin: 12px }</style>
  <form method=post action=/save><div><select name=role aria-label=Role>${ROLES}</select><select name=deputy aria-label=Deputy>${ROLES}</select></div>
  <div><label for=city>City</label><select id=city name=city><option value="">Choose${TOWNS}</select></div>
  <div><label for=tags>Tags</label><select id=tags name=tags multiple><option selected>winter<option>budget<option>family</select></div>
  <button>Save</button></form>`;

function serve(site, [files, setUp]) {
  site.serve({ '/search': '' });
  return pageWith(site, FORM, files, setUp);
}

const saved = (site) =>
  site.requestsTo('/save').map(({ body }) => body.replace(/&search_terms=/g, ''));

for (const [name, library] of Object.entries(LIBRARIES)) {
  test(`each list of ${name} is one row, and a goal chooses in it`, {
    tag: name === 'Chosen' ? [] : '@slow',
  }, async ({ site, client }) => {
    const url = serve(site, library);
    const { rows } = await client.call('open', { url });
    const lists = rows.filter(({ ops }) => ops.includes('SELECT'));
    expect(lists.map(({ name, value }) => `${name}: ${value}`)).toEqual([
      'Role: Author',
      'Deputy: Author',
      'City: Choose',
      'Tags: winter',
    ]);
    expect(
      await client.call('act', { op: 'SELECT', target: lists[0].idx, value: 'Author' }),
    ).toMatchObject({ ok: true, snapshot: { rows: { length: rows.length } } });
    const goal = 'set Deputy to Editor, set City to Town 67, choose budget in Tags and click Save';
    expect((await client.call('run', { goal, url, no_replay: true })).reason).toBeUndefined();
    expect(saved(site)).toEqual(['role=Author&deputy=Editor&city=Town+67&tags=winter&tags=budget']);
  });
}

test('a choice that was recorded in a drawn list is a variable', { tag: '@slow' }, async ({
  site,
  client,
  attached,
}) => {
  const start = { url: serve(site, LIBRARIES.Chosen), name: 'Town' };
  const { id } = await recordFlow({ client, context: attached }, start, async ({ page, click }) => {
    await click(page.locator('#city_chosen'));
    await click(page.locator('li', { hasText: /^Town 2$/ }));
    await click(page.getByText('Save'));
    await page.getByText('Saved').waitFor();
  });
  await client.call('run', { goal: '', flow: id, vars: { city: 'Town 3' } });
  expect(saved(site).map((body) => new URLSearchParams(body).get('city'))).toEqual([
    'Town 2',
    'Town 3',
  ]);
});

test('what only stands beside a hidden list is not taken for it', async ({ site, client }) => {
  const hidden = (first) =>
    `<select hidden aria-label=Unseen>${first}<option>Low<option>Urgent</select>`;
  const [chosen, empty] = [hidden('<option>High'), hidden('<option value="">')];
  const url = site.page(`<form><p>${chosen}<a href=/high>High</a><p>${chosen}<button>High</button>
    <p>${chosen}<button type=button>Set to High</button><p>${empty}<input aria-label=Note>
    <p>${empty}<span><input name=other aria-label=Other></span>
    <p>${empty}<button type=button aria-haspopup=menu>More</button></form>`);
  const { rows } = await client.call('open', { url });
  expect(rows.map(({ role }) => role).join(' ')).toBe('link button button textbox textbox button');
});
