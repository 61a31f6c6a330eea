import { box, button, checkOutcomes, field, form } from './support/outcomes';

const select = (label, name, options) =>
  `<select name=${name} aria-label="${label}"><option>-<option>${options.join('<option>')}</select>`;
const reveals = (label, id) => `<button type=button onclick="${id}.hidden=false">${label}</button>`;
const line = (name, label = '') =>
  `<tr><td><input type=checkbox name=${name.split(' ')[0]} ${label}><td>${name}<td>In store`;
const card = (name) =>
  `<li><h3>${name}</h3><span class=tools>${button('Duplicate', `copy ${name}`)}</span></li>`;
const toolbar = (name) =>
  `<div>${select('Bulk action', name, ['Lend', 'Repair'])}<button>Go</button></div>`;
const address = (title) =>
  `<h2>${title}</h2>${form(field('Town', `${title}Town`) + field('Phone', `${title}Phone`))}`;

checkOutcomes('dictated steps', [
  {
    title: 'an action that shows while the pointer is on a card',
    goal: 'press Duplicate on the Harbour walk card',
    page: `<style>.tools{display:none}li:hover .tools{display:inline}</style><ul>${card('Forest loop')}${card('Harbour walk')}</ul>`,
    seen: ['copy Harbour walk'],
  },
  {
    title: 'a question that is answered with a named button',
    goal: 'hit Retire, then confirm using Retire the van',
    page: `${reveals('Retire', 'ask')}<p id=ask hidden>It leaves the fleet. ${button('Retire the van')}${button('Keep it')}</p>`,
    seen: ['Retire the van'],
  },
  {
    title: 'a list of boxes before the next verb, with one toolbar above and one below',
    goal: 'check Ladder, Drill and Tile cutter, select Repair under Bulk action, press Go',
    page: `<form method=post>${toolbar('top')}<table>${['Ladder', 'Saw', 'Drill', 'Tile cutter'].map((name) => line(name, 'aria-label="Pick this tool"')).join('')}</table>${toolbar('bottom')}</form>`,
    seen: ['Ladder=on', 'Drill=on', 'Tile=on', 'top=Repair', 'submit'],
  },
  {
    title: 'a menu that is a checkbox and its label',
    goal: 'click View, then pick Outline',
    page: `<style>#m{position:absolute;opacity:0;width:50px}label{cursor:pointer}ul{display:none}#m:checked~ul{display:block}</style>
      <div><input type=checkbox id=m role=button aria-haspopup=true aria-labelledby=l><label id=l>View</label><ul><li>${button('Outline')}</ul></div>`,
    seen: ['Outline'],
  },
  {
    title: '"it" is the one result, whose name has more words than the query',
    goal: 'look up boiler and open it',
    page: `<div role=search><input type=search aria-label=Search>${reveals('Search', 'hits')}</div>
      <ul id=hits hidden><li><a href=#7 data-log=opened>Service the boiler before winter</a></ul>`,
    seen: ['opened'],
  },
  {
    title: 'a place before the verb',
    goal: 'Beside Printers, press Add, name it Front desk, then save',
    page: `<ul><li>Scanners ${button('Add', 'scanner')}<li>Printers ${reveals('Add', 'adding')}</ul>
      <div id=adding hidden>${form(field('Printer name', 'name'))}</div>`,
    seen: ['name=Front desk', 'submit'],
  },
  {
    title: 'the only text area',
    goal: 'put Gone fishing in the big text box and submit',
    page: form(`${field('Slug', 'slug')}<textarea name=source aria-label="Wikitext"></textarea>`),
    seen: ['source=Gone fishing', 'submit'],
  },
  {
    title: 'a search button that lies under an equal one',
    goal: 'search the catalogue for lanterns',
    page: `<form role=search><input type=search name=q aria-label=Keywords>${'<button style="position:absolute;left:300px">Search</button>'.repeat(2)}</form>`,
    seen: ['q=lanterns', 'submit'],
  },
  {
    title: 'a typo in the name of a field, a box and a button',
    goal: 'type Ann in Nickanme, tick Newsleter and click Prevew',
    page: `${field('Nickname', 'nick')}${box('Newsletter', 'news')}${button('Preview')}${button('Review')}`,
    seen: ['nick=Ann', 'news=on', 'Preview'],
  },
  {
    title: 'a place after the value',
    goal: 'change phone to 555 0100 in the delivery form and set town to Stoke on Trent',
    page: address('Invoice') + address('Delivery'),
    seen: ['DeliveryTown=Stoke on Trent', 'DeliveryPhone=555 0100'],
  },
  {
    title: 'a place that the page lacks is not typed',
    goal: 'set town to Bath in the returns section',
    page: form(field('Town', 'town')),
    seen: [],
    ends: 'blocked',
  },
  {
    title: 'a heading after the value',
    goal: 'set Town to Bath under Delivery and set Phone to "555 0100" in the Invoice section',
    page: address('Invoice') + address('Delivery'),
    seen: ['InvoicePhone=555 0100', 'DeliveryTown=Bath'],
  },
  {
    title: 'a value keeps a place that tells no fields apart',
    goal: 'set Title to Dinner in Lisbon',
    page: `<h2>Lisbon</h2>${form(field('Title', 'title'))}`,
    seen: ['title=Dinner in Lisbon'],
  },
  {
    title: 'a typo in a verb, and in the button that commits',
    goal: 'tpye Ann in Nickname and clik Svae',
    page: form(field('Nickname', 'nick')),
    seen: ['nick=Ann', 'submit'],
  },
  {
    title: 'a name that is nearly a record’s is no typo',
    goal: 'click Invite Maria',
    page: `<ul><li>${button('Invite Marina')}</ul>`,
    seen: [],
    ends: 'blocked',
  },
  {
    title: 'a place on the screen tells twins apart',
    goal: 'At the top right click Help, then click Print at the bottom of the page',
    page: `${button('Help', 'help')}<h2>Cover</h2>${button('Print', 'cover')}<h2>Text</h2>${button('Print', 'text')}`,
    seen: ['help', 'text'],
  },
  {
    title: 'a tab before the verb is opened',
    goal: 'On the Advanced tab, tick Beta and save',
    page: `<p>${reveals('Advanced', 'more')}</p><p>Intro</p><main id=more hidden>${form(box('Beta', 'beta'))}</main>`,
    seen: ['beta=on', 'submit'],
  },
  {
    title: 'the action of the item that was pointed at',
    goal: 'hover over Harbour walk and click Duplicate',
    page: `<style>.tools{opacity:.3}li:hover .tools{opacity:1}</style><ul>${card('Forest loop')}${card('Harbour walk')}</ul>`,
    seen: ['copy Harbour walk'],
  },
  {
    title: 'equal toolbars in no form, around the first two boxes',
    goal: 'tick the first two checkboxes and click Lend',
    page: `<div>${button('Lend')} 3 tools</div><table>${['Ladder', 'Saw', 'Drill'].map((name) => line(name)).join('')}</table><div>${button('Lend')} Page 1</div>`,
    seen: ['Ladder=on', 'Saw=on', 'Lend'],
  },
  {
    title: 'two lists with a toolbar each are not one',
    goal: 'click Lend',
    page: [
      ['Ladder', 'Saw'],
      ['Van', 'Bike'],
    ]
      .map(
        (names) =>
          `<div>${button('Lend')}</div><table>${names.map((name) => line(name)).join('')}</table>`,
      )
      .join(''),
    seen: [],
    ends: 'blocked',
  },
  {
    title: 'the larger of two text areas',
    goal: 'write Gone fishing in the large box',
    page: '<textarea name=summary aria-label=Summary></textarea><textarea name=source rows=12 cols=60 aria-label=Source></textarea>',
    seen: ['source=Gone fishing'],
  },
  {
    title: 'a question in the page itself is confirmed',
    goal: 'click Retire and say yes',
    page: `${reveals('Retire', 'ask')}<p id=ask hidden>Are you sure? <button data-log=yes onclick="ask.replaceWith('Retired')">Yes, I am sure</button>${button('No')}</p>`,
    seen: ['yes'],
  },
  {
    title: 'what was clicked is overwritten',
    goal: 'scroll down to Board, click the three dots, then Rename Board and replace it with Road map',
    page: `<h2>Board</h2><button aria-label="More options" onclick="items.hidden=false">⋯</button>
      <p id=items hidden><button onclick="naming.hidden=false;naming.focus()">Rename board</button></p><input id=naming name=title value=Old hidden aria-label=Title>`,
    seen: ['title=Road map'],
  },
]);
