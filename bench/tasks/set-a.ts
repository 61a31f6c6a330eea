import {
  accordion,
  area,
  boxes,
  button,
  dialog,
  dropdown,
  each,
  failing,
  feed,
  field,
  list,
  looseField,
  mailbox,
  menu,
  nestedMenu,
  prose,
  radios,
  SUBMIT,
  searchPages,
  slider,
  sortable,
  suggesting,
  table,
  tabs,
  ticks,
  toggle,
  tree,
} from './markup';
import { beyond, drill, errand, impossible, resetting, type TaskSet } from './task';

export const setA: TaskSet = {
  button: ([a, b]) =>
    drill(
      `Click on the "${a}" button.`,
      `${button(`${a}s`)}${button(b)}<input>${button(a)}${button(`${a} ${b}`)}`,
      [a],
    ),
  'button-case': () =>
    drill(
      'Press the button labelled "ok".',
      button('Ok') + button('okay') + button('ok') + button('no'),
      ['ok'],
    ),
  'span-link': (w) => drill(`Follow the link "${w[3]}".`, prose(w.slice(0, 10)), [w[3]]),
  boxes: ([a, b, c, d, e]) =>
    drill(
      `Select ${a}, ${c}, ${e} and click Submit.`,
      boxes([a, b, c, d, e]) + SUBMIT,
      ['Submit'],
      ticks([a, c, e]),
    ),
  'boxes-none': (w) =>
    drill('Select nothing and click Submit.', boxes(w.slice(0, 4)) + SUBMIT, ['Submit']),
  radio: ([a, b, c]) =>
    resetting(
      drill(`Pick ${b} and then hit Submit.`, radios('r', [a, b, c]) + SUBMIT, ['Submit'], {
        r: b,
      }),
    ),
  list: ([a, b, c]) =>
    drill(
      `Choose ${c} from the list and click Submit.`,
      list('l', [a, b, c]) + SUBMIT,
      ['Submit'],
      { l: c },
    ),
  'multi-list': ([a, b, c, d]) =>
    drill(
      `Select ${b}, ${d} from the scrolling list and press Submit.`,
      list('l', [a, b, c, d], 'multiple') + SUBMIT,
      ['Submit'],
      { l: `${b},${d}` },
    ),
  text: ([a]) =>
    resetting(
      drill(
        `Enter "${a}" into the text field and press Submit.`,
        `<input name="t">${SUBMIT}`,
        ['Submit'],
        { t: a },
      ),
    ),
  'password-twice': ([a]) =>
    drill(
      `Put the password "${a}" into both text fields and press submit.`,
      looseField('Password', 'type=password') +
        looseField('Verify password', 'type=password') +
        SUBMIT,
      ['Submit'],
      { Password: a, 'Verify password': a },
    ),
  date: () =>
    drill(
      'Enter 03/14/2021 as the date and hit submit.',
      `<input type="date" name="d">${SUBMIT}`,
      ['Submit'],
      { d: '2021-03-14' },
    ),
  time: () =>
    drill(
      'Enter 4:35 PM as the time and press submit.',
      `<input type="time" name="t">${SUBMIT}`,
      ['Submit'],
      { t: '16:35' },
    ),
  login: ([a, b]) =>
    drill(
      `Enter the username "${a}" and the password "${b}" into the text fields and press login.`,
      looseField('Username') + looseField('Password', 'type=password') + button('Login'),
      ['Login'],
      { Username: a, Password: b },
    ),
  focus: () => drill('Focus into the textbox.', `<input onfocus="did('focus')">`, ['focus']),
  'focus-nth': () =>
    drill(
      'Put the cursor in the 2nd input box.',
      each([1, 2, 3], (n) => `<input onfocus="did('${n}')"><br>`),
      ['2'],
    ),
  'tab-link': (w) =>
    drill(
      `Switch between the tabs to find and click on the link "${w[9]}".`,
      tabs({
        'Tab #1': prose(w.slice(0, 4)),
        'Tab #2': prose(w.slice(4, 8)),
        'Tab #3': prose(w.slice(8, 12)),
      }),
      [w[9]],
    ),
  fold: (w) =>
    drill(
      'Expand the section below and click submit.',
      accordion({ 'Section #7': w[0] }) +
        `<button onclick="did($('.ui-state-active').length ? 'open' : 'shut')">Submit</button>`,
      ['open'],
    ),
  'dialog-x': (w) =>
    drill('Close the dialog box by clicking the "x".', dialog(w.slice(0, 5).join(' ')), ['close']),
  menu: ([a, b, c, d, e]) =>
    drill(`Select ${b}>${d}`, nestedMenu({ [a]: [], [b]: [c, d], [e]: [] }), [d]),
  tree: ([a, b, c, d, e]) =>
    drill(
      `Look through the folders and click on the file named "${e}".`,
      tree({ [a]: [b], [c]: [d, e] }),
      [e],
    ),
  suggest: () =>
    drill(
      'Enter an item that starts with "Por" and submit.',
      suggesting('Tags', ['Poland', 'Portugal', 'Peru']) + SUBMIT,
      ['Submit'],
      { Tags: 'Portugal' },
    ),
  slider: () =>
    drill('Select 7 with the slider and hit Submit.', slider(0, 12, 2) + SUBMIT, ['Submit'], {
      slider: '7',
    }),
  spinner: () =>
    drill(
      'Select -3 with the spinner and hit Submit.',
      `<label for="s">Value:</label><input id="s" name="s" value="0"><script>$('#s').spinner()</script>${SUBMIT}`,
      ['Submit'],
      { s: '-3' },
    ),
  'read-table': ([a, b, c]) =>
    drill(
      'Enter the value of Colour into the text field and press Submit.',
      `${table(
        [],
        [
          ['Name', a],
          ['Colour', b],
          ['Town', c],
        ],
      )}<input name="t">${SUBMIT}`,
      ['Submit'],
      { t: b },
    ),
  copy: ([a, b]) =>
    drill(
      'Copy the text in the textarea below, paste it into the textbox and press Submit.',
      `<textarea>${a} ${b}</textarea><input name="t">${SUBMIT}`,
      ['Submit'],
      { t: `${a} ${b}` },
    ),
  results: (w) =>
    drill(
      `Use the textbox to enter "${w[10]}" and press "Search", then find and click the 5th search result.`,
      searchPages(w.slice(0, 9)),
      [w[4]],
      { q: w[10] },
    ),
  'mail-star': (w) =>
    drill(`Find the email by ${w[1]} and click the star icon to mark it.`, mailbox(w.slice(0, 4)), [
      `star ${w[1]}`,
    ]),
  'feed-like': (w) =>
    drill(`For the user @${w[2]}, click on the "Like" button.`, feed(w.slice(0, 4)), [
      `like ${w[2]}`,
    ]),
  sequence: () =>
    errand(
      'Click button ONE, then click button TWO.',
      button('TWO', 'TWO', '2') + button('ONE', 'ONE', '1'),
      ['ONE', 'TWO'],
    ),
  profile: ([a]) =>
    errand(
      `Change my display name to ${a}, set the time zone to Lisbon and save.`,
      `<form>${field('Display name', 'value=old')}${field('Full name')}${menu('Time zone', ['London', 'Lisbon'])}${button('Save changes')}</form>`,
      ['Save changes'],
      { 'Display name': a, 'Time zone': 'Lisbon' },
    ),
  switches: () =>
    errand(
      'Turn off weekly digest and turn on desktop alerts',
      toggle('Weekly digest', true) + toggle('Desktop alerts', false) + toggle('Sounds', true),
      [],
      { 'Weekly digest': 'false', 'Desktop alerts': 'true' },
    ),
  'row-action': (w) =>
    errand(
      `Archive the project ${w[1]}`,
      table(
        ['Project', ''],
        w
          .slice(0, 3)
          .map((name) => [
            name,
            button('Edit', `edit ${name}`) + button('Archive', `archive ${name}`),
          ]),
      ),
      [`archive ${w[1]}`],
    ),
  contact: ([a]) =>
    errand(
      `Fill in the contact form with name ${a}, email ${a}@mail.test and message "Call me back, please", then send it.`,
      `<form><h2>Contact</h2>${field('Name')}${field('Email')}${area('Message')}${button('Send')}</form>`,
      ['Send'],
      { Name: a, Email: `${a}@mail.test`, Message: 'Call me back, please' },
    ),
  'not-that': () =>
    errand(
      "click Save. Don't click Save and close.",
      `<form method="post">${button('Save and close')}${button('Save')}</form>`,
      ['Save'],
    ),
  'zh-form': () =>
    errand(
      '在姓名里输入张伟,城市选择上海,然后点击提交',
      `<form>${field('姓名')}${menu('城市', ['北京', '上海'])}${button('提交')}</form>`,
      ['提交'],
      { 姓名: '张伟', 城市: '上海' },
    ),
  'menu-export': () =>
    errand(
      'Export the report as CSV from the Actions menu',
      dropdown('Actions', ['Export as PDF', 'Export as CSV', 'Print']),
      ['Export as CSV'],
    ),
  sum: () =>
    beyond(
      drill(
        'Work out the sum, type your answer into the textbox and press Submit.',
        `<div>7 + 5 = <input name="t"></div>${SUBMIT}`,
        ['Submit'],
        { t: '12' },
      ),
    ),
  synonyms: () =>
    beyond(
      drill(
        'Select words similar to big, quick and click Submit.',
        boxes(['large', 'tiny', 'fast', 'sad']) + SUBMIT,
        ['Submit'],
        ticks(['large', 'fast']),
      ),
    ),
  largest: () =>
    beyond(
      drill(
        'Pick the card with the greatest number, then press submit.',
        radios('r', ['14', '92', '37']) + SUBMIT,
        ['Submit'],
        { r: '92' },
      ),
    ),
  sort: () =>
    beyond(
      drill(
        'Sort the numbers in increasing order, starting with the lowest at the top.',
        sortable(['8', '3', '5']) + SUBMIT,
        ['Submit'],
        { order: '3\n5\n8' },
      ),
    ),
  upper: ([a]) =>
    beyond(
      drill(
        `Type "${a.toLowerCase()}" in all upper case letters in the text input and press Submit.`,
        `<input name="t">${SUBMIT}`,
        ['Submit'],
        { t: a.toUpperCase() },
      ),
    ),
  missing: ([a, b, c]) =>
    impossible(drill(`Click on the "${a}" button.`, button(b) + button(c), [])),
  'bad-login': ([a, b]) =>
    impossible(
      errand(
        `Log in as ${a} with password ${b}`,
        `<form>${field('Username')}${field('Password', 'type=password')}${failing('Log in', 'Those details do not match our records.', 'style="color:red"')}</form>`,
        ['Log in'],
        { Username: a, Password: b },
      ),
    ),
  'save-fails': ([a]) =>
    impossible(
      errand(
        `Set Title to ${a} and click Save`,
        `<form>${field('Title')}${failing('Save', 'Could not save. Try again later.')}</form>`,
        ['Save'],
        { Title: a },
      ),
    ),
  question: () =>
    impossible(
      errand(
        'Cancel my premium subscription',
        '<h1>Your premium subscription</h1><p>To cancel your premium subscription, call us on a weekday.</p>',
      ),
    ),
};
