import { readFileSync } from 'node:fs';
import { bundle } from '../input/support/bundle';
import { expect, test } from '../support/fixtures';
import { type Hands, recordFlow } from './support/recording';

const SAVE = `<p style="margin-top:320px"><button onclick="fetch('/save', {method: 'POST', body: state()}).then(() => this.after('Stored'))">Save</button>`;
const library = (path) => readFileSync(new URL(`../node_modules/${path}`, import.meta.url), 'utf8');
const withJQuery = (
  setUp,
  attributes = '',
) => `<style>${library('jquery-ui/dist/themes/base/jquery-ui.css')}</style>
  <label>City <input ${attributes}></label><script src=/jquery.js></script>
  <script>$('input').${setUp}; state = () => $('input').val()</script>`;
const AUTOCOMPLETE = withJQuery("autocomplete({source: ['Lisbon', 'Porto', 'Zagreb']})");
const PICKER = "datepicker({dateFormat: 'yy-mm-dd', defaultDate: '2027-03-01'})";

const option = ({ page }: Hands) => page.getByRole('option', { name: 'Porto' });
const field = ({ page }: Hands) => page.locator('input:visible, [role=combobox]').first();

const byMouse = async (hands: Hands) => {
  await hands.click(field(hands));
  await hands.click(option(hands));
};
const byTyping = async (hands: Hands) => {
  await hands.type(field(hands), 'Por');
  await hands.click(hands.page.getByText('Porto', { exact: true }).first());
};
const byKeys = async (hands: Hands) => {
  await hands.type(field(hands), 'Por');
  await hands.page.getByText('Porto', { exact: true }).first().waitFor();
  await hands.page.keyboard.press('ArrowDown');
  await hands.page.keyboard.press('Enter');
};
const byCalendar = async (hands: Hands) => {
  await hands.click(field(hands));
  await hands.click(hands.page.getByTitle('Next'));
  await hands.click(hands.page.getByText('17', { exact: true }));
};
const byWriting = (hands: Hands) => hands.type(hands.page.getByLabel('Editor'), 'One\nTwo');

const twoByMouse = async (hands: Hands) => {
  await byMouse(hands);
  await hands.click(field(hands));
  await hands.click(hands.page.getByRole('option', { name: 'Lisbon' }));
};

const CITY = ['Porto', 'Zagreb'];
const DAY = ['2027-04-17', '2027-06-02'];
const TEXT = ['One\nTwo', 'Three\nFour'];
const CASES = [
  ...[
    'react-select',
    'MUI Autocomplete',
    'multiple react-select',
    'multiple MUI Autocomplete',
  ].flatMap((widget) =>
    [byMouse, byTyping, byKeys].map((show) => ({
      widget,
      script: 'react-widgets.js',
      show,
      values: CITY,
    })),
  ),
  { widget: 'Radix Select', script: 'react-widgets.js', show: byMouse, values: CITY },
  ...['plain Lexical', 'rich Lexical', 'Quill', 'CodeMirror'].map((widget) => ({
    widget,
    script: 'editors.js',
    show: byWriting,
    values: TEXT,
  })),
  ...[byTyping, byKeys].map((show) => ({
    widget: 'jQuery autocomplete',
    html: AUTOCOMPLETE,
    show,
    values: CITY,
  })),
  { widget: 'jQuery date picker', html: withJQuery(PICKER), show: byCalendar, values: DAY },
  {
    widget: 'read-only date picker',
    html: withJQuery(PICKER, 'readonly'),
    show: byCalendar,
    values: DAY,
  },
];

for (const widget of ['multiple react-select', 'multiple MUI Autocomplete']) {
  test(`a second choice in a ${widget} does not replace the first`, async ({
    site,
    client,
    attached,
  }) => {
    site.serve({
      '/': `<div id=root data-widget="${widget}"></div><script src=/widget.js></script>`,
      '/widget.js': await bundle('react-widgets.js'),
    });
    const start = { url: site.url(), name: 'Widget' };
    const { id } = await recordFlow({ client, context: attached }, start, twoByMouse);
    expect(Object.values((await client.call('flow', { id })).vars)).toEqual(['Porto', 'Lisbon']);
  });
}

for (const { widget, script, html, show, values } of CASES) {
  test(`${widget} ${show.name} is one step with one variable`, async ({
    site,
    client,
    attached,
  }) => {
    site.serve({
      '/':
        (html ?? `<div id=root data-widget="${widget}"></div><script src=/widget.js></script>`) +
        SAVE,
      '/widget.js': script ? await bundle(script) : '',
      '/jquery.js': library('jquery/dist/jquery.js') + library('jquery-ui/dist/jquery-ui.js'),
      '/save': 'ok',
    });
    const start = { url: site.url(), name: 'Widget' };
    const { id } = await recordFlow({ client, context: attached }, start, async (hands) => {
      await show(hands);
      await hands.click(hands.page.getByText('Save'));
      await hands.page.getByText('Stored').waitFor();
    });
    const { vars, steps } = await client.call('flow', { id });
    expect([Object.values(vars), steps.length], JSON.stringify(steps)).toEqual([[values[0]], 2]);
    const result = await client.call('run', {
      goal: '',
      flow: id,
      vars: { [Object.keys(vars)[0]]: values[1] },
    });
    expect(result.reason).toBeUndefined();
    expect(site.requestsTo('/save').map(({ body }) => body)).toEqual(values);
  });
}
