/** A back office's tabs, menu tree and toolbars, where a control may look like the one that the goal needs. */
import { app, tries } from './support/cases';

const tab = (id: string, name: string, expanded: boolean) =>
  `<a role=tab href=#${id} aria-controls=${id} aria-expanded=${expanded}
    onclick="for (const pane of [one, two]) pane.hidden = pane.id !== '${id}'; return false">${name}</a>`;
const tabbed = (saysOpen: boolean) => ({
  '/': app(`<button onclick="saved('order', about.value + '|' + remark.value)">Save</button>
    <label>Description <input id=about value=Chairs></label>
    <div role=tablist>${tab('one', 'Lines', true)} ${tab('two', 'Other Info', saysOpen)}</div>
    <div id=one>No lines</div>
    <div id=two hidden><label>Comment <textarea id=remark></textarea></label></div>`),
});

tries('a closed tab that says it is expanded', tabbed(true), {
  'open the Other Info tab, enter "Ring" in Comment and save': ['/api/order Chairs|Ring'],
});

tries('the named field behind a tab, and one that means the same in view', tabbed(false), {
  'enter "Ring" in Comment and save': ['/api/order Chairs|Ring'],
});

const entry = (name: string, click: string) =>
  `<div style="cursor:pointer" onclick="${click}">${name}</div>`;
const tree = (child: string) => ({
  '/': app(`${entry('Sales', 'under.hidden = !under.hidden')}
    <div id=under hidden style="margin-left:1em">
      ${entry('Setup', '')}${entry(child, "location = '/list'")}
    </div>${entry('Stock', '')}`),
  '/list': `<title>${child}</title><h1>${child}</h1>`,
});

tries('a menu entry that unfolds its namesake', tree('Sales'), {
  'take me to the list of sales': { at: '/list' },
});

tries('a menu entry that only unfolds', tree('Targets'), { 'take me to the list of sales': [] });

tries(
  'a list that fails for want of a request that may write',
  {
    '/': app(
      entry(
        'Sales',
        "document.title = 'Sales'; send('sales/stamp', 'id=7').catch(() => show('Application Error <button>Close</button>'))",
      ),
    ),
  },
  { 'take me to the list of sales': [] },
);

for (const adds of ['New', 'Add']) {
  tries(
    `a form whose sublist has its own ${adds}`,
    {
      '/': app(`<h1>Categories</h1>
        <div role=toolbar><button onclick="sheet.hidden = false">New</button>
          <button onclick="saved('category', called.value)">Save</button></div>
        <form id=sheet hidden onsubmit="return false"><label>Name <input id=called></label>
          <p>Children <button type=button onclick="show('<input aria-label=Child>')">${adds}</button>
          <button type=button disabled>Delete</button></p></form>`),
    },
    { 'create a category named Cafes': ['/api/category Cafes'] },
  );
}
