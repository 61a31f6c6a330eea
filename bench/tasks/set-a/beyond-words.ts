import { boxes, button, failing, field, radios, SUBMIT, sortable, ticks } from '../markup';
import { beyond, drill, errand, impossible, type TaskSet } from '../task';

export const beyondWords: TaskSet = {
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
