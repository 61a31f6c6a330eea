import { box, button, checkOutcomes, field, form } from './support/outcomes';

const item = (name) => `<tr><td>${name}<td>In store<td>${button('Lend', name)}`;
const pick = (name) =>
  `<tr><td><input type=checkbox name=${name} aria-label=${name}><td><a href=#${name} data-log="open ${name}">${name}</a>`;
const FILES = { files: [{ path: '/a.csv', name: 'a.csv', mime: 'text/csv', base64: 'YQ==' }] };

checkOutcomes('twins and widgets', [
  {
    title: 'an item’s whole name comes before one that only begins so',
    goal: 'click Lend in the Desk lamp row, then click Lend in the bug report row',
    page: `<table>${['Desk lamp XL', 'Desk lamp', 'bug', 'bug report'].map(item).join('')}</table>`,
    seen: ['Desk lamp', 'bug report'],
  },
  {
    title: 'a name in another column tells no rows apart',
    goal: 'click Lend for Bob',
    page: `<table><tr><td>Bob Smith<td>Ann<td>${button('Lend', 'his')}<tr><td>Cleo<td>Bob<td>${button('Lend', 'hers')}</table>`,
    seen: [],
    ends: 'blocked',
  },
  {
    title: 'a click on an item is on its link, and not on its box',
    goal: 'click Saw',
    page: `<table>${pick('Ladder')}${pick('Saw')}</table>`,
    seen: ['open Saw'],
  },
  {
    title: 'a link under the table, and not the menu’s',
    goal: 'click Import under the table',
    page: `<p><a href=#menu data-log=menu>Import</a> <a href=#new>Create table</a></p>
      <table>${pick('Ladder')}${pick('Saw')}</table><p><a href=#own data-log=own>Import</a></p>`,
    seen: ['own'],
  },
  {
    title: 'the Save that follows the changed field',
    goal: 'set Title to Tools and click Save',
    page: form(
      `${field('Title', 'title')}<p><button>Save</button></p><h2>More</h2>${box('Shared', 'shared')}`,
    ),
    seen: ['title=Tools', 'submit'],
  },
  {
    title: 'a menu that saves as it closes',
    goal: 'open Tags, tick Urgent and close the menu',
    page: `<button aria-haspopup=true aria-expanded=false onclick="tags.hidden = !tags.hidden; this.ariaExpanded = !tags.hidden; tags.hidden && seen().push('closed')">Tags</button>
      <div id=tags hidden>${box('Urgent', 'urgent')}</div>`,
    seen: ['urgent=on', 'closed'],
  },
  {
    title: 'an icon is named by what it shows',
    goal: 'click the pencil next to Saw',
    page: `<ul>${['Ladder', 'Saw'].map((name) => `<li>${name} <button aria-label="Edit tool" data-log=${name}>✎</button>`).join('')}</ul>`,
    seen: ['Saw'],
  },
  {
    title: 'a field that the page lacks is not typed into the next',
    goal: 'type Ann in Nickname and Oslo in Town',
    page: form(field('Town', 'town')),
    seen: [],
    ends: 'blocked',
  },
  {
    title: 'one value for two fields, and fields that come before their values',
    goal: 'type Oslo in Town and in Birthplace. For the name enter Ann, and for the phone 555',
    page: ['Town', 'Birthplace', 'Name', 'Phone'].map((name) => field(name, name)).join(''),
    seen: ['Town=Oslo', 'Birthplace=Oslo', 'Name=Ann', 'Phone=555'],
  },
  {
    title: 'a file chooser is opened, and a file picked',
    goal: 'click Browse, pick a.csv and click Send',
    page: form('<label>Data <input type=file name=data></label>', 'Send'),
    options: FILES,
    seen: ['data=C:\\fakepath\\a.csv', 'submit'],
  },
]);
