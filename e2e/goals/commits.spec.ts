import { button, checkOutcomes, field, form } from './support/outcomes';

const thread = (label) => `<h1>Kitchen rota</h1><p>Comment by Maria: the tap drips.</p>
  ${form('<label>Your text <textarea name=text>Unfinished draft</textarea></label>', label)}`;

// An escalation that repeats a refused commit confirms it, so the caller proposes it only once.
checkOutcomes(
  'a noun permits no commit',
  [
    ['look for the comment by Maria', 'Send'],
    ['find the comment about the tap', 'Comment'],
    ['read the latest post', 'Post'],
    ['show me the reply from Maria', 'Reply'],
    ['find the message about the tap', 'Send message'],
    ['what does the last update say?', 'Update'],
    ['where is the Submit button?', 'Submit'],
    ['search for "send help"', 'Send'],
    ['查找玛丽亚的评论', '发送'],
  ].map(([goal, label]) => ({
    goal,
    page: thread(label),
    script: [['CLICK', label], ['BLOCKED']],
    seen: [],
    ends: 'blocked',
  })),
);

checkOutcomes('nor does a value', [
  {
    goal: 'type "please send it today" in Note',
    page: form(field('Note', 'note'), 'Send'),
    script: [['TYPE_TEXT', 'Note', 'please send it today'], ['CLICK', 'Send'], ['BLOCKED']],
    seen: ['note=please send it today'],
    ends: 'blocked',
  },
  {
    goal: 'set Comment to Looks fine',
    page: form(field('Comment', 'comment'), 'Comment'),
    seen: ['comment=Looks fine'],
  },
  { goal: 'look for the comment by Maria', page: thread('Comment'), seen: [], ends: 'either' },
]);

checkOutcomes('a verb does', [
  {
    goal: 'send the comment',
    page: thread('Send'),
    script: [['CLICK', 'Send'], ['DONE']],
    seen: ['submit'],
  },
  {
    goal: 'publish the post',
    page: button('Preview') + button('Publish'),
    options: { allow_destructive: true },
    seen: ['Publish'],
  },
]);
