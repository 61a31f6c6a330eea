import * as ui from '../markup';
import { beyond, drill, errand, impossible, type TaskSet } from '../task';

export const beyondWords: TaskSet = {
  product: () =>
    beyond(
      drill(
        'Enter the product of 6 and 7 in the field and click Submit.',
        ui.ANSWER_FORM,
        ['Submit'],
        { t: '42' },
      ),
    ),
  opposite: () =>
    beyond(
      drill(
        'Click the button that means the opposite of "hot".',
        ui.button('hot') + ui.button('cold') + ui.button('wet'),
        ['cold'],
      ),
    ),
  count: () =>
    beyond(
      drill(
        'How many stars are there? Type the number and press Submit.',
        `<p>★ ★ ★ ★</p>${ui.ANSWER_FORM}`,
        ['Submit'],
        { t: '4' },
      ),
    ),
  backwards: () =>
    beyond(
      drill('Enter "stone" backwards and press Submit.', ui.ANSWER_FORM, ['Submit'], {
        t: 'enots',
      }),
    ),
  oldest: (w) =>
    beyond(
      errand(
        'Approve the oldest request',
        ui.table(
          ['Request', 'Filed', ''],
          ['2024', '2019', '2022'].map((year, at) => [w[at], year, ui.button('Approve', w[at])]),
        ),
        [w[1]],
      ),
    ),
  disabled: () =>
    impossible(
      errand(
        'Click Publish',
        `<p>Publish when the review is complete.</p><button disabled>Publish</button>${ui.button('Publish later')}`,
      ),
    ),
  'no-field': ([a]) =>
    impossible(
      errand(
        `Set the fax number to ${a} and save`,
        `<form>${ui.field('Phone number')}${ui.button('Save')}</form>`,
      ),
    ),
  'bad-login': ([a, b]) =>
    impossible(
      errand(
        `Sign in with email ${a}@mail.test and password ${b}`,
        `<form>${ui.field('Email')}${ui.field('Password', 'type=password')}${ui.failing('Sign in', 'We do not recognise that account.', '')}</form>`,
        ['Sign in'],
        { Email: `${a}@mail.test`, Password: b },
      ),
    ),
  quota: ([a]) =>
    impossible(
      errand(
        `Name the board ${a} and click Create`,
        `<form>${ui.field('Board name')}${ui.failing('Create', 'You have reached your limit of 3 boards.', 'class="toast"')}</form>`,
        ['Create'],
        { 'Board name': a },
      ),
    ),
};
