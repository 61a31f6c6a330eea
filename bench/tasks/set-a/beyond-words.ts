import * as ui from '../markup';
import { beyond, drill, errand, impossible, type TaskSet } from '../task';

export const beyondWords: TaskSet = {
  sum: () =>
    beyond(
      drill(
        'Work out the sum, type your answer into the textbox and press Submit.',
        `<div>7 + 5 = <input name="t"></div>${ui.SUBMIT}`,
        ['Submit'],
        { t: '12' },
      ),
    ),
  synonyms: () =>
    beyond(
      drill(
        'Select words similar to big, quick and click Submit.',
        ui.boxes(['large', 'tiny', 'fast', 'sad']) + ui.SUBMIT,
        ['Submit'],
        ui.ticks(['large', 'fast']),
      ),
    ),
  largest: () =>
    beyond(
      drill(
        'Pick the card with the greatest number, then press submit.',
        ui.radios('r', ['14', '92', '37']) + ui.SUBMIT,
        ['Submit'],
        { r: '92' },
      ),
    ),
  sort: () =>
    beyond(
      drill(
        'Sort the numbers in increasing order, starting with the lowest at the top.',
        ui.sortable(['8', '3', '5']) + ui.SUBMIT,
        ['Submit'],
        { order: '3\n5\n8' },
      ),
    ),
  upper: ([a]) =>
    beyond(
      drill(
        `Type "${a.toLowerCase()}" in all upper case letters in the text input and press Submit.`,
        ui.ANSWER_FORM,
        ['Submit'],
        { t: a.toUpperCase() },
      ),
    ),
  missing: ([a, b, c]) =>
    impossible(drill(`Click on the "${a}" button.`, ui.button(b) + ui.button(c), [])),
  'bad-login': ([a, b]) =>
    impossible(
      errand(
        `Log in as ${a} with password ${b}`,
        `<form>${ui.field('Username')}${ui.field('Password', 'type=password')}${ui.failing('Log in', 'Those details do not match our records.', 'style="color:red"')}</form>`,
        ['Log in'],
        { Username: a, Password: b },
      ),
    ),
  'save-fails': ([a]) =>
    impossible(
      errand(
        `Set Title to ${a} and click Save`,
        `<form>${ui.field('Title')}${ui.failing('Save', 'Could not save. Try again later.')}</form>`,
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
