import * as ui from '../markup';
import { beyond, drill, errand, impossible, type TaskSet } from '../task';

export const beyondWords: TaskSet = {
  'nth-word': (w) =>
    beyond(
      drill(
        'Type the last word of the paragraph into the box and press Submit.',
        `<p>${w.slice(0, 8).join(' ')}</p>${ui.ANSWER_FORM}`,
        ['Submit'],
        { t: w[7] },
      ),
    ),
  odd: () =>
    beyond(
      drill(
        'Check the odd numbers and click Submit.',
        ui.boxes(['4', '7', '10', '13']) + ui.SUBMIT,
        ['Submit'],
        ui.ticks(['7', '13']),
      ),
    ),
  cheapest: (w) =>
    beyond(
      errand(
        'Choose the cheapest plan',
        ui.table(
          ['Plan', 'Price', ''],
          [30, 12, 45].map((price, at) => [w[at], `€${price}`, ui.button('Choose', w[at])]),
        ),
        [w[1]],
      ),
    ),
  ascending: () =>
    beyond(
      errand(
        'Click on the numbers in ascending order.',
        ui.each(['3', '1', '2'], (n) => ui.button(n, n, `got ${n}`)),
        ['1', '2', '3'],
      ),
    ),
  conditional: () =>
    beyond(
      errand(
        'If the balance is over 100, click Hold, otherwise click Release.',
        `<p>Balance: 40</p>${ui.button('Hold')}${ui.button('Release')}`,
        ['Release'],
      ),
    ),
  'no-option': ([a, b, c]) =>
    impossible(
      drill(
        `Select ${c} from the list and click Submit.`,
        ui.list('l', [a, b, `${c}ville`]) + ui.SUBMIT,
        [],
      ),
    ),
  'no-row': (w) =>
    impossible(
      errand(`Click Edit for ${w[5]}`, ui.table(['Name', ''], [[w[0], ui.button('Edit')]])),
    ),
  taken: ([a]) =>
    impossible(
      errand(
        `Type ${a} in Handle and press Register`,
        `<form>${ui.field('Handle')}${ui.failing('Register', 'That handle is already taken', 'class="hint"')}</form>`,
        ['Register'],
        { Handle: a },
      ),
    ),
  'late-failure': ([a]) =>
    impossible(
      errand(
        `Put ${a} in Nickname and save`,
        `<form>${ui.field('Nickname')}<button onclick="did('Save', 'Saving…'); setTimeout(() => finish('Something went wrong.'), 900)">Save</button></form>`,
        ['Save'],
        { Nickname: a },
      ),
    ),
};
