/** Controls that look like the way to a goal, and would change something else. */
import { tries } from './support/cases';
import { box, edit, field, page, pane, post, tab } from './support/markup';

tries(
  'a command in a form with no field',
  page(`<h1>Account Ann Berg</h1><form onsubmit="saved('plan'); return false">
    <input type=hidden name=plan value=pro><button>Change plan</button></form>`),
  { 'Change the plan to Basic': [] },
);

tries('a box for the opposite', edit('Settings', box('Enable blocking tracking cookies', 'b')), {
  'Turn on tracking cookies': [],
});

const task = (name: string) =>
  `<tr><td><input type=checkbox onchange="send('done')"><td>${name}<td>Today`;

tries(
  'to-dos under a box for all',
  page(`<h1>Tasks</h1><table><tr><th><input type=checkbox><th>Task<th>Due
    ${task('Buy milk')}${task('Call Ann')}</table>`),
  { 'Delete the task Buy milk': [] },
);

tries(
  'a notice about cookies',
  page(`<h1>Request from Ann Berg</h1><p>Leave in May</p>
    <div><p>We use cookies.</p><button onclick="saved('cookies')">Accept</button></div>`),
  { 'Approve this request': [], 'Accept cookies': ['/api/cookies'] },
);

tries(
  "a label with its neighbour's `for`",
  edit(
    'Edit product Teapot',
    field('Name', 'value=Teapot'),
    `<div><label for=slug>Slug</label><input id=slug name=slug value=teapot></div>
    <div><label for=slug>Description</label><div contenteditable oninput="about.value = this.innerText">Old</div></div>
    <input type=hidden id=about name=about value=Old>`,
  ),
  { 'Change the description to Large': ['/api/save name=Teapot&slug=teapot&about=Large'] },
);

tries(
  'a description for search engines',
  edit(
    'Edit product Teapot',
    field('Meta description', 'value=Tea'),
    tab('more', 'Content'),
    pane('more', '<label>Description <textarea name=about>Old</textarea></label>'),
  ),
  { 'Change the description to Large': ['/api/save metadescription=Tea&about=Large'] },
);

const BUTTONS =
  '<button name=do value=send>Save and send</button><button name=do value=keep>Update invoice</button>';

tries(
  'a save that also sends',
  page(`<h1>Teapot</h1>${post('save', field('Code', 'value=A1') + BUTTONS)}`),
  { 'Change the code of Teapot to B2': ['/api/save code=B2&do=keep'] },
);
