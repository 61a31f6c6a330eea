import { expect, test } from '../support/fixtures';
import { button, CONTACT_FORM, checkOutcomes, field, form } from './support/outcomes';

const PROFILE = form(
  field('City', 'city', 'value=Porto') +
    field('Nickname', 'nick', 'value=Pip') +
    field('Note', 'note'),
);

checkOutcomes(
  'an empty variable',
  [
    ['type {VALUE} in Nickname and click Save', ['nick=', 'submit']],
    ['set Nickname to {VALUE} and click Save', ['nick=', 'submit']],
    ['fill in Note with {VALUE}', []],
    ['enter {VALUE} as the note, set City to Faro and click Save', ['city=Faro', 'submit']],
    [
      'update the profile: nickname {VALUE}, city Faro, then click Save',
      ['city=Faro', 'nick=', 'submit'],
    ],
  ].map(([goal, seen]) => ({
    goal,
    seen,
    page: PROFILE,
    options: { vars: { VALUE: '' } },
    ends: 'either',
  })),
);

checkOutcomes(
  'the old value is not typed',
  [
    ['set City to Lisbon instead of Porto', ['city=Lisbon']],
    ['set City to Lisbon rather than Porto and click Save', ['city=Lisbon', 'submit']],
    ['change City from Porto to Lisbon', ['city=Lisbon']],
    ['set City to Lisbon, not Porto', ['city=Lisbon']],
    ['type Lisbon instead of Porto in City', ['city=Lisbon']],
    ['set Note to "tea instead of coffee"', ['note=tea instead of coffee']],
  ].map(([goal, seen]) => ({ goal, seen, page: PROFILE })),
);

checkOutcomes('a value that leaves a choice open', [
  { goal: 'set City to Lisbon or Faro', page: PROFILE, seen: [], ends: 'blocked' },
  {
    goal: 'set City to Lisbon or Faro',
    page: PROFILE,
    script: [['TYPE_TEXT', 'City', 'Lisbon or Faro'], ['DONE']],
    seen: ['city=Lisbon or Faro'],
    ends: 'blocked',
  },
  { goal: 'set Note to Ring or knock', page: PROFILE, seen: ['note=Ring or knock'] },
]);

const CHINESE = form(field('别名', 'alias') + field('性别', 'sex') + field('类别', 'kind'), '保存');

checkOutcomes(
  '别 forbids only as a word of its own',
  [
    ['在别名中输入小明', ['alias=小明']],
    ['别名填写「小明」，然后点击保存', ['alias=小明', 'submit']],
    ['把类别设置为图书，点击保存', ['kind=图书', 'submit']],
    ['在性别中输入女，别点击保存', ['sex=女']],
  ].map(([goal, seen]) => ({ goal, seen, page: CHINESE })),
);

checkOutcomes(
  'politeness inside a value stays',
  [
    [
      'set message to Can you call me please, and submit',
      ['message=Can you call me please', 'submit'],
    ],
    [
      'set name to Ann, message to Can you call me please, and submit',
      ['name=Ann', 'message=Can you call me please', 'submit'],
    ],
    ['type Please ring the bell in Message', ['message=Please ring the bell']],
    ['type Got it thanks in Message and submit', ['message=Got it thanks', 'submit']],
    [
      'fill in Message with Could you kindly resend it, then submit',
      ['message=Could you kindly resend it', 'submit'],
    ],
    ['set Message to Thank you and submit', ['message=Thank you', 'submit']],
    ['please type "Yes please" in Message, thanks', ['message=Yes please']],
    ['could you type Ann in Name please', ['name=Ann']],
  ].map(([goal, seen]) => ({ goal, seen, page: CONTACT_FORM })),
);

const SEARCH = `<form role=search>${field('Search', 'q', 'type=search')}<button>Search</button></form>`;

checkOutcomes('politeness that is all of a value stays', [
  ...[
    ['search for thank you', 'thank you'],
    ['please search for thanks', 'thanks'],
    ['search for thanks, please', 'thanks'],
    ['look up please', 'please'],
    ['search for thank you cards', 'thank you cards'],
    ['search for lamps, thank you', 'lamps'],
  ].map(([goal, query]) => ({ goal, page: SEARCH, seen: [`q=${query}`, 'submit'] })),
  { goal: 'set Name to Thanks, please', page: CONTACT_FORM, seen: ['name=Thanks'] },
  {
    goal: 'choose thank you',
    page: '<label>Card <select name=card><option>Birthday<option>Thank you</select></label>',
    seen: ['card=Thank you'],
  },
  { goal: 'click thanks', page: button('Reply') + button('Thanks'), seen: ['Thanks'] },
  { goal: 'open Thank you', page: button('Welcome') + button('Thank you'), seen: ['Thank you'] },
]);

const BOOKING =
  field('Date', 'date', 'type=date') + field('Time', 'time', 'type=time') + field('Note', 'note');

checkOutcomes(
  'what is no date is not made one',
  [
    'set Time to 25 pm',
    'set Time to 13 am',
    'set Time to 9:75',
    'set Date to 3 mayonnaise 2027',
    'set Date to 9 marching 2027',
    'set Date to Decking 4, 2027',
    'set Date to 31 February 2027',
  ].map((goal) => ({ goal, page: BOOKING, seen: [], ends: 'blocked' })),
);

checkOutcomes('a date', [
  { goal: 'set Time to 5 pm', page: BOOKING, seen: ['time=17:00'] },
  { goal: 'set Date to 3 May 2027', page: BOOKING, seen: ['date=2027-05-03'] },
  { goal: 'set Note to 3 mayonnaise 2027', page: BOOKING, seen: ['note=3 mayonnaise 2027'] },
]);

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at + 1)).join('');
const table = (count) =>
  `<table>${lines(count, (n) => `<tr><td>Parcel ${n}<td>${button('Track', n)}`)}</table>`;
const LINKS = `<ul>${lines(600, (n) => `<li><a href="#${n}" data-log=${n}>Chapter ${n}</a>`)}</ul>`;

checkOutcomes('the last of more rows than a snapshot holds', [
  { goal: 'click the last Track button', page: table(600), seen: ['600'], ends: 'either' },
  { goal: 'click Track in the last row', page: table(600), seen: ['600'], ends: 'either' },
  { goal: 'click the last link', page: LINKS, seen: ['600'], ends: 'either' },
  { goal: 'click the last Track button', page: table(5), seen: ['5'] },
]);

checkOutcomes("a caller's wrong value is not done", [
  {
    goal: 'set Date to 3 mayonnaise 2027',
    page: BOOKING,
    script: [['TYPE_TEXT', 'Date', '2027-05-03'], ['DONE']],
    seen: ['date=2027-05-03'],
    ends: 'blocked',
  },
  {
    goal: 'set Time to 25 pm',
    page: BOOKING,
    script: [['TYPE_TEXT', 'Time', '13:00'], ['DONE']],
    seen: ['time=13:00'],
    ends: 'blocked',
  },
  { goal: 'set Date to 3 May 2027', page: BOOKING, script: [['DONE']], seen: [], ends: 'blocked' },
  {
    goal: 'set Message to Can you call me please, and submit',
    page: CONTACT_FORM,
    script: [['TYPE_TEXT', 'Message', 'Can you call me'], ['CLICK', 'Send message'], ['DONE']],
    seen: ['message=Can you call me', 'submit'],
    ends: 'blocked',
  },
]);

checkOutcomes("a caller's last row on offer is not the last", [
  {
    goal: 'click the last Track button',
    page: table(600).replace(/data-log="(?!600")\d+"/g, 'data-log=earlier'),
    script: [
      ['CLICK', (rows) => rows.findLast((row) => !JSON.stringify(row).includes('Parcel 600'))],
      ['DONE'],
    ],
    seen: ['earlier'],
    ends: 'blocked',
  },
]);

for (const name of ['id', 'type', 'state', 'op', 'role', 'city']) {
  test(`a secret in a variable named ${name} is scrubbed`, async ({ site, client }) => {
    const secret = `tr0ub4dor-${name.length}-${[...name].reverse().join('')}`;
    const url = site.page(field('Note', 'note'));
    const options = {
      url,
      goal: `type {${name}} in Note`,
      vars: { [name]: secret },
      secrets: { KEY: secret },
    };
    const told = [];
    const result = await client.call(
      'run',
      { ...options, decider: 'caller', caller: { escalations: 'program' } },
      (event) => {
        told.push(event);
        void (event.run?.question && client.call('stop', { run_id: event.run.run_id }));
      },
    );
    const asked = told.find(({ run }) => run?.question).run.question;
    expect(asked.payload.inputs.vars).toEqual({ [name]: '{KEY}' });
    expect(JSON.stringify([told, result])).not.toContain(secret);
  });
}
