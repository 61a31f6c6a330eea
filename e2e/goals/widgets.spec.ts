import { JQUERY_UI, runCases } from './support/run-cases';

const SEND = '<button onclick="send()">Submit</button>';
const word = (text: string) =>
  `<span style="color:blue;cursor:pointer" data-log="${text}">${text}</span>`;
const boxes = (type: string, names: string[]) =>
  names
    .map((name) => `<label><input type=${type} name=${type} value=${name}>${name}</label><br>`)
    .join('');
const TABS = `${JQUERY_UI}<div id=tabs><ul><li><a href=#a>Tab #1</a><li><a href=#b>Tab #2</a><li><a href=#c>Tab #3</a></ul>
  <div id=a>Some ${word('alder')} text</div><div id=b>More ${word('Birch')} text</div><div id=c>Last ${word('cedar')} text</div></div>
  <script>$('#tabs').tabs()</script>`;

/** These pages print the goal above their controls, as an exercise sheet does. */
runCases(
  [
    {
      goal: 'Click on the "no" button.',
      page: '<button data-log=No>No</button><button data-log=no>no</button><button data-log=none>none</button>',
      record: ['no'],
    },
    {
      goal: 'Click on the "yes" button.',
      page: '<div>yes <button data-log=no>no</button></div>',
      record: [],
      unmet: true,
    },
    {
      goal: 'Select pear, fig and click Submit.',
      page: boxes('checkbox', ['plum', 'pear', 'figs', 'fig']) + SEND,
      record: ['checkbox=pear&checkbox=fig'],
    },
    {
      goal: 'Select Peru, Chad from the list and click Submit.',
      page: `<select multiple name=c><option>Peru<option>Mali<option>Chad</select>${SEND}`,
      record: ['c=Peru+Chad'],
    },
    {
      goal: 'Tick the 2nd radio button and enter the number "-4" into the 3rd textbox, then submit.',
      page: `${'<input type=radio name=r value=a><input type=radio name=r value=b><br>'}<input name=x><input name=y><input name=z>${SEND}`,
      record: ['r=b&z=-4'],
    },
    {
      goal: 'Enter the username "kim" and the password "a b" and press login.',
      page: '<p><b>Username</b><br><input name=u><p><b>Password</b><br><input type=password name=p><p><button onclick="send()">Login</button>',
      record: ['u=kim&p=a b'],
    },
    {
      goal: 'Enter the code "Z9" into both text fields and press submit.',
      page: `<p>Code <input name=a><p>Again <input name=b></p>${SEND}`,
      record: ['a=Z9&b=Z9'],
    },
    {
      goal: 'Type "Quiet" in upper case in the text input and press Submit.',
      page: `<input name=t>${SEND}`,
      record: ['t=QUIET'],
    },
    {
      goal: 'Enter the value of Height into the text field and press Submit.',
      page: `<table><tr><td>Width<td>40 cm<tr><td>Height<td>75 cm</table><input name=t>${SEND}`,
      record: ['t=75 cm'],
    },
    {
      goal: 'Copy the text in the textarea, paste it into the textbox and press Submit.',
      page: `<textarea>Mind the gap. </textarea><input name=t>${SEND}`,
      record: ['t=Mind the gap. '],
    },
    {
      goal: 'Enter the sum of the numbers and press Submit.',
      page: `<p>3 + 4</p><input name=t>${SEND}`,
      record: [],
      unmet: true,
    },
    {
      goal: 'Enter 3/9/2027 as the date and 4:05 PM as the time and hit submit.',
      page: `<input type=date name=d><input type=time name=t>${SEND}`,
      record: ['d=2027-03-09&t=16:05'],
    },
    {
      goal: 'Click on the green box.',
      page: ['red', 'green', 'blue']
        .map(
          (colour) =>
            `<div style="width:40px;height:40px;background:${colour}" data-log=${colour}></div>`,
        )
        .join(''),
      record: ['green'],
    },
    {
      goal: 'Look through the tabs to find and click on the link "cedar".',
      page: TABS,
      record: ['cedar'],
    },
    { goal: 'Click on Tab #2, then on "Birch".', page: TABS, record: ['Birch'] },
    {
      goal: 'Expand the section below and click submit.',
      page: `${JQUERY_UI}<div id=a><h3>Part 4</h3><div>Text</div></div><button onclick="log(String($('#a').accordion('option', 'active')))">Submit</button><script>$('#a').accordion({ collapsible: true, active: false })</script>`,
      record: ['0'],
    },
    {
      goal: 'Close the dialog by clicking the "x".',
      page: `${JQUERY_UI}<div id=d>Hello</div><script>$('#d').dialog({ close: () => log('closed') })</script>`,
      record: ['closed'],
    },
    {
      goal: 'Select Fruit > Citrus > Lime',
      page: `${JQUERY_UI}<ul id=m style="width:120px"><li><div>Nuts</div><li><div>Fruit</div><ul><li><div>Plum</div><li><div>Citrus</div><ul><li><div>Lime</div></ul></ul></ul><script>$('#m').menu({ select: (_, { item }) => item.find('ul').length || log(item.text().trim()) })</script>`,
      record: ['Lime'],
    },
    {
      goal: 'Select 37 with the slider and hit Submit.',
      page: `${JQUERY_UI}<div><div id=s></div><div id=v>10</div></div><button onclick="log(v.textContent)">Submit</button><script>$('#s').slider({ max: 60, value: 10, slide: (_, ui) => { v.textContent = ui.value } })</script>`,
      record: ['37'],
    },
    {
      goal: 'Select -3 with the spinner and hit Submit.',
      page: `${JQUERY_UI}<input id=s name=n value=0>${SEND}<script>$('#s').spinner()</script>`,
      record: ['n=-3'],
    },
    {
      goal: 'Select 10/28/2026 as the date and hit submit.',
      page: `${JQUERY_UI}<p>Date: <input id=d name=d readonly></p>${SEND}<script>$('#d').datepicker({ defaultDate: '12/01/2026' })</script>`,
      record: ['d=10/28/2026'],
    },
    {
      goal: 'Enter a country that starts with "Ma" and ends with "ta", then submit.',
      page: `${JQUERY_UI}<label>Tags <input id=t name=t></label>${SEND}<script>$('#t').autocomplete({ source: ['Mali', 'Malta', 'Oman'] })</script>`,
      record: ['t=Malta'],
    },
    {
      goal: 'For the user @bo, click on the "Reply" button.',
      page: ['al', 'bo', 'bob']
        .map(
          (user) =>
            `<div class=post><b>@${user}</b> wrote this<div><span class=reply style="display:inline-block;width:14px;height:14px;background:gray" data-log=${user}></span></div></div>`,
        )
        .join(''),
      record: ['bo'],
    },
    {
      goal: 'Drag Milk onto the Basket',
      page: `${JQUERY_UI}<div id=m style="width:60px">Milk</div><div id=b style="height:80px;margin-top:30px">Basket</div><script>$('#m').draggable(); $('#b').droppable({ drop: () => log('dropped') })</script>`,
      record: ['dropped'],
    },
    {
      goal: 'Double-click Notes and right-click Photos',
      page: '<p data-on=dblclick data-log=notes>Notes<p data-on=contextmenu data-log=photos>Photos</p>',
      record: ['notes', 'photos'],
    },
    {
      goal: 'Focus into the 2nd textbox.',
      page: `<input onfocus="record.push('a')"><input onfocus="record.push('b')">`,
      record: ['b'],
    },
    {
      goal: 'Scroll the textarea to the bottom and hit submit.',
      page: `<textarea id=t rows=6>${'line\n'.repeat(16)}</textarea><button onclick="log(String(t.scrollTop + t.clientHeight >= t.scrollHeight - 2))">Submit</button>`,
      record: ['true'],
    },
  ].map((each) => ({ ...each, page: `<div>${each.goal}</div><div>${each.page}</div>` })),
);
