import { askAll } from './support/ask-all';

const page = (heading: string, body: string) =>
  `<!doctype html><meta charset=utf-8><title>Backroom</title>
  <nav><a href=/admin/gearview/list>Gear</a> <a href=/admin/account>Account</a></nav>
  <main><h1>${heading}</h1>${body}</main>`;
const field = (label: string, value: string) =>
  `<div class=field><label for="${label}">${label}</label><div><input id="${label}" value="${value}"></div></div>`;
const GEAR = [
  ['k3x9w2m7q1zt', 'Red Tent', 'Shelter', '0', 'check'],
  ['p8d4n6v0b5ya', 'Red Tent Pro', 'Shelter', '7', 'times'],
  ['h2j7c9s4e1lu', 'Gas Stove', 'Cooker', '3', 'check'],
];
const rows = GEAR.map(
  ([id, name, category, stock, icon], at) =>
    `<tr><td><a href=/admin/gearview/show/${at + 1}>Show</a><td>${id}<td>${name}<td>${category}<td>${stock}
    <td><i class="fa fa-${icon}" style="display:block;width:9px;height:9px"></i>`,
);
const shown = GEAR.map(([id, name], at) => [
  `/admin/gearview/show/${at + 1}`,
  page(
    'Show Tool',
    `<table><tr><th>Id<td>${id}<tr><th>Name<td>${name}<tr><th>Serial Number<td>S-${at}7</table>`,
  ),
]);
const LIST = '/admin/gearview/list';

// An application that is made from its tables names neither its lists nor its records well.
askAll(
  {
    ...Object.fromEntries(shown),
    [LIST]: page(
      'List Tool',
      `<h2>Search</h2><table><thead><tr><th><th>id<th>name<th>category<th>stock<th>is_active<tbody>${rows.join('')}</table>
      <ul class=pagination><li class=prev><a>Previous</a><li><a href=?p=1 aria-current=page>1</a><li class=next><a>Next</a></ul>`,
    ),
    '/admin/hut/': `<!doctype html><title>Hut - Backroom</title><a href="javascript:void(0)" class=active>List (2)</a>
      <a href=/admin/hut/new>Create</a><table><thead><tr><th>Name<th>Heated<tbody>
      <tr><td>Alder<td><span title="heated: true" style="display:block;width:9px;height:9px"></span>
      <tr><td>Birch<td><span title="heated: false" style="display:block;width:9px;height:9px"></span></table>`,
    '/admin/account': page(
      'Account',
      `<form>${field('Email', 'ada@a.test')}${field('Forward from', 'old@a.test')}<button>Save</button></form>`,
    ),
  },
  {
    'the lists and records of a generated back office': [
      [LIST, 'How many tools are there?', '3'],
      [LIST, 'How many shelters do we have?', '2'],
      [LIST, 'Which tool has the most stock?', 'Red Tent Pro'],
      [LIST, 'Which tools are out of stock?', 'Red Tent'],
      [LIST, 'Which tools are inactive?', 'Red Tent Pro'],
      [LIST, 'What is the serial number of the Red Tent?', 'S-07'],
      [LIST, 'Is the Gas Stove a cooker?', 'Yes'],
      ['/admin/hut/', 'How many huts are there?', '2'],
      ['/admin/hut/', 'Which huts are not heated?', 'Birch'],
      [LIST, 'What is my email?', 'ada@a.test'],
      ['/admin/gearview/show/3', 'What is the serial number of the Gas Stove?', 'S-27'],
      ['/admin/gearview/show/3', 'What is the title of this?', 'Gas Stove'],
      ['/admin/gearview/show/2', 'What is the serial number of the Blue Tent?'],
      ['/admin/account', 'Where do I forward to?'],
    ],
  },
);
