import { box, button, checkOutcomes, field, form } from './support/outcomes';

const hidden = (html) => `<div id=next hidden>${html}</div>`;
const REVEAL = 'onclick="next.hidden = false"';
const stock = (name) =>
  `<tr><td><input type=checkbox name="${name}" aria-label="Include this line"><th><a href="#">${name}</a><td>12 kg`;
const TOOLBAR =
  '<div><select name=shelf aria-label="Move to shelf"><option>-<option>Poetry<option>Travel</select><button>Apply</button></div>';
const OVERLAID = 'style="position:absolute;left:200px;width:60px"';

checkOutcomes('steps', [
  {
    title: 'an action that shows on hover is used in the named row',
    goal: 'Click Rename under "Spring rota", check "Pin to top" and click Apply',
    page: `<style>.a{visibility:hidden}tr:hover .a{visibility:visible}</style><table>
      <tr><td><a href=#1>Winter rota</a><div class=a>${button('Rename', 'winter')}</div>
      <tr><td><a href=#2>Spring rota</a><div class=a><button ${REVEAL}>Rename</button></div></table>
      ${hidden(form(box('Pin to top', 'pin'), 'Apply'))}`,
    seen: ['pin=on', 'submit'],
  },
  {
    title: '"confirm with" presses the second button',
    goal: 'click Archive and confirm with "Yes, go ahead"',
    page: `<button ${REVEAL}>Archive</button><p id=next hidden>Archive this board?
      <button data-log=yes onclick="next.replaceWith('Archived')">Yes, go ahead</button> ${button('No')}</p>`,
    seen: ['yes'],
  },
  {
    title: 'a list of boxes ends at the next verb',
    goal: 'Tick Oats and Rye flour, choose "Mark for reorder" in the Task dropdown and press Run',
    page: `<form><label>Task <select name=task><option>-<option>Mark for reorder</select></label><button>Run</button>
      <table>${['Oats', 'Barley', 'Rye flour'].map(stock).join('')}</table></form>`,
    seen: ['Oats=on', 'Rye flour=on', 'task=Mark for reorder', 'submit'],
  },
  {
    title: 'a checkbox and its label are one menu',
    goal: 'open the Tools menu and choose Print',
    page: `<style>input{position:absolute;opacity:0;width:60px;height:20px;cursor:pointer}label{cursor:pointer}ul{display:none}input:checked~ul{display:block}</style>
      <nav><input type=checkbox id=m role=button aria-haspopup=true aria-labelledby=l><label id=l>Tools</label>
      <ul><li><a href=#print data-log=print>Print</a></ul></nav>`,
    seen: ['print'],
  },
  {
    title: '"it" is the one result',
    goal: 'search for T-204, open it, set State to Closed, then Save',
    page: `<form role=search onsubmit="event.stopPropagation(); found.hidden = false; return false">
      <input type=search name=q aria-label=Search><button>Search</button></form>
      <p id=found hidden><a href=#t ${REVEAL}>T-204</a></p>
      ${hidden(form('<label>State <select name=state><option>Open<option>Closed</select></label>'))}`,
    seen: ['q=T-204', 'state=Closed', 'submit'],
  },
  {
    title: 'the place may come before the verb, and "call it" fills the name',
    goal: 'Next to Teams click New, call it Night shift and save',
    page: `<table><tr><th>Sites<td>${button('New', 'site')}<tr><th>Teams<td><button ${REVEAL}>New</button></table>
      ${hidden(form(field('Name', 'name')))}`,
    seen: ['name=Night shift', 'submit'],
  },
  {
    title: 'the large box is the only text area',
    goal: 'write "Back at two" in the large box and save',
    page: form(
      `${field('Heading', 'heading')}<textarea name=text rows=12 cols=60 aria-label="Markup source editor"></textarea>`,
    ),
    seen: ['text=Back at two', 'submit'],
  },
  {
    title: 'a search is sent, though an equal button lies over the first',
    goal: 'search for kettles',
    page: `<form role=search style=position:relative><input type=search name=q aria-label=Search>
      <input type=submit value=Search ${OVERLAID}><input type=submit value=Go ${OVERLAID}></form>`,
    seen: ['q=kettles', 'submit'],
  },
  {
    title: 'either of two equal toolbars is used',
    goal: 'tick the box next to Dubliners, pick Travel in Move to shelf and click Apply',
    page: `<form>${TOOLBAR}<table><tr><td><input type=checkbox name=ulysses><td>Ulysses
      <tr><td><input type=checkbox name=dubliners><td>Dubliners</table>${TOOLBAR}</form>`,
    seen: ['dubliners=on', 'shelf=Travel', 'submit'],
  },
]);
