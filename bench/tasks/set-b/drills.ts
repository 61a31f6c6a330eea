import {
  accordion,
  boxes,
  button,
  dialog,
  does,
  dropdown,
  each,
  feed,
  link,
  list,
  looseField,
  mailbox,
  prose,
  SUBMIT,
  searchPages,
  suggesting,
  table,
  tabs,
  ticks,
} from '../markup';
import { drill, resetting, type TaskSet } from '../task';

export const drills: TaskSet = {
  button: ([a, b]) =>
    resetting(
      drill(
        `Find the button that says ${a} and push it.`,
        `<div>${a} ${b}</div>${each([b, a, `${a}2`], (name) => `<input type="button" value="${name}" ${does(name)}>`)}`,
        [a],
      ),
    ),
  'span-link': (w) =>
    drill(`In the paragraph, click the word "${w[5]}".`, prose(w.slice(0, 12)), [w[5]]),
  'link-not-button': ([a, b]) =>
    drill(`Click the ${a} link.`, button(a, 'button') + link(b) + link(a, 'link'), ['link']),
  boxes: (w) =>
    drill(
      `Tick the boxes for ${w[0]}, ${w[2]}, ${w[3]} and ${w[7]}. Submit when you are done.`,
      boxes(w.slice(0, 9)) + SUBMIT,
      ['Submit'],
      ticks([w[0], w[2], w[3], w[7]]),
    ),
  'boxes-only': ([a, b, c]) =>
    drill(
      `Make sure only ${b} is checked, then submit.`,
      boxes([a, b, c], [a]) + SUBMIT,
      ['Submit'],
      { [a]: 'off', [b]: 'on' },
    ),
  'boxes-except': ([a, b, c]) =>
    drill(
      `Check every box except ${b} and press Submit.`,
      boxes([a, b, c]) + SUBMIT,
      ['Submit'],
      ticks([a, c]),
    ),
  'radio-nth': ([a]) =>
    drill(
      `Check the 3rd radio button and enter "${a}" into the 2nd textbox, then submit.`,
      `${each([1, 2, 3], (n) => `<input type="radio" name="r" value="${n}">`)}<br>${each([1, 2, 3], (n) => `<input name="t${n}">`)}${SUBMIT}`,
      ['Submit'],
      { r: '3', t2: a },
    ),
  'list-then-button': () =>
    drill(
      'Choose 5ft 10in from the dropdown, then click the button labeled "Maybe".',
      list('l', ['5ft 9in', '5ft 10in', '5ft 11in']) +
        button('Yes') +
        button('No') +
        button('Maybe'),
      ['Maybe'],
      { l: '5ft 10in' },
    ),
  text: ([a, b]) =>
    drill(
      `Write ${a} in the box, then click OK.`,
      `<p>${b}</p><input name="t">${button('OK')}`,
      ['OK'],
      { t: a },
    ),
  'password-twice': ([a]) =>
    resetting(
      drill(
        `Set your new password to "${a}", confirm it, and click Continue.`,
        table(
          [],
          [
            ['New password', '<input type="password" name="p">'],
            ['Confirm password', '<input type="password" name="q">'],
          ],
        ) + button('Continue'),
        ['Continue'],
        { p: a, q: a },
      ),
    ),
  datepicker: () =>
    drill(
      'Select 12/09/2016 as the date and hit submit.',
      `Date: <input id="d" name="d" readonly><script>$('#d').datepicker({ defaultDate: '11/01/2016' })</script>${SUBMIT}`,
      ['Submit'],
      { d: '12/09/2016' },
    ),
  login: ([a, b]) =>
    drill(
      `Sign in with the user name ${a} and the password ${b}.`,
      `<input name="u" placeholder="User name"><input name="p" type="password" placeholder="Password">${button('Sign in')}${link('Forgot password?')}`,
      ['Sign in'],
      { u: a, p: b },
    ),
  tab: () =>
    drill(
      'Click on Tab #2.',
      `${tabs({ 'Tab #1': 'one', 'Tab #2': 'two', 'Tab #3': 'three' })}<script>$('#tabs').on('tabsactivate', (_, ui) => did(ui.newTab.text()))</script>`,
      ['Tab #2'],
    ),
  'fold-link': (w) =>
    drill(
      `Expand the sections below, to find and click on the link "${w[5]}".`,
      accordion({
        'Part 1': prose(w.slice(0, 4)),
        'Part 2': prose(w.slice(4, 8)),
        'Part 3': prose(w.slice(8, 12)),
      }),
      [w[5]],
    ),
  'dialog-button': ([a]) =>
    drill('Click the button in the dialog box labeled "Cancel".', dialog(a, ['OK', 'Cancel']), [
      'Cancel',
    ]),
  'dialog-dismiss': ([a]) =>
    drill(
      'Dismiss the popup.',
      `<div style="border:1px solid;padding:9px" class="popup"><span class="close" style="cursor:pointer;float:right" ${does('close')}>×</span>${a}${button('Subscribe')}</div>`,
      ['close'],
    ),
  menu: ([a, b, c]) =>
    drill(
      `Open the "Menu" button, then choose the item labeled "${b}".`,
      dropdown('Menu', [a, b, c]),
      [b],
    ),
  suggest: () =>
    drill(
      'Enter an item that starts with "Ma" and ends with "ta", then press Submit.',
      suggesting('Country', ['Mali', 'Malta', 'Oman']) + SUBMIT,
      ['Submit'],
      { Country: 'Malta' },
    ),
  range: () =>
    drill(
      'Drag the slider to 65, tick the second checkbox, and submit.',
      `<input type="range" name="s">${each([1, 2, 3], (n) => `<input type="checkbox" name="c${n}">`)}${SUBMIT}`,
      ['Submit'],
      { s: '65', c2: 'on' },
    ),
  'read-two': ([a, b, c]) =>
    drill(
      'Fill each field with the matching value from the table and submit.',
      table(
        [],
        [
          ['Town', a],
          ['Pet', b],
          ['Team', c],
        ],
      ) +
        looseField('Pet:') +
        looseField('Town:') +
        SUBMIT,
      ['Submit'],
      { 'Pet:': b, 'Town:': a },
    ),
  'copy-nth': ([a, b, c]) =>
    drill(
      'Copy the text from the 2nd text area and paste it into the text input, then press Submit.',
      `${each([a, b, c], (text) => `<textarea>${text}</textarea>`)}<input name="t">${SUBMIT}`,
      ['Submit'],
      { t: b },
    ),
  results: (w) =>
    drill(`Search for ${w[10]} and open the second result.`, searchPages(w.slice(0, 9)), [w[1]], {
      q: w[10],
    }),
  'mail-reply': (w) =>
    drill(
      `Find the email by ${w[2]} and reply to them with the text "See you then".`,
      mailbox(w.slice(0, 4)),
      [`reply ${w[2]}`],
      { reply2: 'See you then' },
    ),
  'mail-archive': (w) =>
    drill(`Archive the message from ${w[3]}.`, mailbox(w.slice(0, 4)), [`archive ${w[3]}`]),
  feed: (w) => drill(`Repost what @${w[0]} wrote.`, feed(w.slice(0, 3)), [`repost ${w[0]}`]),
  drag: ([a, b]) =>
    drill(
      `Drag ${a} onto the Basket.`,
      `${each([a, b], (name) => `<div draggable="true" ondragstart="window.held = '${name}'">${name}</div>`)}<div style="height:60px;border:1px solid" ondragover="event.preventDefault()" ondrop="did(held)">Basket</div>`,
      [a],
    ),
  colour: () =>
    drill(
      'Click on the blue square.',
      each(
        ['red', 'blue', 'yellow'],
        (name) =>
          `<div style="width:40px;height:40px;cursor:pointer;background:${name}" ${does(name)}></div>`,
      ),
      ['blue'],
    ),
};
