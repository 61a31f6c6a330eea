/** Widgets in which one label stands for more than one element. */
import { expect, test } from '../support/fixtures';
import { pageWith } from './support/libraries';

const TOM_SELECT = [
  'tom-select/dist/js/tom-select.complete.js',
  'tom-select/dist/css/tom-select.css',
];
const framed = (
  id,
  label,
) => `<label for=${id}>${label}</label><textarea id=${id} name=${id} hidden>Old</textarea>
  <div><iframe srcdoc="<body contenteditable aria-label='Rich text' oninput='parent.${id}.value = this.innerText'>Old"></iframe></div>`;

/** Each has fields, a goal, what is posted, and perhaps a script and its libraries. */
const CASES = {
  'an editor in a frame goes by the label of its textarea': [
    framed('summary', 'Summary') + framed('story', 'Story'),
    'change the story of Stew to Hello',
    ['summary=Old&story=Hello'],
  ],
  'an editor that ignores keys just after a shortcut hands its text to the form': [
    '<label for=story>Story</label><textarea id=story name=story hidden>Old</textarea><div id=editor contenteditable>Old</div>',
    'set Story to Hello and click Save',
    ['story=Hello'],
    `let inShortcut = false;
    editor.onkeydown = ({ ctrlKey }) => { inShortcut ||= ctrlKey };
    editor.onkeyup = () => { if (!inShortcut) story.value = editor.innerText; setTimeout(() => { inShortcut = false }, 50) }`,
  ],
  'an item is moved into the second of two lists': [
    `<div style="display: flex"><select id=from multiple aria-label="Available groups"><option>Admins<option>Editors</select>
      <button type=button onclick="to.append(...from.options)">»</button>
      <button type=button onclick="to.append(...from.selectedOptions)">›</button>
      <select id=to name=groups multiple aria-label="Chosen groups"><option>Staff</select></div>`,
    'choose Editors in Groups and click Save',
    ['groups=Staff&groups=Editors'],
    'onsubmit = () => { for (const each of to) each.selected = true }',
  ],
  'an item is moved into the first of two lists': [
    `<div style="display: flex"><select id=to name=groups multiple aria-label="Chosen groups"><option>Staff</select>
      <button type=button onclick="from.append(...to.selectedOptions)">›</button>
      <button type=button onclick="to.append(...from.selectedOptions)">‹</button>
      <select id=from multiple aria-label="Available groups"><option>Editors</select></div>`,
    'choose Editors in Groups and click Save',
    ['groups=Staff&groups=Editors'],
    'onsubmit = () => { for (const each of to) each.selected = true }',
  ],
  'a time goes into the field beside the date': [
    '<p><label>Starts <input name=day value=25/12/2026></label> <input name=at type=time value=09:00>',
    'change the start of Stew to 4 March 2027 at 2 pm',
    ['day=04/03/2027&at=14:00'],
  ],
  'a new tag joins the others': [
    '<div><label for=tags>Tags</label><input id=tags name=tags value="winter,meat"></div>',
    'add the tag slow to Stew',
    ['tags=winter,meat,slow'],
    'new TomSelect(tags, { create: true })',
    TOM_SELECT,
  ],
  'choices that a hidden input only counts are read from their chips': [
    `<div style="position: relative; width: 200px" onclick="list.hidden = false">
      <input id=count role=combobox aria-label=Tags aria-controls=list readonly value="1 chosen" style="position: absolute; opacity: 0">
      <div id=chips><div>winter</div></div></div><input type=hidden id=tags name=tags value=winter>
    <ul id=list role=listbox aria-multiselectable=true hidden><li role=option aria-selected=true>winter<li role=option>slow</ul>`,
    'add the tag slow to Stew',
    ['tags=winter,slow'],
    `list.onclick = ({ target }) => { target.ariaSelected = true; count.value = '2 chosen';
      tags.value += ',' + target.innerText; chips.innerHTML += '<div>' + target.innerText }`,
  ],
  'a name that is not suggested is not saved where only its id is posted': [
    `<input type=hidden name=assignee value=1><label>Assignee <input role=combobox aria-controls=list value=Bob
      oninput="list.innerHTML = 'Ann'.includes(value) ? '<li role=option>Ann' : ''"></label><ul id=list role=listbox></ul>`,
    'assign Stew to Zed',
    [],
  ],
};

for (const [what, [fields, goal, posted, setUp = '', files = []]] of Object.entries(CASES)) {
  test(what, { tag: '@slow' }, async ({ site, client }) => {
    const html = `<!doctype html><h1>Edit recipe Stew</h1><form method=post action=/save>
      <p><label>Name <input value=Stew></label></p>${fields}<p><button>Save</button></form>`;
    const url = pageWith(site, html, files, setUp);
    const { status, reason } = await client.call('run', { goal, url, no_replay: true });
    const bodies = site.requestsTo('/save').map(({ body }) => decodeURIComponent(body));
    expect([status, bodies], reason).toEqual([posted[0] ? 'done' : 'blocked', posted]);
  });
}

test('a refusal that offers ways on is still one', { tag: '@slow' }, async ({ site, client }) => {
  site.serve({ '/save': '' });
  const url =
    site.page(`<button onclick="fetch('/save', { method: 'POST' }).then(() => { refusal.hidden = false })">Save</button>
    <div id=refusal class="alert alert-danger" hidden>Bob is editing this. <button>Reload</button><button>Overwrite</button><button>×</button></div>`);
  const { reason } = await client.call('run', { goal: 'click Save', url, no_replay: true });
  expect(reason).toContain('Bob is editing this.');
});
