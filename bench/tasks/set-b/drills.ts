import * as ui from '../markup';
import { drill, resetting, type TaskSet } from '../task';

export const drills: TaskSet = {
  button: ([a, b]) =>
    resetting(
      drill(
        `Find the button that says ${a} and push it.`,
        `<div>${a} ${b}</div>${ui.each([b, a, `${a}2`], (name) => `<input type="button" value="${name}" ${ui.does(name)}>`)}`,
        [a],
      ),
    ),
  'span-link': (w) =>
    drill(`In the paragraph, click the word "${w[5]}".`, ui.prose(w.slice(0, 12)), [w[5]]),
  'link-not-button': ([a, b]) =>
    drill(`Click the ${a} link.`, ui.button(a, 'button') + ui.link(b) + ui.link(a, 'link'), [
      'link',
    ]),
  boxes: (w) =>
    drill(
      `Tick the boxes for ${w[0]}, ${w[2]}, ${w[3]} and ${w[7]}. Submit when you are done.`,
      ui.boxes(w.slice(0, 9)) + ui.SUBMIT,
      ['Submit'],
      ui.ticks([w[0], w[2], w[3], w[7]]),
    ),
  'boxes-only': ([a, b, c]) =>
    drill(
      `Make sure only ${b} is checked, then submit.`,
      ui.boxes([a, b, c], [a]) + ui.SUBMIT,
      ['Submit'],
      { [a]: 'off', [b]: 'on' },
    ),
  'boxes-except': ([a, b, c]) =>
    drill(
      `Check every box except ${b} and press Submit.`,
      ui.boxes([a, b, c]) + ui.SUBMIT,
      ['Submit'],
      ui.ticks([a, c]),
    ),
  'radio-nth': ([a]) =>
    drill(
      `Check the 3rd radio button and enter "${a}" into the 2nd textbox, then submit.`,
      `${ui.each([1, 2, 3], (n) => `<input type="radio" name="r" value="${n}">`)}<br>${ui.each([1, 2, 3], (n) => `<input name="t${n}">`)}${ui.SUBMIT}`,
      ['Submit'],
      { r: '3', t2: a },
    ),
  'list-then-button': () =>
    drill(
      'Choose 5ft 10in from the dropdown, then click the button labeled "Maybe".',
      ui.list('l', ['5ft 9in', '5ft 10in', '5ft 11in']) +
        ui.button('Yes') +
        ui.button('No') +
        ui.button('Maybe'),
      ['Maybe'],
      { l: '5ft 10in' },
    ),
  text: ([a, b]) =>
    drill(
      `Write ${a} in the box, then click OK.`,
      `<p>${b}</p><input name="t">${ui.button('OK')}`,
      ['OK'],
      { t: a },
    ),
  'password-twice': ([a]) =>
    resetting(
      drill(
        `Set your new password to "${a}", confirm it, and click Continue.`,
        ui.table(
          [],
          [
            ['New password', '<input type="password" name="p">'],
            ['Confirm password', '<input type="password" name="q">'],
          ],
        ) + ui.button('Continue'),
        ['Continue'],
        { p: a, q: a },
      ),
    ),
  datepicker: () =>
    drill(
      'Select 12/09/2016 as the date and hit submit.',
      `Date: <input id="d" name="d" readonly><script>$('#d').datepicker({ defaultDate: '11/01/2016' })</script>${ui.SUBMIT}`,
      ['Submit'],
      { d: '12/09/2016' },
    ),
  login: ([a, b]) =>
    drill(
      `Sign in with the user name ${a} and the password ${b}.`,
      `<input name="u" placeholder="User name"><input name="p" type="password" placeholder="Password">${ui.button('Sign in')}${ui.link('Forgot password?')}`,
      ['Sign in'],
      { u: a, p: b },
    ),
  tab: () =>
    drill(
      'Click on Tab #2.',
      `${ui.tabs({ 'Tab #1': 'one', 'Tab #2': 'two', 'Tab #3': 'three' })}<script>$('#tabs').on('tabsactivate', (_, ui) => did(ui.newTab.text()))</script>`,
      ['Tab #2'],
    ),
  'fold-link': (w) =>
    drill(
      `Expand the sections below, to find and click on the link "${w[5]}".`,
      ui.accordion({
        'Part 1': ui.prose(w.slice(0, 4)),
        'Part 2': ui.prose(w.slice(4, 8)),
        'Part 3': ui.prose(w.slice(8, 12)),
      }),
      [w[5]],
    ),
  'dialog-button': ([a]) =>
    drill('Click the button in the dialog box labeled "Cancel".', ui.dialog(a, ['OK', 'Cancel']), [
      'Cancel',
    ]),
  'dialog-dismiss': ([a]) =>
    drill(
      'Dismiss the popup.',
      `<div style="border:1px solid;padding:9px" class="popup"><span class="close" style="cursor:pointer;float:right" ${ui.does('close')}>×</span>${a}${ui.button('Subscribe')}</div>`,
      ['close'],
    ),
  menu: ([a, b, c]) =>
    drill(
      `Open the "Menu" button, then choose the item labeled "${b}".`,
      ui.dropdown('Menu', [a, b, c]),
      [b],
    ),
  suggest: () =>
    drill(
      'Enter an item that starts with "Ma" and ends with "ta", then press Submit.',
      ui.suggesting('Country', ['Mali', 'Malta', 'Oman']) + ui.SUBMIT,
      ['Submit'],
      { Country: 'Malta' },
    ),
  range: () =>
    drill(
      'Drag the slider to 65, tick the second checkbox, and submit.',
      `<input type="range" name="s">${ui.each([1, 2, 3], (n) => `<input type="checkbox" name="c${n}">`)}${ui.SUBMIT}`,
      ['Submit'],
      { s: '65', c2: 'on' },
    ),
  'read-two': ([a, b, c]) =>
    drill(
      'Fill each field with the matching value from the table and submit.',
      ui.table(
        [],
        [
          ['Town', a],
          ['Pet', b],
          ['Team', c],
        ],
      ) +
        ui.looseField('Pet:') +
        ui.looseField('Town:') +
        ui.SUBMIT,
      ['Submit'],
      { 'Pet:': b, 'Town:': a },
    ),
  'copy-nth': ([a, b, c]) =>
    drill(
      'Copy the text from the 2nd text area and paste it into the text input, then press Submit.',
      `${ui.each([a, b, c], (text) => `<textarea>${text}</textarea>`)}${ui.ANSWER_FORM}`,
      ['Submit'],
      { t: b },
    ),
  results: (w) =>
    drill(
      `Search for ${w[10]} and open the second result.`,
      ui.searchPages(w.slice(0, 9)),
      [w[1]],
      {
        q: w[10],
      },
    ),
  'mail-reply': (w) =>
    drill(
      `Find the email by ${w[2]} and reply to them with the text "See you then".`,
      ui.mailbox(w.slice(0, 4)),
      [`reply ${w[2]}`],
      { reply2: 'See you then' },
    ),
  'mail-archive': (w) =>
    drill(`Archive the message from ${w[3]}.`, ui.mailbox(w.slice(0, 4)), [`archive ${w[3]}`]),
  feed: (w) => drill(`Repost what @${w[0]} wrote.`, ui.feed(w.slice(0, 3)), [`repost ${w[0]}`]),
  drag: ([a, b]) =>
    drill(
      `Drag ${a} onto the Basket.`,
      `${ui.each([a, b], (name) => `<div draggable="true" ondragstart="window.held = '${name}'">${name}</div>`)}<div style="height:60px;border:1px solid" ondragover="event.preventDefault()" ondrop="did(held)">Basket</div>`,
      [a],
    ),
  colour: () =>
    drill(
      'Click on the blue square.',
      ui.each(
        ['red', 'blue', 'yellow'],
        (name) =>
          `<div style="width:40px;height:40px;cursor:pointer;background:${name}" ${ui.does(name)}></div>`,
      ),
      ['blue'],
    ),
};
