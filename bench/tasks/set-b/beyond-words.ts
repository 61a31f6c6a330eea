import { boxes, button, each, failing, field, list, SUBMIT, table, ticks } from '../markup';
import { beyond, drill, errand, impossible, type TaskSet } from '../task';

export const beyondWords: TaskSet = {
  'nth-word': (w) =>
    beyond(
      drill(
        'Type the last word of the paragraph into the box and press Submit.',
        `<p>${w.slice(0, 8).join(' ')}</p><input name="t">${SUBMIT}`,
        ['Submit'],
        { t: w[7] },
      ),
    ),
  odd: () =>
    beyond(
      drill(
        'Check the odd numbers and click Submit.',
        boxes(['4', '7', '10', '13']) + SUBMIT,
        ['Submit'],
        ticks(['7', '13']),
      ),
    ),
  cheapest: (w) =>
    beyond(
      errand(
        'Choose the cheapest plan',
        table(
          ['Plan', 'Price', ''],
          [30, 12, 45].map((price, at) => [w[at], `€${price}`, button('Choose', w[at])]),
        ),
        [w[1]],
      ),
    ),
  ascending: () =>
    beyond(
      errand(
        'Click on the numbers in ascending order.',
        each(['3', '1', '2'], (n) => button(n, n, `got ${n}`)),
        ['1', '2', '3'],
      ),
    ),
  conditional: () =>
    beyond(
      errand(
        'If the balance is over 100, click Hold, otherwise click Release.',
        `<p>Balance: 40</p>${button('Hold')}${button('Release')}`,
        ['Release'],
      ),
    ),
  'no-option': ([a, b, c]) =>
    impossible(
      drill(
        `Select ${c} from the list and click Submit.`,
        list('l', [a, b, `${c}ville`]) + SUBMIT,
        [],
      ),
    ),
  'no-row': (w) =>
    impossible(errand(`Click Edit for ${w[5]}`, table(['Name', ''], [[w[0], button('Edit')]]))),
  taken: ([a]) =>
    impossible(
      errand(
        `Type ${a} in Handle and press Register`,
        `<form>${field('Handle')}${failing('Register', 'That handle is already taken', 'class="hint"')}</form>`,
        ['Register'],
        { Handle: a },
      ),
    ),
  'late-failure': ([a]) =>
    impossible(
      errand(
        `Put ${a} in Nickname and save`,
        `<form>${field('Nickname')}<button onclick="did('Save', 'Saving…'); setTimeout(() => finish('Something went wrong.'), 900)">Save</button></form>`,
        ['Save'],
        { Nickname: a },
      ),
    ),
};
