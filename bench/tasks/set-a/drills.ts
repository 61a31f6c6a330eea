import * as ui from '../markup';
import { drill, resetting, type TaskSet } from '../task';

export const drills: TaskSet = {
  button: ([a, b]) =>
    drill(
      `Click on the "${a}" button.`,
      `${ui.button(`${a}s`)}${ui.button(b)}<input>${ui.button(a)}${ui.button(`${a} ${b}`)}`,
      [a],
    ),
  'button-case': () =>
    drill(
      'Press the button labelled "ok".',
      ui.button('Ok') + ui.button('okay') + ui.button('ok') + ui.button('no'),
      ['ok'],
    ),
  'span-link': (w) => drill(`Follow the link "${w[3]}".`, ui.prose(w.slice(0, 10)), [w[3]]),
  boxes: ([a, b, c, d, e]) =>
    drill(
      `Select ${a}, ${c}, ${e} and click Submit.`,
      ui.boxes([a, b, c, d, e]) + ui.SUBMIT,
      ['Submit'],
      ui.ticks([a, c, e]),
    ),
  'boxes-none': (w) =>
    drill('Select nothing and click Submit.', ui.boxes(w.slice(0, 4)) + ui.SUBMIT, ['Submit']),
  radio: ([a, b, c]) =>
    resetting(
      drill(`Pick ${b} and then hit Submit.`, ui.radios('r', [a, b, c]) + ui.SUBMIT, ['Submit'], {
        r: b,
      }),
    ),
  list: ([a, b, c]) =>
    drill(
      `Choose ${c} from the list and click Submit.`,
      ui.list('l', [a, b, c]) + ui.SUBMIT,
      ['Submit'],
      { l: c },
    ),
  'multi-list': ([a, b, c, d]) =>
    drill(
      `Select ${b}, ${d} from the scrolling list and press Submit.`,
      ui.list('l', [a, b, c, d], 'multiple') + ui.SUBMIT,
      ['Submit'],
      { l: `${b},${d}` },
    ),
  text: ([a]) =>
    resetting(
      drill(`Enter "${a}" into the text field and press Submit.`, ui.ANSWER_FORM, ['Submit'], {
        t: a,
      }),
    ),
  'password-twice': ([a]) =>
    drill(
      `Put the password "${a}" into both text fields and press submit.`,
      ui.looseField('Password', 'type=password') +
        ui.looseField('Verify password', 'type=password') +
        ui.SUBMIT,
      ['Submit'],
      { Password: a, 'Verify password': a },
    ),
  date: () =>
    drill(
      'Enter 03/14/2021 as the date and hit submit.',
      `<input type="date" name="d">${ui.SUBMIT}`,
      ['Submit'],
      { d: '2021-03-14' },
    ),
  time: () =>
    drill(
      'Enter 4:35 PM as the time and press submit.',
      `<input type="time" name="t">${ui.SUBMIT}`,
      ['Submit'],
      { t: '16:35' },
    ),
  login: ([a, b]) =>
    drill(
      `Enter the username "${a}" and the password "${b}" into the text fields and press login.`,
      ui.looseField('Username') + ui.looseField('Password', 'type=password') + ui.button('Login'),
      ['Login'],
      { Username: a, Password: b },
    ),
  focus: () => drill('Focus into the textbox.', `<input onfocus="did('focus')">`, ['focus']),
  'focus-nth': () =>
    drill(
      'Put the cursor in the 2nd input box.',
      ui.each([1, 2, 3], (n) => `<input onfocus="did('${n}')"><br>`),
      ['2'],
    ),
  'tab-link': (w) =>
    drill(
      `Switch between the tabs to find and click on the link "${w[9]}".`,
      ui.tabs({
        'Tab #1': ui.prose(w.slice(0, 4)),
        'Tab #2': ui.prose(w.slice(4, 8)),
        'Tab #3': ui.prose(w.slice(8, 12)),
      }),
      [w[9]],
    ),
  fold: (w) =>
    drill(
      'Expand the section below and click submit.',
      ui.accordion({ 'Section #7': w[0] }) +
        `<button onclick="did($('.ui-state-active').length ? 'open' : 'shut')">Submit</button>`,
      ['open'],
    ),
  'dialog-x': (w) =>
    drill('Close the dialog box by clicking the "x".', ui.dialog(w.slice(0, 5).join(' ')), [
      'close',
    ]),
  menu: ([a, b, c, d, e]) =>
    drill(`Select ${b}>${d}`, ui.nestedMenu({ [a]: [], [b]: [c, d], [e]: [] }), [d]),
  tree: ([a, b, c, d, e]) =>
    drill(
      `Look through the folders and click on the file named "${e}".`,
      ui.tree({ [a]: [b], [c]: [d, e] }),
      [e],
    ),
  suggest: () =>
    drill(
      'Enter an item that starts with "Por" and submit.',
      ui.suggesting('Tags', ['Poland', 'Portugal', 'Peru']) + ui.SUBMIT,
      ['Submit'],
      { Tags: 'Portugal' },
    ),
  slider: () =>
    drill('Select 7 with the slider and hit Submit.', ui.slider(0, 12, 2) + ui.SUBMIT, ['Submit'], {
      slider: '7',
    }),
  spinner: () =>
    drill(
      'Select -3 with the spinner and hit Submit.',
      `<label for="s">Value:</label><input id="s" name="s" value="0"><script>$('#s').spinner()</script>${ui.SUBMIT}`,
      ['Submit'],
      { s: '-3' },
    ),
  'read-table': ([a, b, c]) =>
    drill(
      'Enter the value of Colour into the text field and press Submit.',
      `${ui.table(
        [],
        [
          ['Name', a],
          ['Colour', b],
          ['Town', c],
        ],
      )}${ui.ANSWER_FORM}`,
      ['Submit'],
      { t: b },
    ),
  copy: ([a, b]) =>
    drill(
      'Copy the text in the textarea below, paste it into the textbox and press Submit.',
      `<textarea>${a} ${b}</textarea>${ui.ANSWER_FORM}`,
      ['Submit'],
      { t: `${a} ${b}` },
    ),
  results: (w) =>
    drill(
      `Use the textbox to enter "${w[10]}" and press "Search", then find and click the 5th search result.`,
      ui.searchPages(w.slice(0, 9)),
      [w[4]],
      { q: w[10] },
    ),
  'mail-star': (w) =>
    drill(
      `Find the email by ${w[1]} and click the star icon to mark it.`,
      ui.mailbox(w.slice(0, 4)),
      [`star ${w[1]}`],
    ),
  'feed-like': (w) =>
    drill(`For the user @${w[2]}, click on the "Like" button.`, ui.feed(w.slice(0, 4)), [
      `like ${w[2]}`,
    ]),
};
