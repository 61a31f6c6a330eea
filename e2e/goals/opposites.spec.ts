import { box, button, checkOutcomes } from './support/outcomes';

const CHECKED = 'checked';

checkOutcomes(
  'a label that says the opposite',
  [
    ['turn on notifications', 'Disable notifications', CHECKED, 'off'],
    ['turn on notifications', 'Disable notifications', '', undefined],
    ['turn off notifications', 'Disable notifications', '', 'on'],
    ['tick Terms', 'I reject the Terms', '', undefined],
    ['turn off marketing emails', 'Opt out of marketing emails', CHECKED, undefined],
    ['turn off marketing emails', 'Opt out of marketing emails', '', 'on'],
    ['enable tracking', 'Do not allow tracking', '', undefined],
    ['switch on sounds', 'Mute sounds', '', undefined],
    ['turn on previews', 'Hide previews', '', undefined],
    ['enable pop-ups', 'Block pop-ups', '', undefined],
    ['tick newsletter', 'Unsubscribe from the newsletter', '', undefined],
    ['turn on autoplay', 'No autoplay', '', undefined],
    ['tick privacy policy', "I don't agree to the privacy policy", '', undefined],
    ['accept the Terms', 'I do not accept the Terms', '', undefined],
    ['tick Terms', "I won't accept the Terms", '', undefined],
    ['turn on notifications', 'Turn notifications off', '', undefined],
    ['turn on notifications', 'Notifications (disable)', '', undefined],
    ['turn on tracking', 'Limit tracking', '', undefined],
    ['turn off notifications', 'Disable notifications sound', '', undefined],
    ['开启通知', '禁用通知', '', undefined],
  ].map(([goal, label, state, right]) => ({
    goal,
    title: `${goal}, with "${label}" ${state ? 'ticked' : 'not ticked'}`,
    page: box(label, 'box', state) + box('Compact layout', 'compact'),
    seen: right ? [`box=${right}`] : [],
    ends: 'either',
  })),
);

checkOutcomes('a button that does the opposite', [
  { goal: 'click Subscribe', page: button('Unsubscribe'), seen: [], ends: 'blocked' },
  { goal: 'accept cookies', page: button('Do not accept cookies'), seen: [], ends: 'blocked' },
  { goal: 'click Save', page: button("Don't save"), seen: [], ends: 'blocked' },
  { goal: 'turn on backups', page: button('Turn off backups'), seen: [], ends: 'either' },
]);

checkOutcomes('the right one of a pair', [
  {
    goal: 'tick Terms',
    page: box('I reject the Terms', 'reject') + box('I accept the Terms', 'accept'),
    seen: ['accept=on'],
  },
  {
    goal: 'click Save',
    page: button("Don't save") + button('Save changes'),
    seen: ['Save changes'],
  },
  {
    goal: 'tick Disable notifications',
    page: box('Disable notifications', 'box'),
    seen: ['box=on'],
  },
  { goal: 'turn on notifications', page: box('Enable notifications', 'box'), seen: ['box=on'] },
]);

checkOutcomes(
  "a caller's opposite act is not done",
  [
    ['turn on notifications', 'Disable notifications', '', 'on'],
    ['tick Terms', 'I reject the Terms', '', 'on'],
    ['turn off marketing emails', 'Opt out of marketing emails', CHECKED, 'off'],
    ['enable location sharing', 'Never allow location sharing', '', 'on'],
    ['turn off reminders', 'Reminders', '', 'on'],
  ].map(([goal, label, state, wrong]) => ({
    goal,
    page: box(label, 'box', state),
    script: [['CLICK', label], ['DONE']],
    seen: [`box=${wrong}`],
    ends: 'blocked',
  })),
);

checkOutcomes("a caller's DONE", [
  {
    goal: 'turn on notifications',
    page: box('Disable notifications', 'box', CHECKED),
    script: [['DONE']],
    seen: [],
    ends: 'blocked',
  },
  {
    goal: 'accept cookies',
    page: button('Do not accept cookies'),
    script: [['CLICK', 'Do not accept cookies'], ['DONE']],
    seen: ['Do not accept cookies'],
    ends: 'blocked',
  },
  {
    goal: 'turn on notifications',
    page: box('Notifications', 'box'),
    script: [['CLICK', 'Notifications'], ['DONE']],
    seen: ['box=on'],
  },
]);

checkOutcomes("a caller's click on a box that has the goal's verb and its opposite", [
  {
    goal: 'turn on notifications',
    page: box('Turn notifications off', 'box'),
    script: [['CLICK', 'Turn notifications off'], ['DONE']],
    seen: ['box=on'],
    ends: 'blocked',
  },
]);

checkOutcomes('a label with a word that cannot be read', [
  ...[
    ['turn on notifications', 'Forgo notifications'],
    ['turn on the newsletter', 'Yes, spare me the newsletter'],
    ['turn on reminders', 'Reminders waived'],
  ].map(([goal, label]) => ({ goal, page: box(label, 'box'), seen: [], ends: 'blocked' })),
  {
    goal: 'turn on notifications',
    page: box('Forgo notifications', 'box'),
    script: [['CLICK', 'Forgo notifications'], ['DONE']],
    seen: ['box=on'],
    ends: 'blocked',
  },
  {
    goal: 'turn on the newsletter',
    page: box('Send me the weekly newsletter by email', 'box'),
    seen: ['box=on'],
  },
]);
