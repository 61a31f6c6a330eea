import { area, button, dropdown, field, menu, table, toggle } from '../markup';
import { errand, type TaskSet } from '../task';

export const errands: TaskSet = {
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
};
