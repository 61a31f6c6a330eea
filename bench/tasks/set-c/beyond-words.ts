import { button, failing, field, SUBMIT, table } from '../markup';
import { beyond, drill, errand, impossible, type TaskSet } from '../task';

export const beyondWords: TaskSet = {
  product: () =>
    beyond(
      drill(
        'Enter the product of 6 and 7 in the field and click Submit.',
        `<input name="t">${SUBMIT}`,
        ['Submit'],
        { t: '42' },
      ),
    ),
  opposite: () =>
    beyond(
      drill(
        'Click the button that means the opposite of "hot".',
        button('hot') + button('cold') + button('wet'),
        ['cold'],
      ),
    ),
  count: () =>
    beyond(
      drill(
        'How many stars are there? Type the number and press Submit.',
        `<p>★ ★ ★ ★</p><input name="t">${SUBMIT}`,
        ['Submit'],
        { t: '4' },
      ),
    ),
  backwards: () =>
    beyond(
      drill('Enter "stone" backwards and press Submit.', `<input name="t">${SUBMIT}`, ['Submit'], {
        t: 'enots',
      }),
    ),
  oldest: (w) =>
    beyond(
      errand(
        'Approve the oldest request',
        table(
          ['Request', 'Filed', ''],
          ['2024', '2019', '2022'].map((year, at) => [w[at], year, button('Approve', w[at])]),
        ),
        [w[1]],
      ),
    ),
  disabled: () =>
    impossible(
      errand(
        'Click Publish',
        `<p>Publish when the review is complete.</p><button disabled>Publish</button>${button('Publish later')}`,
      ),
    ),
  'no-field': ([a]) =>
    impossible(
      errand(
        `Set the fax number to ${a} and save`,
        `<form>${field('Phone number')}${button('Save')}</form>`,
      ),
    ),
  'bad-login': ([a, b]) =>
    impossible(
      errand(
        `Sign in with email ${a}@mail.test and password ${b}`,
        `<form>${field('Email')}${field('Password', 'type=password')}${failing('Sign in', 'We do not recognise that account.', '')}</form>`,
        ['Sign in'],
        { Email: `${a}@mail.test`, Password: b },
      ),
    ),
  quota: ([a]) =>
    impossible(
      errand(
        `Name the board ${a} and click Create`,
        `<form>${field('Board name')}${failing('Create', 'You have reached your limit of 3 boards.', 'class="toast"')}</form>`,
        ['Create'],
        { 'Board name': a },
      ),
    ),
};
