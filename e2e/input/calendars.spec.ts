import { addMonths, format } from 'date-fns';
import { expect, test } from '../support/fixtures';
import { JQUERY, pageWith } from './support/libraries';

const SOON = addMonths(new Date().setDate(4), 3);
const LONG_AGO = new Date(1985, 2, 17);
const MONTHS = Array.from({ length: 12 }, (_, month) => format(new Date(2000, month), 'MMMM'));
const FORM = `<!doctype html><h1>Edit recipe Stew</h1><p>Orders since March 2020<form method=post action=/save>
  <label>Model year <input name=year value=${new Date().getFullYear()}></label>
  <p><label for=due>Due date</label><input id=due name=due><p><button>Save</button></form>`;

const FLATPICKR = [
  ['flatpickr/dist/flatpickr.js', 'flatpickr/dist/flatpickr.css'],
  'flatpickr(due)',
];
const BOOTSTRAP = [
  [
    JQUERY,
    'bootstrap-datepicker/dist/js/bootstrap-datepicker.js',
    'bootstrap-datepicker/dist/css/bootstrap-datepicker.standalone.css',
  ],
  '$(due).datepicker()',
];
const DAY_FIRST = [
  BOOTSTRAP[0],
  `$(due).datepicker({ format: 'dd/mm/yyyy', autoclose: true });
  due.onclick = () => { due.ariaLabel = 'Use the arrow keys to pick a date' }`,
];
const UNPRESSED = [[], "due.onclick = () => document.body.append('May 2021')"];
const AIR = [
  ['air-datepicker/air-datepicker.js', 'air-datepicker/air-datepicker.css'],
  `new AirDatepicker(due, { locale: { months: ${JSON.stringify(MONTHS)}, dateFormat: 'yyyy-MM-dd' } })`,
];

/** Each ends with the format in which the day is posted, unless nothing may be. */
const CASES = [
  ['a calendar whose heading is two fields', FLATPICKR, SOON, 'yyyy-MM-dd'],
  ['a calendar, by its field for the year', FLATPICKR, LONG_AGO, 'yyyy-MM-dd'],
  ['a calendar that would misread typed words', BOOTSTRAP, SOON, 'MM/dd/yyyy'],
  ['a far calendar, in the format that it shows', BOOTSTRAP, LONG_AGO, 'MM/dd/yyyy'],
  ['a far calendar that puts the day first', DAY_FIRST, new Date(1985, 2, 4), 'dd/MM/yyyy'],
  ['a calendar whose days cannot be pressed', UNPRESSED, SOON],
  ['a calendar whose arrows have no names', AIR, SOON, 'yyyy-MM-dd'],
  ['a field with no calendar', [[], ''], SOON, 'd MMMM yyyy'],
];

for (const [what, [files, setUp], day, pattern] of CASES) {
  test(`a date is ${pattern ? 'set' : 'not saved'} in ${what}`, { tag: '@slow' }, async ({
    site,
    client,
  }) => {
    const goal = `change the due date of Stew to ${format(day, 'd MMMM yyyy')}`;
    const { status } = await client.call('run', { goal, url: pageWith(site, FORM, files, setUp) });
    const posted = { year: `${new Date().getFullYear()}`, due: pattern && format(day, pattern) };
    expect([status, site.requestsTo('/save').map(({ form }) => form)]).toEqual(
      pattern ? ['done', [posted]] : ['blocked', []],
    );
  });
}
