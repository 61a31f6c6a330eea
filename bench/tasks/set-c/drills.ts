import * as ui from '../markup';
import { drill, resetting, type TaskSet } from '../task';

export const drills: TaskSet = {
  button: ([a, b]) =>
    drill(
      `Hit the button marked '${a}'.`,
      `<center>${ui.button(b)}${ui.button(`not ${a}`)}${ui.button(a)}</center>`,
      [a],
    ),
  'button-plain': () => resetting(drill('Click the button.', ui.button('Go on!'), ['Go on!'])),
  'span-link': (w) =>
    resetting(
      drill(`There is a link called "${w[7]}" in the text. Click it.`, ui.prose(w.slice(0, 12)), [
        w[7],
      ]),
    ),
  boxes: (w) =>
    drill(
      `Check ${w[1]} and ${w[4]}, then click the Done button.`,
      `${ui.each(w.slice(0, 6), (name) => `<input type="checkbox" name="${name}"> ${name}<br>`)}${ui.button('Done')}`,
      ['Done'],
      ui.ticks([w[1], w[4]]),
    ),
  'boxes-clear': ([a, b, c]) =>
    drill(
      'Uncheck all the boxes and press Submit.',
      ui.boxes([a, b, c], [a, c]) + ui.SUBMIT,
      ['Submit'],
      { [a]: 'off', [c]: 'off' },
    ),
  'boxes-none': (w) =>
    drill('Leave every box empty and just submit the form.', ui.boxes(w.slice(0, 3)) + ui.SUBMIT, [
      'Submit',
    ]),
  radio: ([a, b, c]) =>
    drill(
      `Mark the option "${c}" and confirm with OK.`,
      ui.radios('r', [a, b, c]) + ui.button('OK'),
      ['OK'],
      { r: c },
    ),
  lists: ([a, b, c, d]) =>
    drill(
      `Set Size to ${b} and Finish to ${d}, then click Apply.`,
      ui.table(
        [],
        [
          ['Size', ui.list('s', [a, b])],
          ['Finish', ui.list('f', [c, d])],
        ],
      ) + ui.button('Apply'),
      ['Apply'],
      { s: b, f: d },
    ),
  'multi-list': ([a, b, c, d]) =>
    resetting(
      drill(
        `Highlight ${a} and ${c} in the list box, then submit.`,
        ui.list('l', [a, b, c, d], 'multiple') + ui.SUBMIT,
        ['Submit'],
        { l: `${a},${c}` },
      ),
    ),
  text: ([a, b]) =>
    drill(
      `Type the phrase "${a} and ${b}" in the input below and submit it.`,
      `<input name="t"><input type="submit" ${ui.does('Submit')}>`,
      ['Submit'],
      { t: `${a} and ${b}` },
    ),
  'password-twice': ([a]) =>
    drill(
      `Type the password ${a} twice and click Save.`,
      ui.field('Password', 'type=password') +
        ui.field('Repeat', 'type=password') +
        ui.button('Save'),
      ['Save'],
      { Password: a, Repeat: a },
    ),
  'date-time': () =>
    drill(
      'Set the date to 5 June 2027 and the time to 09:15, then press Book.',
      ui.field('Date', 'type=date') + ui.field('Time', 'type=time') + ui.button('Book'),
      ['Book'],
      { Date: '2027-06-05', Time: '09:15' },
    ),
  login: ([a, b]) =>
    resetting(
      drill(
        `Log in using "${a}" as the username and "${b}" as the password.`,
        ui.table(
          [],
          [
            ['<b>User</b>', '<input name="u">'],
            ['<b>Password</b>', '<input type="password" name="p">'],
          ],
        ) + ui.button('Log in'),
        ['Log in'],
        { u: a, p: b },
      ),
    ),
  focus: () =>
    drill(
      'Give focus to the last text field.',
      ui.each([1, 2, 3], (n) => `<input onfocus="did('${n}')"><br>`),
      ['3'],
    ),
  'tab-link': (w) =>
    drill(
      `The link "${w[5]}" is in one of the tabs. Find it and click it.`,
      ui.tabs({ North: ui.prose(w.slice(0, 4)), South: ui.prose(w.slice(4, 8)) }),
      [w[5]],
    ),
  details: ([a, b]) =>
    drill(
      `Open the Advanced section, tick ${b} and click Submit.`,
      `<details><summary>Basic</summary>${ui.boxes([a])}</details><details><summary>Advanced</summary>${ui.boxes([b])}</details>${ui.SUBMIT}`,
      ['Submit'],
      ui.ticks([b]),
    ),
  dialog: ([a]) => drill('Close the notice window.', ui.dialog(a, ['Learn more']), ['close']),
  menu: ([a, b, c, d]) =>
    drill(`In the menu, go to ${a} and then pick ${c}.`, ui.nestedMenu({ [a]: [b, c], [d]: [] }), [
      c,
    ]),
  tree: ([a, b, c, d]) =>
    drill(`Open the folder ${c} and select the file ${d}.`, ui.tree({ [a]: [b], [c]: [d] }), [d]),
  suggest: () =>
    drill(
      'Type "Ne" in the City box, pick New Delhi from the suggestions and submit.',
      ui.suggesting('City', ['Newark', 'New Delhi', 'Oslo']) + ui.SUBMIT,
      ['Submit'],
      { City: 'New Delhi' },
    ),
  slider: () =>
    drill(
      'Move the slider until it reads 14, then click Submit.',
      ui.slider(5, 20, 9) + ui.SUBMIT,
      ['Submit'],
      { slider: '14' },
    ),
  number: () =>
    drill(
      'Set the quantity to 6 and click Update.',
      ui.looseField('Quantity', 'type=number value=1') + ui.button('Update'),
      ['Update'],
      { Quantity: '6' },
    ),
  'read-table': ([a, b, c, d]) =>
    drill(
      `Look up the city of ${c} in the table, type it in the box and press Submit.`,
      `${ui.table(
        ['Name', 'City'],
        [
          [a, b],
          [c, d],
        ],
      )}${ui.ANSWER_FORM}`,
      ['Submit'],
      { t: d },
    ),
  copy: ([a]) =>
    drill(
      'Copy the code shown below into the Code field and submit.',
      `<p>Code: <tt>${a}</tt></p>${ui.field('Code')}${ui.SUBMIT}`,
      ['Submit'],
      { Code: a },
    ),
  results: (w) =>
    drill(
      `Search for "${w[10]}", then click the result named "${w[7]}".`,
      ui.searchPages(w.slice(0, 9)),
      [w[7]],
      { q: w[10] },
    ),
  'mail-forward': (w) =>
    drill(
      `Forward the email from ${w[1]} to ${w[6]}.`,
      ui.mailbox(w.slice(0, 3)),
      [`forward ${w[1]}`],
      { to1: w[6] },
    ),
  'mail-star': (w) => drill(`Star ${w[2]}'s email.`, ui.mailbox(w.slice(0, 4)), [`star ${w[2]}`]),
  feed: (w) =>
    drill(`Click the reply icon on the post by @${w[1]}.`, ui.feed(w.slice(0, 4)), [
      `reply ${w[1]}`,
    ]),
  reorder: ([a, b, c]) =>
    drill(
      `Drag ${c} to the top of the list and press Submit.`,
      ui.sortable([a, b, c]) + ui.SUBMIT,
      ['Submit'],
      { order: `${c}\n${a}\n${b}` },
    ),
};
