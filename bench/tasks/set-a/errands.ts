import * as ui from '../markup';
import { errand, type TaskSet } from '../task';

export const errands: TaskSet = {
  sequence: () =>
    errand(
      'Click button ONE, then click button TWO.',
      ui.button('TWO', 'TWO', '2') + ui.button('ONE', 'ONE', '1'),
      ['ONE', 'TWO'],
    ),
  profile: ([a]) =>
    errand(
      `Change my display name to ${a}, set the time zone to Lisbon and save.`,
      `<form>${ui.field('Display name', 'value=old')}${ui.field('Full name')}${ui.menu('Time zone', ['London', 'Lisbon'])}${ui.button('Save changes')}</form>`,
      ['Save changes'],
      { 'Display name': a, 'Time zone': 'Lisbon' },
    ),
  switches: () =>
    errand(
      'Turn off weekly digest and turn on desktop alerts',
      ui.toggle('Weekly digest', true) +
        ui.toggle('Desktop alerts', false) +
        ui.toggle('Sounds', true),
      [],
      { 'Weekly digest': 'false', 'Desktop alerts': 'true' },
    ),
  'row-action': (w) =>
    errand(
      `Archive the project ${w[1]}`,
      ui.table(
        ['Project', ''],
        w
          .slice(0, 3)
          .map((name) => [
            name,
            ui.button('Edit', `edit ${name}`) + ui.button('Archive', `archive ${name}`),
          ]),
      ),
      [`archive ${w[1]}`],
    ),
  contact: ([a]) =>
    errand(
      `Fill in the contact form with name ${a}, email ${a}@mail.test and message "Call me back, please", then send it.`,
      `<form><h2>Contact</h2>${ui.field('Name')}${ui.field('Email')}${ui.area('Message')}${ui.button('Send')}</form>`,
      ['Send'],
      { Name: a, Email: `${a}@mail.test`, Message: 'Call me back, please' },
    ),
  'not-that': () =>
    errand(
      "click Save. Don't click Save and close.",
      `<form method="post">${ui.button('Save and close')}${ui.button('Save')}</form>`,
      ['Save'],
    ),
  'zh-form': () =>
    errand(
      '在姓名里输入张伟,城市选择上海,然后点击提交',
      `<form>${ui.field('姓名')}${ui.menu('城市', ['北京', '上海'])}${ui.button('提交')}</form>`,
      ['提交'],
      { 姓名: '张伟', 城市: '上海' },
    ),
  'menu-export': () =>
    errand(
      'Export the report as CSV from the Actions menu',
      ui.dropdown('Actions', ['Export as PDF', 'Export as CSV', 'Print']),
      ['Export as CSV'],
    ),
};
